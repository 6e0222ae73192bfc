"""The raw cells of a CSV file or a worksheet, and the limits on any import."""

from collections.abc import Iterable
from datetime import date, time, timedelta
from itertools import islice
from typing import NamedTuple

from controller.contract import text
from controller.decks.errors import BadFile

MEBIBYTE = 1024 * 1024
MOST_BYTES = 2 * MEBIBYTE
MOST_UNPACKED_BYTES = 8 * MEBIBYTE
MOST_ROWS = 2000
MOST_ROWS_ABOVE_HEADER = 50


class UnworkedFormula:
    """A formula that was saved without its result."""


Cell = str | int | float | date | time | timedelta | UnworkedFormula | None


class Line(NamedTuple):
    """A row that is not empty. `number` is the one that a spreadsheet shows beside it."""

    number: int
    cells: list[Cell]


def too_many_rows() -> BadFile:
    return BadFile(text("The file has more than {n} rows. Split it up.", n=MOST_ROWS))


def within_limit(lines: Iterable[Line]) -> list[Line]:
    """Stops reading as soon as there must be too many, wherever the header turns out to be."""
    most = MOST_ROWS_ABOVE_HEADER + 1 + MOST_ROWS
    kept = list(islice(lines, most + 1))
    if len(kept) > most:
        raise too_many_rows()
    return kept
