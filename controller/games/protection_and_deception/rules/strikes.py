"""What happens when a ring moves into a living enemy computer."""

from msgspec.structs import replace

from controller.contract import Cue, Text, Who, text
from controller.games.protection_and_deception.content.cards import ATTACKS, PACKAGES, Attack
from controller.games.protection_and_deception.rules.board import place, place_text, rival
from controller.games.protection_and_deception.rules.ending import finish
from controller.games.protection_and_deception.rules.legal import inspectable, rings_of
from controller.games.protection_and_deception.rules.state import (
    Computer,
    Draft,
    Ring,
    Strike,
    Verdict,
)
from sentences import Value

MOST_WORMS = 3

_CUES: dict[Verdict, str] = {
    "blocked": "shield",
    "destroyed": "smash",
    "scouted": "show",
    "withstood": "shield",
}


def verdict(attack: Attack, package: int | None) -> Verdict:
    """The critical computer has no package, and so stops nothing."""
    stops = PACKAGES[package] if package else ()
    if attack in stops:
        return "blocked"
    if attack == "spoof":
        return "scouted"
    return "withstood" if attack == "trojan" and "virus" in stops else "destroyed"


def strike(draft: Draft, ring: Ring, target: Computer) -> None:
    """`ring` is as it stood before its move."""
    state = draft.state
    enemy = rival(ring.seat)
    blow = Strike(
        turn=state.turns,
        seat=ring.seat,
        ring=ring.id,
        attack=ring.attack,
        start=ring.at,
        target=place(enemy, target.name),
        package=target.package,
        verdict=verdict(ring.attack, target.package),
        foreseen=target.exposed,
    )
    destroyed = blow.verdict == "destroyed"
    state = replace(state.showing(ring), last_strike=blow)
    draft.state = state.with_computer(enemy, target.name, exposed=True, wrecked=destroyed)
    draft.say(strike_text(blow), Cue(_CUES[blow.verdict], seat=ring.seat), fact=blow)
    if destroyed and target.critical:
        draft.state = draft.state.without_rings(ring.id)
        finish(draft, "critical", ring.seat)
    else:
        _aftermath(draft, ring, blow)


def _aftermath(draft: Draft, ring: Ring, blow: Strike) -> None:
    state = draft.state
    if blow.verdict == "blocked":
        draft.state = state.without_rings(ring.id)
    elif ring.attack == "worm":
        if sum(each.attack == "worm" for each in rings_of(state, ring.seat)) < MOST_WORMS:
            draft.state = state.with_new_ring(replace(ring, at=blow.target, shown=True))
            draft.say(text("The Worm copies itself."))
    elif ring.attack != "spoof":
        draft.state = state.without_rings(ring.id)
        draft.change(inspecting=ring.attack == "trojan" and bool(inspectable(state, ring.seat)))


def strike_text(blow: Strike) -> Text:
    who, attack, where = Who(blow.seat), ATTACKS[blow.attack].name, place_text(blow.target)
    if blow.package is None:
        if blow.verdict == "scouted":
            return text("{who}’s Spoof finds the critical computer: {place}!", who=who, place=where)
        return text(
            "{who}’s {attack} destroys the critical computer: {place}!",
            who=who,
            attack=attack,
            place=where,
        )
    told: dict[str, Value] = {"who": who, "attack": attack, "place": where, "n": blow.package}
    return {
        "blocked": text("Package {n} on {place} stops {who}’s {attack}.", **told),
        "destroyed": text("{who}’s {attack} gets past package {n} and destroys {place}.", **told),
        "scouted": text("{who}’s {attack} slips past package {n} on {place}.", **told),
        "withstood": text(
            "{who}’s {attack} gets into {place}, but package {n} stops its virus.", **told
        ),
    }[blow.verdict]
