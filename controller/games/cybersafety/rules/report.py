"""The debrief: the places, how the questions were answered, and the cards that came up."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from controller.contract import (
    Asked,
    Event,
    Idea,
    Report,
    Section,
    Who,
    listed,
    ntext,
    text,
    verbatim,
)
from controller.games.cybersafety.content.card import Card
from controller.games.cybersafety.rules.places import places
from controller.games.cybersafety.rules.state import Marks, State

_QUESTIONS = (
    text("Which myth did you believe before today?"),
    text("Do you agree that each 8 is the best advice in its category? What would you put first?"),
    text("Who would you tell first if something went wrong online?"),
    text("Which card will you act on this week, and who else should hear it?"),
)


def report(state: State, events: Sequence[Event]) -> Report:
    asked = tuple(
        Asked(seat, fact.question.objective, fact.question.idea, right)
        for fact in (event.fact for event in events if isinstance(event.fact, Marks))
        for seat, right in fact.right.items()
    )
    by_idea: dict[Idea, Counter[bool | None]] = {}
    for each in asked:
        by_idea.setdefault(each.idea, Counter())[each.right] += 1
    seen = [card for card in state.deck.cards if card.id in state.seen]
    outcome = (state.result.headline, state.result.reason) if state.result else ()
    length = ntext(
        "{seen} of the {all} cards came up in {n} turn.",
        "{seen} of the {all} cards came up in {n} turns.",
        state.turns,
        seen=len(seen),
        all=len(state.deck.cards),
    )
    sections = (_places(state), _answers(by_idea), *_card_sections(state, seen))
    return Report(
        summary=(*outcome, length),
        sections=tuple(section for section in sections if section.rows),
        missed=tuple(
            replace(idea, times=marks[False]) for idea, marks in by_idea.items() if marks[False]
        ),
        questions=_QUESTIONS,
        asked=asked,
    )


def _answers(by_idea: Mapping[Idea, Counter[bool | None]]) -> Section:
    rows = tuple(
        (
            idea.title,
            ntext(
                "{wrong} of {n} answer",
                "{wrong} of {n} answers",
                marks[True] + marks[False],
                wrong=marks[False],
            ),
            verbatim(str(marks[None])),
        )
        for idea, marks in sorted(by_idea.items(), key=lambda each: -each[1][False])
    )
    return Section(text("Questions"), (text("Idea"), text("Wrong"), text("Unanswered")), rows)


def _places(state: State) -> Section:
    rows = tuple(
        (verbatim(str(place)), listed([Who(seat)]), verbatim(str(len(state.hand(seat)))))
        for seat, place in places(state).items()
    )
    return Section(text("Places"), (text("Place"), text("Player"), text("Cards left")), rows)


def _card_sections(state: State, seen: list[Card]) -> tuple[Section, ...]:
    return (
        Section(
            text("Advice that came up"),
            (text("Card"), text("Advice"), text("What it means")),
            tuple((card.name, card.title, card.text) for card in seen if card.kind == "number"),
        ),
        Section(
            text("Myths that came up"),
            (text("Myth"), text("The truth")),
            tuple((card.title, card.text) for card in state.myths_met),
        ),
        Section(
            text("Situations that were talked about"),
            (text("Card"), text("Situation")),
            tuple((card.title, card.text) for card in seen if card.kind == "change"),
        ),
    )
