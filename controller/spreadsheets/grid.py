"""The raw cells of a CSV file or a worksheet, and the limits on any import."""

from collections.abc import Iterable, Iterator
from datetime import date, time, timedelta
from itertools import islice
from typing import NamedTuple

from controller.contract import text
from controller.spreadsheets.errors import BadFile

MEBIBYTE = 1024 * 1024
MOST_BYTES = 2 * MEBIBYTE
MOST_UNPACKED_BYTES = 8 * MEBIBYTE
MOST_ROWS = 2000
MOST_ROWS_ABOVE_HEADER = 50
ZIP = b"PK\x03\x04"
TOO_MANY_ROWS = text("The file has more than {n} rows. Split it up.", n=MOST_ROWS)
WORKBOOK_TOO_LARGE = text(
    "The workbook is too large: it unpacks to more than {n} MiB. Save the one sheet as CSV.",
    n=MOST_UNPACKED_BYTES // MEBIBYTE,
)


class UnworkedFormula:
    """A formula that was saved without its result."""


class ErrorValue(NamedTuple):
    """A cell that a workbook marks as an error. `shown` may be in any language."""

    shown: str


Cell = str | int | float | date | time | timedelta | UnworkedFormula | ErrorValue | None


class Line(NamedTuple):
    """A row that is not empty. `number` is the one that a spreadsheet shows beside it."""

    number: int
    cells: list[Cell]


def numbered(rows: Iterable[list[Cell]]) -> list[Line]:
    """The rows that are not empty. It stops as soon as there must be too many."""
    most = MOST_ROWS_ABOVE_HEADER + 1 + MOST_ROWS
    kept = list(islice(filled(rows), most + 1))
    if len(kept) > most:
        raise BadFile(TOO_MANY_ROWS)
    return kept


def filled(rows: Iterable[list[Cell]]) -> Iterator[Line]:
    for number, cells in enumerate(rows, 1):
        if any(cell is not None and str(cell).strip() for cell in cells):
            yield Line(number, cells)
