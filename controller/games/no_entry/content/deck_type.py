"""No-Entry's kind of deck: its columns, how a row becomes a card, and its check."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import cast

from msgspec.structs import replace

from controller.contract import Refused, Text, text
from controller.contract.deck import Cells, Column, ColumnValue, Deck, DeckType, Findings
from controller.games.no_entry.content.balance import balance_warnings, guess_percent
from controller.games.no_entry.content.card import KINDS, DeckCard, Key, Kind, LinkedDeck
from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.content.icons import KIND_LOOKS
from controller.games.no_entry.content.icons_column import read_keys, write_keys

_KINDS = (
    ColumnValue(
        "vulnerability",
        text("Vulnerability"),
        text("Vulnerabilities"),
        *KIND_LOOKS["vulnerability"],
        spellings=("vulnerabilities",),
    ),
    ColumnValue("attack", text("Attack"), text("Attacks"), *KIND_LOOKS["attack"], ("attacks",)),
    ColumnValue(
        "defence",
        text("Defence"),
        text("Defences"),
        *KIND_LOOKS["defence"],
        spellings=("defences", "defense", "defenses"),
    ),
)


def linked(deck: Deck | None) -> LinkedDeck:
    """The deck that the room hands to this game, or the built-in one."""
    assert deck is None or isinstance(deck, LinkedDeck)
    return deck or DECK


class NoEntryDecks(DeckType[DeckCard]):
    name = DECK.name
    kept_in_english = ("icons",)
    card_type = DeckCard
    cards = DECK.cards
    columns = (
        Column("kind", text("Kind"), longest=60, values=_KINDS),
        Column("title", text("Title")),
        Column(
            "icons",
            text("Icons"),
            text(
                "Icons link the cards. A vulnerability has one, such as “Password”. An attack or a "
                "defence lists those that it answers: “Password; Device”. To be more exact, add "
                "numbers: “Device 1/2”."
            ),
            longest=500,
            items=True,
        ),
        Column(
            "text",
            text("Text"),
            text("Optional. Printed on the card."),
            required=False,
            longest=2000,
            lines=True,
        ),
        Column(
            "why",
            text("Why"),
            text("Optional. Explains the card after a round."),
            required=False,
            longest=2000,
            lines=True,
            listed=False,
        ),
    )

    def deck(self, name: str, cards: Iterable[DeckCard]) -> LinkedDeck:
        """Each icon is spelt as it first was, so that `code` and `Code` are one."""
        spellings: dict[str, str] = {}

        def respelt(key: Key) -> Key:
            return Key(spellings.setdefault(key.icon.casefold(), key.icon), key.number)

        return LinkedDeck(name, (replace(c, keys=tuple(map(respelt, c.keys))) for c in cards))

    def check(self, deck: Deck[DeckCard]) -> Findings:
        deck = linked(deck)
        for kind in KINDS:
            if not deck.pile(kind):
                raise Refused(text("The deck needs at least one card of kind “{kind}”.", kind=kind))
        guesses = text(
            "Blind guesses right: attacks {attack}, defences {defence}.",
            attack=f"{float(guess_percent(deck, 'attack')):.1f}%",
            defence=f"{float(guess_percent(deck, 'defence')):.1f}%",
        )
        return Findings(balance_warnings(deck), [guesses])

    def read(self, cells: Cells) -> DeckCard:
        kind, keys = cast(Kind, cells["kind"]), read_keys(cells["icons"])
        if not keys:
            raise Refused(text("The column “{column}” is empty.", column="icons"))
        if kind == "vulnerability" and len(keys) > 1:
            raise Refused(
                text(
                    "A vulnerability has one icon, with one number at most, not “{icons}”.",
                    icons=write_keys(keys),
                )
            )
        return DeckCard(cells["id"], kind, cells["title"], keys, cells["text"], cells["why"])

    def write(self, card: DeckCard, say: Callable[[str], str]) -> Cells:
        return {
            "id": card.id,
            "kind": card.kind,
            "title": say(card.title),
            "icons": write_keys(Key(say(key.icon), key.number) for key in card.keys),
            "text": say(card.text),
            "why": say(card.why),
        }

    def related(self, deck: Deck[DeckCard], card: DeckCard | None) -> Mapping[Text, Sequence[str]]:
        deck = linked(deck)
        weak = deck.pile("vulnerability")
        lists = {}
        if card and card.kind == "vulnerability":
            attacks, defences = deck.answers_to(card, "attack"), deck.answers_to(card, "defence")
            lists[text("Attacks that answer it")] = [other.title for other in attacks]
            lists[text("Defences that answer it")] = [other.title for other in defences]
        elif card:
            lists[text("It answers")] = [other.title for other in weak if card.answers(other)]
        icons = sorted({str(each.keys[0]) for each in weak})
        return {**lists, text("Icons on this deck’s vulnerabilities"): icons}
