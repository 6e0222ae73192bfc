"""Think mode: everybody reads the advice that is played, and answers questions.

A right answer wins a shield, which stops one draw. A wrong answer costs a card.
"""

from controller.contract import Cue, Refused, Text, ntext, text
from controller.games.cybersafety.rules import piles, places, questions
from controller.games.cybersafety.rules.state import Draft, Marks, State

_TO_DO_FIRST = {
    "reading": text("Everybody reads the advice first."),
    "question": text("Everybody answers the question first."),
    "verdict": text("Everybody reads the answer first."),
}


def after_play(draft: Draft) -> None:
    """The cards are down. By the rulebook the turn goes on at once; here the group comes first."""
    state, top = draft.state, draft.state.top
    assert top is not None
    if not state.thinks:
        _resume(draft)
    elif top.kind == "number":
        draft.change(step="reading", got_it=())
    else:
        make = questions.statement if top.kind == "minus" else questions.story
        question = make(state, top, draft.rng.stream("questions"))
        draft.change(step="question", question=question, answers={})


def _resume(draft: Draft) -> None:
    state = draft.state
    if state.situation == "change" and state.turn in state.playing:
        draft.change(step="naming")
    else:
        places.end_turn(draft)


def to_do_first(state: State) -> Text | None:
    """Why no card can be played just now, if the group is busy."""
    return _TO_DO_FIRST.get(state.step)


def awaited(state: State) -> list[int]:
    """A seat that is out may join in, but nobody waits for it. Nor for one that did not answer."""
    if state.step == "question":
        return [seat for seat in state.playing if seat not in state.answers]
    readers = [seat for seat in state.playing if seat not in state.got_it]
    if state.step == "verdict" and any(seat in state.answers for seat in state.playing):
        return [seat for seat in readers if seat in state.answers]
    return readers if state.step in ("reading", "verdict") else []


def may_answer(state: State, seat: int | None) -> bool:
    takes_part = seat in state.playing or seat in state.out
    return state.step == "question" and takes_part and seat not in state.answers


def may_confirm(state: State, seat: int | None) -> bool:
    reading = state.step in ("reading", "verdict")
    return reading and seat in state.playing and seat not in state.got_it


def answer(draft: Draft, seat: int, option: int) -> None:
    state = draft.state
    if state.step == "question" and seat in state.answers:
        raise Refused(text("You have answered already."))
    if state.question is None or not may_answer(state, seat):
        raise Refused(text("There is no question to answer now."))
    if not 0 <= option < len(state.question.options):
        raise Refused(text("That is not one of the answers."))
    draft.change(answers={**state.answers, seat: option})
    move_on_if_ready(draft)


def confirm(draft: Draft, seat: int) -> None:
    if not may_confirm(draft.state, seat):
        raise Refused(text("There is nothing more for you to read now."))
    draft.change(got_it=(*draft.state.got_it, seat))
    move_on_if_ready(draft)


def move_on_if_ready(draft: Draft) -> None:
    if not awaited(draft.state):
        move_on(draft)


def move_on(draft: Draft, *, timed_out: bool = False) -> None:
    """Ends the group's step, whoever is not ready."""
    if draft.state.step == "question":
        _give_verdict(draft, timed_out)
    else:
        _resume(draft)


def _give_verdict(draft: Draft, timed_out: bool) -> None:
    """Letting the time run out costs a card too, or it would be safer than thinking."""
    state, question = draft.state, draft.state.question
    assert question is not None
    draft.change(step="verdict", got_it=(), drew=(), put=(*state.put, question.idea.key))
    if question.right is None:
        draft.say(question.idea.advice, Cue("show"))
        return
    marks: dict[int, bool | None] = dict.fromkeys(state.playing)
    marks |= {seat: option == question.right for seat, option in state.answers.items()}
    winners = [seat for seat in state.playing if marks[seat]]
    draft.change(shields=(*state.shields, *winners))
    for seat in state.playing:
        missed = marks[seat] is False or (marks[seat] is None and timed_out)
        if missed and state.hand(seat) and piles.take(draft, seat, 1, quietly=True).count:
            draft.change(drew=(*draft.state.drew, seat))
    draft.say(question.idea.title, Cue("show"), Marks(question, marks))
    draft.say(tally(state))


def tally(state: State) -> Text:
    assert state.question is not None
    if not state.answers:
        return text("Nobody answered.")
    return ntext(
        "Right: {right} of {n} answer.",
        "Right: {right} of {n} answers.",
        len(state.answers),
        right=list(state.answers.values()).count(state.question.right or 0),
    )
