"""CyberSafety's kind of deck: its columns, how a row becomes a card, and its check."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import cast

from controller.contract import Refused, Text, listed, ntext, text, verbatim
from controller.contract.deck import BadCard, Cells, Column, ColumnValue, Deck, DeckType, Findings
from controller.games.cybersafety.content.card import (
    CHANGE_SUIT,
    HIGHEST,
    SUITS,
    Card,
    Category,
    Kind,
)
from controller.games.cybersafety.content.deck import CONTROLS, DECK, HAND_SIZE, MOST_SEATS

LEAST_CARDS = 2 * HAND_SIZE
MOST_CARDS = 100
_NUMBERS = {str(number): number for number in range(1, HIGHEST + 1)}
_KINDS = (
    ColumnValue("number", text("Advice"), text("Advice"), "lightbulb", "mint", ("advice",)),
    ColumnValue("minus", text("Myth"), text("Myths"), "circle-minus", "coral", ("myth",)),
    ColumnValue("change", text("Change"), text("Change cards"), "shuffle", "violet"),
)


class CyberSafetyDecks(DeckType[Card]):
    name = DECK.name
    card_type = Card
    cards = DECK.cards
    columns = (
        Column("kind", text("Kind"), longest=60, values=_KINDS),
        Column(
            "category",
            text("Category"),
            text("A change card has none."),
            required=False,
            longest=60,
            values=tuple(
                ColumnValue(id, suit.name, None, suit.shape, suit.colour)
                for id, suit in SUITS.items()
            ),
        ),
        Column(
            "number",
            text("Number"),
            text("For advice only: from 1 (good) to 8 (the best), once in each category."),
            required=False,
            longest=10,
        ),
        Column("title", text("Title"), text("The advice, the myth, or a name for the situation.")),
        Column(
            "text",
            text("Text"),
            text("What the advice means, the truth about the myth, or the situation."),
            longest=2000,
            lines=True,
        ),
        Column(
            "picture",
            text("Picture"),
            text("Optional. The name of a Lucide icon, such as “key-round” or “mail”."),
            required=False,
            longest=60,
            picture=True,
        ),
        Column(
            "fact",
            text("A true statement"),
            text("Optional, for a myth. Think mode mixes it with the myths, so word it like one."),
            required=False,
            listed=False,
        ),
        Column(
            "fact_reason",
            text("Why it is true"),
            required=False,
            longest=2000,
            lines=True,
            listed=False,
        ),
        Column(
            "advice",
            text("Advice to choose from"),
            text(
                "Optional, for a change card in Think mode. The id of the advice that fits, then "
                "of any that does not, with semicolons between."
            ),
            required=False,
            items=True,
            listed=False,
        ),
    )

    def deck(self, name: str, cards: Iterable[Card]) -> Deck[Card]:
        """Sorted as a hand is: by category, with the numbers rising and then the myths."""
        suits = [*SUITS, None]
        return Deck(name, sorted(cards, key=lambda c: (suits.index(c.category), _rank(c))))

    def check(self, deck: Deck[Card]) -> Findings:
        if not LEAST_CARDS <= len(deck.cards) <= MOST_CARDS:
            raise Refused(
                text(
                    "A CyberSafety deck has {least} to {most} cards, not {n}.",
                    least=LEAST_CARDS,
                    most=MOST_CARDS,
                    n=len(deck.cards),
                )
            )
        advice: dict[tuple[Category | None, int], Card] = {}
        for card in (card for card in deck.cards if card.kind == "number"):
            if (other := advice.setdefault((card.category, card.number), card)) is not card:
                reason = text("{card} is already “{title}”.", card=card.name, title=other.title)
                raise BadCard(card.id, reason)
        for category, suit in SUITS.items():
            if not any(each == category for each, _ in advice):
                raise Refused(text("{category} needs a numbered card.", category=suit.name))
        return Findings(list(_warnings(deck, advice)))

    def read(self, cells: Cells) -> Card:
        kind, category = cast(Kind, cells["kind"]), cast(Category | None, cells["category"] or None)
        if cells["id"].casefold() in {control.id for control in CONTROLS}:
            raise Refused(text("The id “{id}” belongs to a control card.", id=cells["id"]))
        if kind == "change" and category:
            raise Refused(text("A change card has no category. Leave that column empty."))
        if kind != "change" and not category:
            raise Refused(text("The column “{column}” is empty.", column="category"))
        if kind != "number" and cells["number"]:
            raise Refused(text("Only advice has a number. Leave that column empty."))
        if kind == "number" and cells["number"] not in _NUMBERS:
            raise Refused(
                text("Advice needs a number from 1 to 8, not “{cell}”.", cell=cells["number"])
            )
        if kind != "minus" and (cells["fact"] or cells["fact_reason"]):
            raise Refused(text("Only a myth has a true statement. Leave those columns empty."))
        if kind != "change" and cells["advice"]:
            raise Refused(text("Only a change card lists advice. Leave that column empty."))
        picture = cells["picture"] or (SUITS[category] if category else CHANGE_SUIT).shape
        title, words = verbatim(cells["title"]), verbatim(cells["text"])
        number = _NUMBERS.get(cells["number"], 0)
        fact, why = (verbatim(cells[n]) if cells[n] else None for n in ("fact", "fact_reason"))
        ids = (id.strip() for id in re.split(r"[;\n]", cells["advice"]))
        advice = tuple(dict.fromkeys(filter(None, ids)))
        return Card(cells["id"], kind, category, number, picture, title, words, fact, why, advice)

    def write(self, card: Card, say: Callable[[str], str]) -> Cells:
        return {
            "id": card.id,
            "kind": card.kind,
            "category": card.category or "",
            "number": str(card.number or ""),
            "title": say(str(card.title)),
            "text": say(str(card.text)),
            "picture": card.icon,
            "fact": say(str(card.fact)) if card.fact else "",
            "fact_reason": say(str(card.fact_reason)) if card.fact_reason else "",
            "advice": "; ".join(card.advice),
        }

    def related(self, deck: Deck[Card], card: Card | None) -> Mapping[Text, Sequence[str]]:
        if card is None or card.category is None:
            return {}
        advice = (c for c in deck.cards if c.category == card.category and c.kind == "number")
        return {card.suit.topic: [f"{other.number}. {other.title}" for other in advice]}


def _rank(card: Card) -> int:
    return card.number or HIGHEST + 1


def _warnings(
    deck: Deck[Card], advice: Mapping[tuple[Category | None, int], Card]
) -> Iterator[Text]:
    for category, suit in SUITS.items():
        if missing := [n for n in _NUMBERS.values() if (category, n) not in advice]:
            yield text(
                "{category} has no {numbers}, so its runs are shorter.",
                category=suit.name,
                numbers=listed(missing),
            )
    ids = {card.id for card in advice.values()}
    for card in deck.cards:
        if unknown := [id for id in card.advice if id not in ids]:
            yield text(
                "“{title}” lists advice that is not in the deck: {ids}.",
                title=card.title,
                ids=listed(unknown),
            )
    if (seats := len(deck.cards) // HAND_SIZE) < MOST_SEATS:
        yield ntext(
            "There are cards for only {n} player.", "There are cards for only {n} players.", seats
        )
    if all(card.kind == "number" for card in deck.cards):
        yield text("With no myth and no change card, players will often have to draw.")
