"""A deck as a file, with a row for each card and the columns that its type declares."""

from typing import NamedTuple

from controller.content.rows import all_columns, deck_from_rows, rows_of
from controller.contract import Text, listed, ntext
from controller.contract.deck import Deck, DeckType
from controller.spreadsheets.tables import read_table, write_csv


class DeckFile(NamedTuple):
    """A deck that can be played, with what its check found and any columns left unread."""

    deck: Deck
    warnings: list[Text]
    notes: list[Text]
    read_as: Text


def read_deck(kind: DeckType, data: bytes, name: str) -> DeckFile:
    required = [column.name for column in all_columns(kind) if column.required]
    optional = [column.name for column in kind.columns if not column.required]
    table = read_table(data, required, optional)
    deck = deck_from_rows(kind, name, table.rows)
    warnings, notes = map(list, kind.check(deck))
    if ignored := table.ignored_columns:
        unread = ntext(
            "The column {names} was not read.",
            "The columns {names} were not read.",
            len(ignored),
            names=listed(ignored),
        )
        warnings.insert(0, unread)
    return DeckFile(deck, warnings, notes, table.read_as)


def write_deck(kind: DeckType, deck: Deck) -> bytes:
    names = [column.name for column in all_columns(kind)]
    return write_csv(names, ([row[name] for name in names] for row in rows_of(kind, deck)))
