"""The one reader of tables as people save them, and the one writer of clean CSV."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from io import StringIO
from itertools import islice
from typing import NamedTuple

from controller.contract import listed, ntext, text
from controller.decks.cells import cell_text, guarded
from controller.decks.csv_grid import SEPARATORS, check_widths, csv_lines
from controller.decks.encodings import decode
from controller.decks.errors import BadFile, in_row
from controller.decks.grid import (
    MEBIBYTE,
    MOST_BYTES,
    MOST_ROWS,
    MOST_ROWS_ABOVE_HEADER,
    Cell,
    Line,
    too_many_rows,
    within_limit,
)

_ZIP = b"PK\x03\x04"
_OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"


class Row(NamedTuple):
    """`numeric` names the columns that a workbook stored as numbers, whose digits may be lost."""

    number: int
    cells: Mapping[str, str]
    numeric: frozenset[str] = frozenset()


class Table(NamedTuple):
    rows: list[Row]
    ignored_columns: list[str]


def read_table(data: bytes, required: Sequence[str], optional: Sequence[str] = ()) -> Table:
    """CSV or xlsx, told apart by content. Every row has every column asked for, if only as ""."""
    if len(data) > MOST_BYTES:
        raise BadFile(
            text("The file is too large. The limit is {n} MiB.", n=MOST_BYTES // MEBIBYTE)
        )
    if data.startswith(_OLD_OR_LOCKED_WORKBOOK):
        raise BadFile(
            text("This is an old xls workbook, or has a password. Save it as plain xlsx or CSV.")
        )
    header, *lines = (_from_xlsx if data.startswith(_ZIP) else _from_csv)(data, required)
    names, wanted = _names(header), (*required, *optional)
    for name in wanted:
        if names.count(name) > 1:
            raise BadFile(text("There are two columns called “{name}”.", name=name), header.number)
    lines = [line for line in lines if _missing(line, required)]
    if len(lines) > MOST_ROWS:
        raise too_many_rows()
    rows = [_row(line, names, wanted) for line in lines]
    ignored = [name for name in names if name and name not in wanted]
    return Table([row for row in rows if any(row.cells.values())], ignored)


def write_csv(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> bytes:
    """UTF-8 with the mark that Excel needs to recognise it."""
    file = StringIO(newline="")
    csv.writer(file).writerows([columns, *([guarded(value) for value in row] for row in rows)])
    return file.getvalue().encode("utf-8-sig")


def _from_csv(data: bytes, required: Sequence[str]) -> list[Line]:
    words = decode(data)
    tops = {separator: _top(csv_lines(words, separator, strict=False)) for separator in SEPARATORS}
    separator = next((s for s, top in tops.items() if _from_header(top, required)), None)
    if separator is None:
        raise _no_header(tops.values(), required)
    lines = _from_header(within_limit(csv_lines(words, separator)), required)
    check_widths(lines[0], lines[1:])
    return lines


def _from_xlsx(data: bytes, required: Sequence[str]) -> list[Line]:
    from controller.decks.xlsx_grid import xlsx_sheets

    sheets = xlsx_sheets(data)
    tables = {name: t for name, lines in sheets.items() if (t := _from_header(lines, required))}
    if not tables:
        raise _no_header(map(_top, sheets.values()), required)
    filled = [name for name, lines in tables.items() if len(lines) > 1]
    if len(filled) > 1:
        raise BadFile(
            text("The sheets {names} each have a table. Keep only one.", names=listed(filled))
        )
    return max(tables.values(), key=len)


def _top(lines: Iterable[Line]) -> list[Line]:
    """Where a header may be. A fault met on the way is reported by the reading proper."""
    top: list[Line] = []
    with suppress(BadFile):
        top.extend(islice(lines, MOST_ROWS_ABOVE_HEADER + 1))
    return top


def _from_header(lines: list[Line], required: Sequence[str]) -> list[Line]:
    headers = (index for index, line in enumerate(_top(lines)) if not _missing(line, required))
    return lines[next(headers, len(lines)) :]


def _no_header(tops: Iterable[list[Line]], required: Sequence[str]) -> BadFile:
    lines = [line for top in tops for line in top]
    if not lines:
        return BadFile(text("The file is empty."))
    nearest = min(lines, key=lambda line: len(_missing(line, required)))
    missing = _missing(nearest, required)
    if len(missing) == len(required):
        return BadFile(text("No row names the columns {names}.", names=listed(required)))
    cause = ntext(
        "The header lacks the column {names}.",
        "The header lacks the columns {names}.",
        len(missing),
        names=listed(missing),
    )
    return BadFile(cause, nearest.number)


def _names(line: Line) -> list[str]:
    words = (cell if isinstance(cell, str) else "" for cell in line.cells)
    return ["".join(filter(str.isprintable, w)).strip(" '\"*:").casefold() for w in words]


def _missing(line: Line, required: Sequence[str]) -> list[str]:
    names = _names(line)
    return [name for name in required if name not in names]


def _row(line: Line, names: list[str], wanted: Sequence[str]) -> Row:
    given: dict[str, Cell] = dict(zip(names, line.cells, strict=False))
    with in_row(line.number):
        cells = {name: cell_text(given.get(name)) for name in wanted}
    numeric = frozenset(name for name in wanted if isinstance(given.get(name), int | float))
    return Row(line.number, cells, numeric)
