"""Passing the turn, going out, and the end of the game."""

from controller.contract import Cue, Result, Text, Who, listed, text
from controller.games.cybersafety.rules.state import Draft, State


def places(state: State) -> dict[int, int]:
    """Seat to place, best first. G19: those who still hold cards rank by fewest, ties shared."""
    ranked = {seat: place for place, seat in enumerate(state.out, 1)}
    sizes = {seat: len(state.hand(seat)) for seat in state.playing} if state.result else {}
    for seat in sorted(sizes, key=sizes.__getitem__):
        ranked[seat] = len(state.out) + 1 + sum(size < sizes[seat] for size in sizes.values())
    return ranked


def go_out(draft: Draft, seat: int) -> None:
    """R11: the winner is announced at once, and the others play on for places."""
    draft.change(out=(*draft.state.out, seat))
    who, place = Who(seat), len(draft.state.out)
    if place == 1:
        draft.say(text("{who} is out of cards, and wins!", who=who), Cue("win", seat=seat))
    else:
        words = text("{who} is out of cards, in place {n}.", who=who, n=place)
        draft.say(words, Cue("out", seat=seat))


def next_seat(state: State) -> int:
    return next((seat for seat in state.playing if seat > state.turn), state.playing[0])


def end_turn(draft: Draft) -> None:
    """Closes the turn of the seat that has it, whose hand may now be empty."""
    seat = draft.state.turn
    draft.change(step="turn", turns=draft.state.turns + 1)
    if seat in draft.state.playing and not draft.state.hand(seat):
        go_out(draft, seat)
    state = draft.state
    if reason := why_over(state) or _why_time_is_up(state, round_done=next_seat(state) <= seat):
        finish(draft, reason)
    else:
        draft.change(turn=next_seat(state))


def why_over(state: State) -> Text | None:
    if state.out and (state.options.stop_at_first_winner or len(state.playing) < 2):
        return text("The first to play every card.")
    if len(state.playing) < 2:
        return text("The other players have left.")
    return None


def _why_time_is_up(state: State, round_done: bool) -> Text | None:
    if state.idle >= len(state.playing):
        return text("Nobody could play or draw, so the fewest cards decide.")
    if state.last_round and round_done:
        return text("The bell rang, so the fewest cards decide.")
    return None


def finish(draft: Draft, reason: Text) -> None:
    state = draft.state
    if state.out:
        winners, reason = state.out[:1], text("The first to play every card.")
    else:
        fewest = min(len(state.hand(seat)) for seat in state.playing)
        winners = tuple(seat for seat in state.playing if len(state.hand(seat)) == fewest)
    if len(winners) == 1:
        headline = text("{who} wins!", who=Who(winners[0]))
    else:
        headline = text("{who} share the win!", who=listed(map(Who, winners)))
    draft.change(step="turn", result=Result(headline, reason, winners))
    draft.say(text("Game over. {result}", result=headline), Cue("win", seat=winners[0]))
