"""Counting actions: jams run down, turns alternate, and the limit or the bell ends the match."""

from msgspec.structs import replace

from controller.contract import Cue, Who, text
from controller.games.protection_and_deception.rules.board import place_text, rival
from controller.games.protection_and_deception.rules.ending import score
from controller.games.protection_and_deception.rules.legal import can_act, rings_of
from controller.games.protection_and_deception.rules.state import Draft, State


def begin_turn(state: State, seat: int) -> State:
    actions = min(state.options.pace, state.side(seat).actions_left)
    return replace(state, turn=seat, turns=state.turns + 1, actions_now=actions)


def spend_action(draft: Draft) -> None:
    """Counts the action just taken, then passes for any player who has nothing else to do."""
    turn_before = draft.state.turns
    _count(draft)
    stuck: set[int] = set()
    while draft.state.ending is None and not can_act(draft.state, seat := draft.state.turn):
        if seat not in stuck:
            stuck.add(seat)
            draft.say(text("{who} can only pass.", who=Who(seat)))
        _count(draft)
    if draft.state.ending is None and draft.state.turns != turn_before:
        seat = draft.state.turn
        draft.say(text("It is {who}’s turn.", who=Who(seat)), Cue("turn", seat=seat))


def skip_turn(draft: Draft) -> None:
    """Passes what is left of the turn."""
    turn = draft.state.turns
    draft.say(text("{who}’s turn is skipped.", who=Who(draft.state.turn)))
    draft.change(inspecting=False)
    while draft.state.ending is None and draft.state.turns == turn:
        spend_action(draft)


def _count(draft: Draft) -> None:
    state, seat = draft.state, draft.state.turn
    draft.state = state.with_side(seat, actions_left=state.side(seat).actions_left - 1)
    draft.change(actions_now=state.actions_now - 1)
    _run_down_jams(draft, rival(seat))
    if not draft.state.actions_now:
        _end_turn(draft)


def _run_down_jams(draft: Draft, jammer: int) -> None:
    for ring in rings_of(draft.state, jammer):
        if ring.jam > 1:
            draft.state = draft.state.with_ring(ring.id, jam=ring.jam - 1)
        elif ring.jam:
            draft.state = draft.state.without_rings(ring.id)
            draft.say(text("The jam on {place} ends.", place=place_text(ring.at)))


def _end_turn(draft: Draft) -> None:
    state = draft.state
    seat, other = state.turn, rival(state.turn)
    if seat != state.first and not state.side(seat).actions_left:
        score(draft, "actions")
    elif seat != state.first and state.last_round:
        score(draft, "bell")
    else:
        if state.side(other).agrees_to_score:
            draft.say(text("{who} plays on rather than score now.", who=Who(seat)))
        draft.state = begin_turn(state.with_side(other, agrees_to_score=False), other)
