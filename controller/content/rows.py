"""Turns rows into a checked deck, by the columns that its type declares.

A row comes from a file or from the form that edits a card. Both follow the same rules.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from controller.contract import Refused, Text, text
from controller.contract.deck import BadCard, Cells, Column, Deck, DeckType
from controller.contract.translator import ENGLISH, Translator
from controller.spreadsheets.errors import BadFile, in_row
from controller.spreadsheets.grid import MOST_ROWS
from controller.spreadsheets.tables import Row
from controller.theme.icons import has_icon

_ID = Column("id", text("Id"), longest=60)
_ROUNDED_NUMBER = re.compile(r"\d([.,]\d+)?E\+\d+")


def all_columns(kind: DeckType) -> tuple[Column, ...]:
    return (_ID, *kind.columns)


def deck_from_rows(kind: DeckType, name: str, rows: Iterable[Row]) -> Deck:
    """A refusal names the row that caused it."""
    cards = []
    row_of_id: dict[str, int] = {}
    for row in rows:
        with in_row(row.number):
            card = read_card(kind, row.cells)
            if (earlier := row_of_id.get(card.id.casefold())) is not None:
                raise BadFile(text("The id “{id}” is in row {n} too.", id=card.id, n=earlier))
        row_of_id[card.id.casefold()] = row.number
        cards.append(card)
    with _as_bad_file(row_of_id):
        return _checked(kind, name, cards)


def deck_from_cards(kind: DeckType, name: str, cards: Sequence[Any]) -> Deck:
    with _as_bad_file({}):
        return _checked(kind, name, cards)


def read_card(kind: DeckType, given: Cells) -> Any:
    cells = {column.name: _cell(column, given.get(column.name, "")) for column in all_columns(kind)}
    _check_id(cells["id"])
    with _as_bad_file({}):
        return kind.read(cells)


def rows_of(kind: DeckType, deck: Deck, translator: Translator = ENGLISH) -> list[Cells]:
    """The built-in deck is translated. A teacher's deck stays as it was written."""

    def say(words: str) -> str:
        return translator.say(Text(words)) if words and deck.name == kind.name else words

    return [kind.write(card, say) for card in deck.cards]


def rows_to_copy(kind: DeckType, deck: Deck, translator: Translator) -> list[Cells]:
    """The same, but for the columns that are kept in English."""
    pairs = zip(rows_of(kind, deck, translator), rows_of(kind, deck), strict=True)
    return [{**row, **{name: own[name] for name in kind.kept_in_english}} for row, own in pairs]


def _checked(kind: DeckType, name: str, cards: Sequence[Any]) -> Deck:
    if not cards:
        raise BadFile(kind.empty)
    if len(cards) > MOST_ROWS:
        raise BadFile(text("A deck can have at most {n} cards.", n=MOST_ROWS))
    deck = kind.deck(name, cards)
    kind.check(deck)
    return deck


@contextmanager
def _as_bad_file(row_of_id: dict[str, int]) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        row = row_of_id.get(refusal.id.casefold()) if isinstance(refusal, BadCard) else None
        raise BadFile(refusal.reason, row) from None


def _cell(column: Column, written: str) -> str:
    cell = written.strip() if column.lines or column.items else " ".join(written.split())
    if not cell:
        if column.required:
            raise BadFile(text("The column “{column}” is empty.", column=column.name))
        return cell
    if len(cell) > column.longest:
        raise BadFile(
            text(
                "The column “{column}” is too long. It can have {n} characters.",
                column=column.name,
                n=column.longest,
            )
        )
    if column.picture and not has_icon(cell := cell.lower()):
        raise BadFile(
            text(
                "There is no picture called “{name}”. Use a name from another card, or leave the "
                "column “{column}” empty.",
                name=cell,
                column=column.name,
            )
        )
    return _one_of(column, cell) if column.values else cell


def _one_of(column: Column, cell: str) -> str:
    plain = unicodedata.normalize("NFKC", cell).casefold().rstrip(".")
    for known in column.values:
        if plain in (known.value.casefold(), *known.spellings):
            return known.value
    *others, last = (known.value for known in column.values)
    raise BadFile(
        text(
            "“{cell}” is not a {column}. Write {others} or {last}.",
            cell=cell,
            column=column.name,
            others=", ".join(others),
            last=last,
        )
    )


def _check_id(id: str) -> None:
    if "/" in id:
        raise BadFile(text("The id “{id}” has a slash in it, which an id cannot have.", id=id))
    if _ROUNDED_NUMBER.fullmatch(id):
        raise BadFile(
            text(
                "A spreadsheet has turned the id into the number {id}. Format the column as "
                "text and type it again.",
                id=id,
            )
        )
