"""The debrief: who played which side, every round, and how each vulnerability was answered."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec.structs import replace

from controller.contract import (
    Asked,
    Event,
    Idea,
    Report,
    Section,
    Text,
    Who,
    ntext,
    text,
    verbatim,
)
from controller.games.no_entry.content.teaching import objective_of
from controller.games.no_entry.rules import scoring
from controller.games.no_entry.rules.reasons import reason
from controller.games.no_entry.rules.state import PILE_OF, SIDES, Round, Side, State
from controller.games.no_entry.rules.words import SIDE_NAMES, printed

_Mark = Literal["right", "hinted", "fair", "wrong", "none"]

_QUESTIONS = (
    text("Which of today’s vulnerabilities have you seen in real life?"),
    text("Which one defence would have stopped the most attacks?"),
    text("An attacker needs one way in; a defender must guard them all. Whose job is harder?"),
    text("What will you change on your own phone or computer this week?"),
)


def report(state: State, events: Sequence[Event]) -> Report:
    rounds = [event.fact for event in events if isinstance(event.fact, Round)]
    outcome = (state.result.headline, state.result.reason) if state.result else ()
    marks: dict[str, Counter[_Mark]] = {}
    for round in rounds:
        marks.setdefault(round.vulnerability, Counter()).update(
            _mark(state, round, side) for side in SIDES
        )
    missed = sorted((id for id in marks if marks[id]["wrong"]), key=lambda id: -marks[id]["wrong"])
    by_round = Section(
        text("Round by round"),
        (text("Round"), text("Vulnerability"), text("Attack"), text("Defence")),
        tuple(_row(state, round) for round in rounds),
    )
    by_vulnerability = Section(
        text("Wrong answers"),
        (text("Vulnerability"), text("Wrong"), text("Unanswered")),
        tuple(_missed_row(state, id, marks[id]) for id in missed),
    )
    return Report(
        summary=(*outcome, *_players(state, rounds), *(_tally(state, rounds, s) for s in SIDES)),
        sections=tuple(section for section in (by_round, by_vulnerability) if section.rows),
        missed=tuple(replace(_idea(state, id), times=marks[id]["wrong"]) for id in missed),
        questions=_QUESTIONS,
        asked=tuple(_asked(state, rounds)) if state.thinks else (),
    )


def _mark(state: State, round: Round, side: Side) -> _Mark:
    card = state.answer(round, side)
    if card is None:
        return "none"
    if scoring.is_right(state, round, card):
        return "hinted" if round.hints.of(side) else "right"
    return "fair" if scoring.is_fair_point(state, round, card) else "wrong"


def _players(state: State, rounds: list[Round]) -> Iterator[Text]:
    """A seat that has left is known from the rounds that it played."""
    seats = (state.seats, *(round.seats for round in rounds))
    if attacker := next((pair.attacker for pair in seats if pair.attacker), None):
        yield text("{who} attacked.", who=Who(attacker))
    if defender := next((pair.defender for pair in seats if pair.defender), None):
        yield text("{who} defended.", who=Who(defender))


def _tally(state: State, rounds: list[Round], side: Side) -> Text:
    return ntext(
        "{side}: right in {right} of {n} round, for a score of {score}.",
        "{side}: right in {right} of {n} rounds, for a score of {score}.",
        len(rounds),
        side=SIDE_NAMES[side],
        right=sum(side in scoring.right_sides(state, round) for round in rounds),
        score=state.scores.of(side),
    )


def _row(state: State, round: Round) -> tuple[Text, ...]:
    title = printed(state.deck, state.vulnerability(round).title)
    return (verbatim(str(round.number)), title, *(_answer(state, round, side) for side in SIDES))


def _answer(state: State, round: Round, side: Side) -> Text:
    card = state.answer(round, side)
    if card is None:
        return text("No card")
    title = printed(state.deck, card.title)
    match _mark(state, round, side):
        case "right":
            return text("Right: {card}", card=title)
        case "hinted":
            return text("Right with a hint: {card}", card=title)
        case "fair":
            return text("A fair point: {card}", card=title)
    return text("Wrong: {card}", card=title)


def _missed_row(state: State, id: str, marks: Counter[_Mark]) -> tuple[Text, ...]:
    given = marks.total() - marks["none"]
    return (
        printed(state.deck, state.deck.by_id[id].title),
        ntext("{wrong} of {n} answer", "{wrong} of {n} answers", given, wrong=marks["wrong"]),
        verbatim(str(marks["none"])),
    )


def _asked(state: State, rounds: list[Round]) -> Iterator[Asked]:
    """A hint gives the answer away, so a round with one says nothing of what that seat knows."""
    for round in rounds:
        for side in SIDES:
            if (seat := round.seats.of(side)) and not round.hints.of(side):
                objective = objective_of(state.vulnerability(round), PILE_OF[side])
                mark = _mark(state, round, side)
                right = None if mark == "none" else mark == "right"
                yield Asked(seat, objective.id, _idea(state, round.vulnerability), right)


def _idea(state: State, id: str) -> Idea:
    deck, round = state.deck, Round(0, id)
    vulnerability = state.vulnerability(round)
    advice = text("This deck has no defence for it. What would you suggest?")
    if vulnerability.why:
        advice = printed(deck, vulnerability.why)
    elif defence := scoring.a_right_answer(state, round, "defender"):
        why = reason(state, round, defence)
        advice = text("A defence is “{card}”. {why}", card=printed(deck, defence.title), why=why)
    return Idea(f"{deck.name}/{id}", printed(deck, vulnerability.title), advice)
