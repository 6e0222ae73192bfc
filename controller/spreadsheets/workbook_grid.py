"""Reads the cells of a workbook, as a process of its own with limited memory.

A tiny file can describe billions of cells, and calamine ends the process when they do not fit.
The workbook comes on standard input, and what `_read` gives goes out as a pickle.
"""

import pickle
import sys
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

from controller.contract import Text, text
from controller.spreadsheets import grid
from controller.spreadsheets.errors import BadFile
from controller.spreadsheets.grid import Cell, Line, UnworkedFormula

_MOST_MEMORY = 384 * grid.MEBIBYTE
_MOST_COLUMNS = 100
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"

Sheets = Iterator[tuple[str, Iterable[list[Cell]]]]


def _read(data: bytes) -> dict[str, list[Line]] | Text:
    """The lines of each visible sheet by its name, or the reason for refusing the file."""
    try:
        sheets = {name: grid.numbered(rows) for name, rows in _sheets(data)}
    except BadFile as error:
        return error.reason
    except PasswordError:
        return text("The workbook has a password. Save it without one.")
    except MemoryError:
        return grid.WORKBOOK_TOO_LARGE
    except BaseException:
        # A damaged workbook fails with whatever its parser raises, even a panic in calamine.
        return text("The file is damaged, or is not a workbook. Save it again as xlsx or CSV.")
    # A workbook stores a text once, however many cells show it.
    size = sum(len(str(cell or "")) for s in sheets.values() for line in s for cell in line.cells)
    return grid.WORKBOOK_TOO_LARGE if size > grid.MOST_UNPACKED_BYTES else sheets


def _sheets(data: bytes) -> Sheets:
    ods_tables = {}
    if data.startswith(grid.ZIP):
        archive = ZipFile(BytesIO(data))
        if sum(member.file_size for member in archive.infolist()) > grid.MOST_UNPACKED_BYTES:
            raise BadFile(grid.WORKBOOK_TOO_LARGE)
        if "content.xml" not in archive.namelist():
            yield from _xlsx_sheets(data)
            return
        tables = fromstring(archive.read("content.xml")).iter(f"{_TABLE}table")
        ods_tables = {table.get(f"{_TABLE}name"): table for table in tables}
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible:
            rows: list[Any] = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            if sheet.name in ods_tables:
                _add_failed_formulas(rows, ods_tables[sheet.name])
            yield sheet.name, rows


def _add_failed_formulas(rows: list[list[Cell]], ods_table: Element) -> None:
    """calamine leaves a cell empty if its formula has no result, or has an error as its result."""
    y = 0
    for row in ods_table.iter(f"{_TABLE}table-row"):
        x = 0
        for cell in row:
            if cell.get(f"{_TABLE}formula") and y < len(rows):
                rows[y] += [""] * (x + 1 - len(rows[y]))
                if len(cell) == 0 and cell.get(f"{_OFFICE}value-type") is None:
                    rows[y][x] = UnworkedFormula()
                elif rows[y][x] == "":
                    rows[y][x] = cell.findtext("{*}p")
            x += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        y += int(row.get(f"{_TABLE}number-rows-repeated", 1))


def _xlsx_sheets(data: bytes) -> Sheets:
    """openpyxl reads xlsx because, unlike calamine, it shows errors and formulas with no result."""
    results, typed = (
        load_workbook(BytesIO(data), read_only=True, data_only=only) for only in (True, False)
    )
    for sheet in results.worksheets:
        if sheet.sheet_state == "visible":
            rows = zip(_xlsx_rows(sheet), _xlsx_rows(typed[sheet.title]), strict=True)
            yield sheet.title, (list(map(_xlsx_cell, *both)) for both in rows)


def _xlsx_rows(sheet: Any) -> Any:
    # The size that a sheet claims for itself is often wrong.
    sheet.reset_dimensions()
    return (row[:_MOST_COLUMNS] for row in sheet.iter_rows())


def _xlsx_cell(shown: Any, typed: Any) -> Any:
    if shown.value is None and typed.value is not None and shown.data_type != "str":
        return UnworkedFormula()
    return unescape(shown.value) if isinstance(shown.value, str) else shown.value


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    pickle.dump(_read(sys.stdin.buffer.read()), sys.stdout.buffer)
