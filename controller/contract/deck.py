"""Content that teachers can replace: a deck of cards, and how a game declares its kind of deck."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

import msgspec

from controller.contract.events import Refused
from sentences import Text, text, verbatim

if TYPE_CHECKING:
    import typing_extensions

    CardT = typing_extensions.TypeVar("CardT", default=Any)
else:
    CardT = TypeVar("CardT")  # Python 3.11 has no defaults for type variables.

Cells = Mapping[str, str]
"""A card as a row of a file, by column name."""


class Deck(Generic[CardT]):
    """Named cards, each a frozen struct with an `id`. A deck never changes.

    A state may hold its match's deck. The cards are stored once a match, and the state stores
    only the deck's name, so a large deck makes no move larger.
    """

    def __init__(self, name: str, cards: Iterable[CardT]) -> None:
        self.name = name
        self.cards = tuple(cards)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and (self.name, self.cards) == (other.name, other.cards)

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"Deck({self.name!r}, {len(self.cards)} cards)"

    @cached_property
    def by_id(self) -> Mapping[str, CardT]:
        cards: tuple[Any, ...] = self.cards
        return {card.id: card for card in cards}

    def card(self, id: str) -> CardT | None:
        return self.by_id.get(id)


class ColumnValue(NamedTuple):
    """One of a column's few values. `spellings` are other ways in which a file may write it."""

    value: str
    label: Text
    plural: Text | None = None
    icon: str = "square"
    colour: str = "mint"
    spellings: tuple[str, ...] = ()


class Column(NamedTuple):
    """A column of a deck file, which is also a field of the form that edits a card.

    A file must have every `required` column, filled in. Line breaks are kept in a long text
    (`lines`) and in a short list (`items`). A `picture` is the name of a lucide icon. Only `listed`
    columns show in the list of a deck's cards.
    """

    name: str
    label: Text
    help: Text | None = None
    required: bool = True
    longest: int = 300
    values: tuple[ColumnValue, ...] = ()
    lines: bool = False
    items: bool = False
    picture: bool = False
    listed: bool = True


class Findings(NamedTuple):
    """What a check has to say about a deck that can be played. `notes` are neutral facts."""

    warnings: Sequence[Text] = ()
    notes: Sequence[Text] = ()


class BadCard(Refused):
    """A check's refusal that is about one card, so that an import can name its row."""

    def __init__(self, id: str, reason: Text) -> None:
        super().__init__(reason)
        self.id = id


class DeckType(Generic[CardT]):
    """A game's kind of deck. Importing, checking, exporting and the deck pages all follow from it.

    A subclass sets the four attributes. That is enough when the card has an `id` and one field
    for each column. Declare a field as `Text` to have the built-in cards translated.
    """

    name: str
    """The name of the built-in deck, which is the game's id."""
    card_type: type[CardT]
    columns: tuple[Column, ...]
    """All but `id`. The pages sort the cards into piles by a required column with `values`."""
    cards: tuple[CardT, ...]
    """The cards of the built-in deck."""
    option = "deck"
    """The game's option that names the deck to play with."""
    kept_in_english: tuple[str, ...] = ()
    """The columns whose words pick a picture, so that a translated copy must not change them."""
    empty = text("The deck has no cards.")
    """The refusal of a file that has no rows."""

    @cached_property
    def built_in(self) -> Deck[CardT]:
        return self.deck(self.name, self.cards)

    def deck(self, name: str, cards: Iterable[CardT]) -> Deck[CardT]:
        return Deck(name, cards)

    def check(self, deck: Deck[CardT]) -> Findings:
        """Raises `Refused` or `BadCard` if the deck cannot be played."""
        return Findings()

    def read(self, cells: Cells) -> CardT:
        """The card in a row whose cells already fit their columns. Raises `Refused`."""
        fields = msgspec.structs.fields(self.card_type)  # type: ignore[arg-type]
        given = (field for field in fields if cells.get(field.name) or field.required)
        return self.card_type(**{field.name: _value(field, cells[field.name]) for field in given})

    def write(self, card: CardT, say: Callable[[str], str]) -> Cells:
        """The row that `read` turns back into this card. `say` translates a built-in card."""
        names = ("id", *(column.name for column in self.columns))
        return {name: _cell(getattr(card, name), say) for name in names}

    def related(self, deck: Deck[CardT], card: CardT | None) -> Mapping[Text, Sequence[str]]:
        """Lists to show beside the form of a card, by heading. A new card is None."""
        return {}


def _value(field: msgspec.structs.FieldInfo, cell: str) -> object:
    if field.type is Text:
        return verbatim(cell)
    try:
        return msgspec.convert(cell, field.type, strict=False)
    except msgspec.ValidationError:
        raise Refused(
            text("The column “{column}” cannot hold “{cell}”.", column=field.name, cell=cell[:60])
        ) from None


def _cell(value: object, say: Callable[[str], str]) -> str:
    if isinstance(value, Text):
        return say(str(value))
    return "" if value is None else str(value)
