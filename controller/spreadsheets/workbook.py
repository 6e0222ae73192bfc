"""Writes tables as xlsx, in which text is always text and never a formula."""

import re
from collections.abc import Sequence
from datetime import datetime
from io import BytesIO
from itertools import count
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from controller.theme.palette import HUES

CellValue = str | int | datetime

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_TAB_NAME = re.compile(r"[\\/?*\[\]:'\s]+")
_LONGEST_TAB_NAME = 31
_WIDEST_COLUMN = 60


class Tab(NamedTuple):
    name: str
    columns: Sequence[str]
    rows: Sequence[Sequence[CellValue]]


def write_workbook(tabs: Sequence[Tab]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "cybertable"
    for tab in tabs:
        _fill(book.create_sheet(_free_name(tab.name, book.sheetnames)), tab)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _free_name(wanted: str, taken: list[str]) -> str:
    name = _NOT_IN_TAB_NAME.sub(" ", _NOT_IN_XML.sub("", wanted)).strip() or "-"
    # Excel keeps "History" for itself.
    used = {"history", *(other.casefold() for other in taken)}
    endings = (f" {n}" if n > 1 else "" for n in count(1))
    names = (name[: _LONGEST_TAB_NAME - len(ending)] + ending for ending in endings)
    return next(name for name in names if name.casefold() not in used)


def _fill(sheet: Worksheet, tab: Tab) -> None:
    widths: dict[int, int] = {}
    wrapped = Alignment(wrap_text=True, vertical="top")
    for row, values in enumerate([tab.columns, *tab.rows], 1):
        for column, value in enumerate(values, 1):
            cell = sheet.cell(row, column)
            cell.alignment = wrapped
            widths[column] = max(widths.get(column, 0), len(str(value)))
            if isinstance(value, str):
                cell.value = _NOT_IN_XML.sub("", value)
                cell.data_type, cell.number_format = "s", "@"
            elif isinstance(value, datetime):
                cell.value, cell.number_format = value.replace(tzinfo=None), "yyyy-mm-dd hh:mm"
            else:
                cell.value = value
            if row == 1:
                cell.font = Font(bold=True, color="FFFFFF")
                cell.fill = PatternFill("solid", start_color=HUES["mint"].ink[1:])
    for column, width in widths.items():
        sheet.column_dimensions[get_column_letter(column)].width = min(width + 3, _WIDEST_COLUMN)
    sheet.freeze_panes = "A2"
