"""Reads a table from a CSV file or a workbook as people save them, and writes one as CSV."""

import csv
import os
import pickle
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from io import StringIO
from itertools import islice
from typing import NamedTuple

from controller.contract import Text, listed, ntext, text
from controller.spreadsheets.cells import cell_text, guarded
from controller.spreadsheets.csv_grid import SEPARATORS, check_widths, csv_rows, decode
from controller.spreadsheets.errors import BadFile, in_row
from controller.spreadsheets.grid import (
    MEBIBYTE,
    MOST_BYTES,
    MOST_ROWS,
    MOST_ROWS_ABOVE_HEADER,
    TOO_MANY_ROWS,
    WORKBOOK_TOO_LARGE,
    ZIP,
    Cell,
    Line,
    filled,
    numbered,
)

_XLS = b"\xd0\xcf\x11\xe0"
_WORKBOOK_SECONDS = 60


class Row(NamedTuple):
    """`numeric` names the columns that a workbook stored as numbers, whose digits may be lost."""

    number: int
    cells: Mapping[str, str]
    numeric: frozenset[str] = frozenset()


class Table(NamedTuple):
    """`read_as` is a sentence that names the format or the text encoding, for the user to check."""

    rows: list[Row]
    ignored_columns: list[str]
    read_as: Text


def read_table(data: bytes, required: Sequence[str], optional: Sequence[str] = ()) -> Table:
    """The format is told from the content. A missing optional cell is given as ""."""
    if len(data) > MOST_BYTES:
        raise BadFile(
            text("The file is too large. The limit is {n} MiB.", n=MOST_BYTES // MEBIBYTE)
        )
    read = _from_workbook if data.startswith((ZIP, _XLS)) else _from_csv
    (header, *lines), read_as = read(data, required)
    wanted = (*required, *optional)
    spellings = {name.replace("_", gap): name for name in wanted for gap in " -"}
    names = [spellings.get(name, name) for name in _names(header)]
    for name in wanted:
        if names.count(name) > 1:
            raise BadFile(text("There are two columns called “{name}”.", name=name), header.number)
    lines = [line for line in lines if _missing(line, required)]
    if len(lines) > MOST_ROWS:
        raise BadFile(TOO_MANY_ROWS)
    rows = [_row(line, names, wanted) for line in lines]
    ignored = [name for name in names if name and name not in wanted]
    return Table([row for row in rows if any(row.cells.values())], ignored, read_as)


def write_csv(columns: Sequence[str], rows: Iterable[Sequence[str | int]]) -> bytes:
    """Writes UTF-8, with the byte-order mark that Excel needs to recognise it."""
    file = StringIO(newline="")
    cells = ([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(file).writerows([columns, *cells])
    return file.getvalue().encode("utf-8-sig")


def _from_csv(data: bytes, required: Sequence[str]) -> tuple[list[Line], Text]:
    words, read_as = decode(data)
    tops = {s: _top(filled(csv_rows(words, s, strict=False))) for s in SEPARATORS}
    separator = next((s for s, top in tops.items() if _from_header(top, required)), None)
    if separator is None:
        raise _no_header(tops.values(), required)
    lines = _from_header(numbered(csv_rows(words, separator)), required)
    check_widths(lines[0], lines[1:])
    return lines, read_as


def _from_workbook(data: bytes, required: Sequence[str]) -> tuple[list[Line], Text]:
    command = [sys.executable, "-P", "-m", "controller.spreadsheets.workbook_grid"]
    # openpyxl loads numpy, which would reserve memory for a thread on every core.
    env = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    try:
        output = subprocess.check_output(
            command, input=data, env=env, stderr=subprocess.DEVNULL, timeout=_WORKBOOK_SECONDS
        )
    except subprocess.SubprocessError:
        raise BadFile(WORKBOOK_TOO_LARGE) from None
    if isinstance(sheets := pickle.loads(output), Text):
        raise BadFile(sheets)
    tables = {name: t for name, lines in sheets.items() if (t := _from_header(lines, required))}
    if not tables:
        raise _no_header(map(_top, sheets.values()), required)
    used = [name for name, lines in tables.items() if len(lines) > 1]
    if len(used) > 1:
        raise BadFile(
            text("The sheets {names} each have a table. Keep only one.", names=listed(used))
        )
    return max(tables.values(), key=len), text("Read as a workbook.")


def _top(lines: Iterable[Line]) -> list[Line]:
    """The first lines, among which the header must be. Faults in them are reported later."""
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
