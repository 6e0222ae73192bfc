"""Before the first turn: building the LANs, then arranging the cards in secret.

Each seat is dealt a random set-up and changes it by swaps, so it is complete at every moment.
"""

from msgspec.structs import replace

from controller.contract import Cue, Event, Outcome, Refused, Rng, Stream, Who, text
from controller.games.protection_and_deception.content.cards import ATTACKS, PACKAGES
from controller.games.protection_and_deception.rules import moves
from controller.games.protection_and_deception.rules.board import SEATS, number_at
from controller.games.protection_and_deception.rules.lan import (
    COMPUTERS,
    PRESETS,
    faults,
    read_draft,
)
from controller.games.protection_and_deception.rules.state import (
    Computer,
    Draft,
    Options,
    Side,
    State,
)
from controller.games.protection_and_deception.rules.turns import begin_turn

_ARRANGE = text("Hide your critical computer and place your cards.")


def start(options: Options, rng: Rng) -> Outcome[State]:
    lan = PRESETS.get(options.lan, PRESETS["loop"])
    sides = tuple(Side(lan, _deal(_cards_stream(rng, seat)), options.actions) for seat in SEATS)
    if options.lan == "own":
        return State(options, "building", sides), [Event(text("Design your LANs in secret."))]
    return State(options, "arranging", sides), [Event(_ARRANGE)]


def _cards_stream(rng: Rng, seat: int) -> Stream:
    """One stream a seat, so that how often one player shuffles changes nothing for the other."""
    return rng.stream(f"cards-{seat}")


def _deal(stream: Stream) -> tuple[Computer, ...]:
    critical = stream.choice(COMPUTERS)
    attacks = stream.sample(list(ATTACKS), len(ATTACKS))
    packages = stream.sample(list(PACKAGES), len(PACKAGES))
    return tuple(
        Computer(name, None, None)
        if name == critical
        else Computer(name, attacks.pop(), packages.pop())
        for name in COMPUTERS
    )


def build(draft: Draft, seat: int, move: moves.Building) -> None:
    state = draft.state
    if state.stage != "building":
        raise Refused(text("The LANs are fixed now. They cannot be changed."))
    if state.side(seat).ready:
        raise Refused(text("Your LAN is confirmed. Wait for the other player."))
    lan = read_draft(move.links)
    draft.state = state.with_side(seat, lan=lan)
    if isinstance(move, moves.SetLan):
        if found := faults(lan):
            raise Refused(found[0].reason, secret=True)
        _confirm(draft, seat)


def arrange(draft: Draft, seat: int, move: moves.Arranging) -> None:
    state = draft.state
    if state.stage == "building":
        raise Refused(text("Both LANs must be confirmed before the cards are placed."))
    if state.stage != "arranging" or state.side(seat).ready:
        raise Refused(text("Your set-up is confirmed. Nothing can be rearranged now."))
    if isinstance(move, moves.Ready):
        _confirm(draft, seat)
    elif isinstance(move, moves.Shuffle):
        draft.state = state.with_side(seat, computers=_deal(_cards_stream(draft.rng, seat)))
    else:
        draft.state = _rearranged(state, seat, move)


def _rearranged(
    state: State, seat: int, move: moves.SetCritical | moves.SetAttack | moves.SetPackage
) -> State:
    chosen = named_computer(state.side(seat), move.computer)
    if isinstance(move, moves.SetCritical):
        former = state.side(seat).critical.name
        state = state.with_computer(seat, former, attack=chosen.attack, package=chosen.package)
        return state.with_computer(seat, chosen.name, attack=None, package=None)
    if chosen.critical:
        n = number_at(chosen.name)
        reason = text("Computer {n} is your critical computer. It gets no cards.", n=n)
        raise Refused(reason, secret=True)
    return _swap_card(state, seat, chosen, move)


def named_computer(side: Side, name: str) -> Computer:
    if name not in COMPUTERS:
        raise Refused(text("There is no computer “{name}”. They are C1 to C8.", name=name[:20]))
    return side.computer(name)


def _swap_card(
    state: State, seat: int, chosen: Computer, move: moves.SetAttack | moves.SetPackage
) -> State:
    computers = state.side(seat).computers
    if isinstance(move, moves.SetAttack):
        holder = next(each for each in computers if each.attack == move.attack)
        state = state.with_computer(seat, holder.name, attack=chosen.attack)
        return state.with_computer(seat, chosen.name, attack=move.attack)
    if move.package not in PACKAGES:
        raise Refused(text("The packages are numbered from 1 to 8."))
    for holder in (each for each in computers if each.package == move.package):
        state = state.with_computer(seat, holder.name, package=chosen.package)
    return state.with_computer(seat, chosen.name, package=move.package)


def hurry(draft: Draft) -> None:
    """Confirms this stage for whoever has not. An illegal draft gives way to the Loop."""
    for seat in [seat for seat in SEATS if not draft.state.side(seat).ready]:
        if faults(draft.state.side(seat).lan):
            draft.state = draft.state.with_side(seat, lan=PRESETS["loop"])
            told = text("Time ran out before your LAN was legal, so you have the Loop.")
            draft.whisper([seat], told)
        _confirm(draft, seat)


def _confirm(draft: Draft, seat: int) -> None:
    draft.state = state = draft.state.with_side(seat, ready=True)
    draft.say(text("{who} is ready.", who=Who(seat)), Cue("accepted", seat=seat))
    if not all(side.ready for side in state.sides):
        return
    if state.stage == "building":
        sides = tuple(replace(side, ready=False) for side in state.sides)
        draft.change(stage="arranging", sides=sides)
        draft.say(text("Both LANs are revealed."), Cue("show"))
        draft.say(_ARRANGE)
    else:
        first = draft.rng.stream("first").choice(SEATS)
        draft.say(text("{who} goes first.", who=Who(first)), Cue("turn", seat=first))
        draft.state = begin_turn(replace(state, stage="playing", first=first), first)
