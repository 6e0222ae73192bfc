"""The ready moves of a seat. The first always carries the match forward."""

from collections.abc import Iterator

from controller.contract import NO_CHOICES, Choice, Choices, Text, Who, ntext, text
from controller.games.protection_and_deception.content.cards import ATTACKS
from controller.games.protection_and_deception.rules import moves
from controller.games.protection_and_deception.rules.board import (
    distances,
    number_at,
    place,
    place_text,
    rival,
)
from controller.games.protection_and_deception.rules.lan import PRESET_NAMES, PRESETS, faults
from controller.games.protection_and_deception.rules.legal import (
    can_jam,
    inspectable,
    rings_of,
    spawners,
    steps,
)
from controller.games.protection_and_deception.rules.state import Ring, Side, State


def decision(state: State, seat: int | None) -> str:
    if seat is None or state.ending:
        return ""
    if state.stage != "playing":
        return "" if state.side(seat).ready else state.stage
    return action_key(state) if seat == state.turn else ""


def action_key(state: State) -> str:
    """A name that is new for each decision of play."""
    kind = "inspect" if state.inspecting else "action"
    return f"{kind}-{state.turns}-{state.actions_now}"


def choices(state: State, seat: int | None) -> Choices:
    if seat is None or state.ending:
        return NO_CHOICES
    if not decision(state, seat):
        offered = state.side(rival(seat)).agrees_to_score
        prompt = text("Waiting for {who}.", who=Who(rival(seat)))
        return Choices(prompt, tuple(_scoring(state, seat)) if offered else ())
    if state.stage == "building":
        return Choices(text("Design your LAN, or use a preset."), tuple(_lans(state.side(seat))))
    if state.stage == "arranging":
        prompt = text("Look at your cards to see your critical computer. Then tap Ready.")
        return Choices(prompt, tuple(_set_ups(state.side(seat))))
    if state.inspecting:
        prompt = text("Your Trojan got in. Inspect another enemy computer.")
        return Choices(prompt, tuple(_inspections(state, seat)))
    return Choices(_turn_prompt(state, seat), tuple(_actions(state, seat)))


def _turn_prompt(state: State, seat: int) -> Text:
    if any(steps(state, ring) for ring in rings_of(state, seat)):
        return ntext(
            "{n} action left. Tap an enemy computer to aim, then Go.",
            "{n} actions left. Tap an enemy computer to aim, then Go.",
            state.actions_now,
        )
    return ntext(
        "Your turn: {n} action. Spawn an attack!",
        "Your turn: {n} actions. Spawn an attack!",
        state.actions_now,
    )


def _lans(side: Side) -> Iterator[Choice]:
    if not faults(side.lan):
        yield Choice(text("Use this LAN"), moves.SetLan(side.lan), secret=True)
    for name, lan in PRESETS.items():
        if lan != side.lan:
            label = text("Use the {preset} preset", preset=PRESET_NAMES[name])
            yield Choice(label, moves.SetLan(lan), text("Presets"), secret=True)


def _set_ups(side: Side) -> Iterator[Choice]:
    yield Choice(text("Play with this set-up"), moves.Ready())
    yield Choice(text("Deal again"), moves.Shuffle())
    for computer in side.computers:
        if not computer.critical:
            label = text("Make computer {n} critical", n=number_at(computer.name))
            yield Choice(
                label, moves.SetCritical(computer.name), text("Critical computer"), secret=True
            )


def _inspections(state: State, seat: int) -> Iterator[Choice]:
    for computer in sorted(inspectable(state, seat), key=lambda each: each.spawned):
        label = text("Inspect computer {n}", n=number_at(computer.name))
        yield Choice(label, moves.Inspect(computer.name))
    yield Choice(text("Inspect nothing"), moves.Pass())


def _actions(state: State, seat: int) -> Iterator[Choice]:
    """Steps come first, those nearest to a living enemy computer before the rest."""
    enemy, rings = rival(seat), rings_of(state, seat)
    living = [place(enemy, each.name) for each in state.side(enemy).computers if not each.wrecked]
    far = distances(state.board, living)
    ways = [(ring, to) for ring in rings for to in steps(state, ring)]
    for ring, to in sorted(ways, key=lambda way: far[way[1]]):
        yield _step(state, ring, to)
    for ring in rings:
        if can_jam(state, ring):
            label = text("Jam {place}", place=place_text(ring.at))
            yield Choice(label, moves.Jam(ring.id), secret=True)
    for computer in spawners(state, seat):
        if attack := computer.attack:
            label = text(
                "Spawn {attack} on computer {n}",
                attack=ATTACKS[attack].name,
                n=number_at(computer.name),
            )
            yield Choice(label, moves.Spawn(attack), text("Spawn"), secret=True)
    yield Choice(text("Pass"), moves.Pass())
    yield from _scoring(state, seat)
    yield Choice(text("Resign"), moves.Resign(), confirm=True)


def _step(state: State, ring: Ring, to: str) -> Choice:
    attack, where = ATTACKS[ring.attack].name, place_text(to)
    if state.target_at(ring.seat, to):
        label = text("Strike {place} with {attack}", place=where, attack=attack)
    else:
        label = text("Move {attack} to {place}", attack=attack, place=where)
    group = text("Ring {n}: {attack}", n=ring.id, attack=attack)
    return Choice(label, moves.MoveRing(ring.id, to), group, secret=True)


def _scoring(state: State, seat: int) -> Iterator[Choice]:
    if state.side(rival(seat)).agrees_to_score:
        yield Choice(text("Agree to score now"), moves.AgreeToScore(), confirm=True)
    elif not state.side(seat).agrees_to_score:
        yield Choice(text("Offer to score now"), moves.AgreeToScore(), confirm=True)
