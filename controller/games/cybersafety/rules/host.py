"""What the host and the clock do to keep a game moving."""

from controller.contract import Cue, Refused, Text, Who, ntext, text
from controller.games.cybersafety.rules import places, think, turn
from controller.games.cybersafety.rules.state import GROUP_STEPS, UNSEEN, Draft, State


def skip(draft: Draft) -> None:
    """Ends the turn as it stands. An unnamed change keeps the category in force."""
    if draft.state.step in GROUP_STEPS:
        think.move_on(draft)
    else:
        _pass(draft, text("{who}’s turn is skipped.", who=Who(draft.state.turn)))


def time_out(draft: Draft) -> None:
    """An idle player draws, whatever they hold, so a deserted game runs out of cards and ends."""
    news = text("{who} ran out of time.", who=Who(draft.state.turn))
    if draft.state.step in GROUP_STEPS:
        think.move_on(draft, timed_out=True)
    elif draft.state.step == "turn":
        draft.say(news)
        turn.draw_and_pass(draft)
    else:
        _pass(draft, news)


def _pass(draft: Draft, news: Text) -> None:
    draft.say(news, Cue("turn", seat=places.next_seat(draft.state)))
    if draft.state.step == "run":
        think.after_play(draft)
    else:
        places.end_turn(draft)


def leave(draft: Draft, seat: int) -> None:
    """A seat that has gone out keeps its place."""
    state = draft.state
    _check_seat(state, seat)
    if seat in state.out:
        return
    draft.state = state.with_hand(seat, ())
    draft.change(draw_pile=(*state.hand(seat), *state.draw_pile), left=(*state.left, seat))
    draft.say(text("{who}’s cards go under the draw pile.", who=Who(seat)))
    _carry_on(draft)


def set_hand(draft: Draft, seat: int, size: int) -> None:
    """The difference comes from the draw pile, or goes back to it, so there are always 48 cards."""
    state = draft.state
    if state.on_phones:
        raise Refused(text("The cards are on phones, so their counts are always right."))
    _check_seat(state, seat)
    most = len(state.hand(seat)) + len(state.draw_pile)
    if not 0 <= size <= most:
        raise Refused(
            text(
                "{who} can hold 0 to {n} cards: the rest are played, or in other hands.",
                who=Who(seat),
                n=most,
            )
        )
    draft.state = state.with_hand(seat, (UNSEEN,) * size)
    draft.change(draw_pile=(UNSEEN,) * (most - size))
    news = ntext(
        "Corrected: {who} holds {n} card.", "Corrected: {who} holds {n} cards.", size, who=Who(seat)
    )
    draft.say(news)
    if size:
        draft.change(out=tuple(other for other in state.out if other != seat))
    elif seat not in state.out:
        places.go_out(draft, seat)
    _carry_on(draft)


def _check_seat(state: State, seat: int) -> None:
    if seat not in state.seats or seat in state.left:
        raise Refused(text("Nobody is playing in seat {n}.", n=seat))


def _carry_on(draft: Draft) -> None:
    """Ends the game or the turn if a seat that has just dropped out makes that necessary."""
    if reason := places.why_over(draft.state):
        places.finish(draft, reason)
    elif draft.state.step in GROUP_STEPS:
        think.move_on_if_ready(draft)
    elif draft.state.turn not in draft.state.playing:
        places.end_turn(draft)
