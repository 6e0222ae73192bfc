"""Reads the cells of a workbook, as a process of its own with limited memory.

A tiny file can describe billions of cells, and calamine ends the process when they do not fit.
The workbook comes on standard input, and what `_read` gives goes out as a pickle.
"""

import pickle
import sys
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import product
from typing import Any
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

import xlrd
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from controller.contract import Text, text
from controller.spreadsheets import grid
from controller.spreadsheets.errors import BadFile
from controller.spreadsheets.grid import Cell, ErrorValue, Line, UnworkedFormula

_MOST_MEMORY = 384 * grid.MEBIBYTE
_MOST_COLUMNS = 100
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"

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
    if not data.startswith(grid.ZIP):
        return _xls_sheets(data)
    archive = ZipFile(BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > grid.MOST_UNPACKED_BYTES:
        raise BadFile(grid.WORKBOOK_TOO_LARGE)
    if "content.xml" in archive.namelist():
        return _ods_sheets(data, fromstring(archive.read("content.xml")))
    return _xlsx_sheets(data)


def _calamine_sheets(data: bytes) -> Iterator[tuple[str, list[Any]]]:
    """calamine leaves a cell empty if it holds an error, or a formula with no result."""
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet:
            yield sheet.name, book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)


def _put(rows: list[list[Cell]], y: int, x: int, cell: Cell) -> None:
    rows.extend([] for _ in range(y + 1 - len(rows)))
    rows[y] += [""] * (x + 1 - len(rows[y]))
    rows[y][x] = cell


def _xls_sheets(data: bytes) -> Sheets:
    """xlrd finds the errors."""
    sheets = list(_calamine_sheets(data))
    book = xlrd.open_workbook(file_contents=data, logfile=sys.stderr, ragged_rows=True)
    for name, rows in sheets:
        for y, row in enumerate(book.sheet_by_name(name).get_rows()):
            for x, cell in enumerate(row):
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    _put(rows, y, x, ErrorValue(xlrd.error_text_from_code.get(cell.value, "#N/A")))
        yield name, rows


def _ods_sheets(data: bytes, content: Element) -> Sheets:
    tables = {table.get(f"{_TABLE}name"): table for table in content.iter(f"{_TABLE}table")}
    for name, rows in _calamine_sheets(data):
        for ys, row in _repeated(tables[name].iter(f"{_TABLE}table-row"), "rows"):
            for xs, cell in _repeated(row, "columns"):
                if failure := _ods_failure(cell):
                    for y, x in product(ys, xs[:_MOST_COLUMNS]):
                        _put(rows, y, x, failure)
        yield name, rows


def _repeated(elements: Iterable[Element], kind: str) -> Iterator[tuple[range, Element]]:
    """Each row or cell, with the places that it stands for."""
    end = 0
    for element in elements:
        start, end = end, end + int(element.get(f"{_TABLE}number-{kind}-repeated", 1))
        yield range(start, end), element


def _ods_failure(cell: Element) -> ErrorValue | UnworkedFormula | None:
    shown, kind = cell.findtext("{*}p") or "", cell.get(f"{_OFFICE}value-type")
    if "error" in (kind, cell.get(f"{_CALC}value-type")):
        return ErrorValue(shown)
    if not cell.get(f"{_TABLE}formula"):
        return None
    # Programs that have no mark for an error store it as nought or as empty text.
    stored = cell.get(f"{_OFFICE}string-value", cell.get(f"{_OFFICE}value"))
    if shown.startswith(("#", "Err:")) and (kind is None or stored in ("", "0")):
        return ErrorValue(shown)
    return UnworkedFormula() if kind is None and len(cell) == 0 else None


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
    if shown.data_type == "e":
        return ErrorValue(str(shown.value))
    if shown.value is None and typed.value is not None and shown.data_type != "str":
        return UnworkedFormula()
    return unescape(shown.value) if isinstance(shown.value, str) else shown.value


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    pickle.dump(_read(sys.stdin.buffer.read()), sys.stdout.buffer)
