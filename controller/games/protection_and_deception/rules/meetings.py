"""What happens when a ring ends its move among enemy rings."""

from controller.contract import Cue, Who, text
from controller.games.protection_and_deception.content.cards import ATTACKS
from controller.games.protection_and_deception.rules.board import INTERNET, place_text
from controller.games.protection_and_deception.rules.state import Draft, Ring


def meet(draft: Draft, mover: Ring) -> None:
    """The mover meets the oldest enemy ring where it stands, if there is one."""
    state = draft.state
    enemies = (ring for ring in state.rings if ring.at == mover.at and ring.seat != mover.seat)
    other = next(enemies, None)
    if other is None:
        return
    news = text(
        "{who}’s {attack} meets {other}’s {other_attack} at {place}.",
        who=Who(mover.seat),
        attack=ATTACKS[mover.attack].name,
        other=Who(other.seat),
        other_attack=ATTACKS[other.attack].name,
        place=place_text(mover.at),
    )
    draft.say(news, Cue("meeting", seat=mover.seat))
    draft.state = state.showing(mover).showing(other)
    if mover.at in INTERNET and not _capture(draft, mover, other):
        _modify(draft, mover, other)


def _capture(draft: Draft, *pair: Ring) -> bool:
    """Lets each Replay capture the other ring if it still may, and says whether one did."""
    replays = [ring.seat for ring in pair if ring.attack == "replay"]
    captors = [seat for seat in replays if not draft.state.side(seat).capture_used]
    for seat in captors:
        state = draft.state.with_side(seat, capture_used=True)
        draft.state = state.without_rings(*(ring.id for ring in pair))
        news = text("{who}’s Replay captures the other ring. Both are removed.", who=Who(seat))
        draft.say(news, Cue("out", seat=seat))
    return bool(captors)


def _modify(draft: Draft, one: Ring, other: Ring) -> None:
    modifier, victim = (one, other) if one.attack == "modification" else (other, one)
    if victim.attack == "modification":
        draft.state = draft.state.without_rings(one.id, other.id)
        draft.say(text("The two Modifications remove each other."), Cue("out"))
    elif modifier.attack == "modification":
        attack = draft.rng.stream("modify").choice([a for a in ATTACKS if a != victim.attack])
        state = draft.state.without_rings(modifier.id)
        draft.state = state.with_ring(victim.id, attack=attack, shown=False, modified=True)
        who = Who(victim.seat)
        news = text("The Modification turns {who}’s ring into another attack.", who=who)
        draft.say(news, Cue("change", seat=victim.seat))
        secret = text("Your ring is now a {attack}.", attack=ATTACKS[attack].name)
        draft.whisper([victim.seat], secret)
