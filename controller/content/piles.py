"""Sorts a deck's rows into the piles that its pages show."""

from collections.abc import Sequence
from typing import NamedTuple

from controller.contract import text
from controller.contract.deck import Cells, ColumnValue, DeckType


class Pile(NamedTuple):
    """`shared` is the cell that all its rows have in common, by column."""

    look: ColumnValue
    shared: Cells
    rows: Sequence[Cells]


def piles_of(kind: DeckType, rows: Sequence[Cells]) -> list[Pile]:
    """Splits the rows by the first required column with fixed values, or else makes one pile."""
    column = next((column for column in kind.columns if column.values and column.required), None)
    if column is None:
        return [Pile(ColumnValue("cards", text("Cards"), icon="layers"), {}, rows)]
    return [
        Pile(look, {column.name: look.value}, [r for r in rows if r[column.name] == look.value])
        for look in column.values
    ]
