"""Workbooks as a teacher might save them. Each keyword is a sheet, given as a list of rows."""

from datetime import date
from io import BytesIO
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

import xlwt
from openpyxl import Workbook

_XLS_ERRORS = {"#DIV/0!": 0x07, "#REF!": 0x17, "#N/A": 0x2A}
_ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"
_ODS_NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "manifest")
)
_CALC = 'xmlns:calc="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'


def workbook(**sheets):
    book = Workbook()
    book.remove(book.worksheets[0])
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


def xls(**sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for number, row in enumerate(rows):
            for column, value in enumerate(row):
                style = xlwt.easyxf(num_format_str="D-MMM" if isinstance(value, date) else None)
                if value in _XLS_ERRORS:
                    sheet.row(number).set_cell_error(column, _XLS_ERRORS[value])
                else:
                    sheet.write(number, column, value, style)
    book.save(file := BytesIO())
    return file.getvalue()


def ods(**sheets):
    """A row may also be a string, which is taken as its XML."""
    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(_ods_row, rows))}</table:table>'
        for name, rows in sheets.items()
    )
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", _ODS_TYPE)
        archive.writestr("META-INF/manifest.xml", f"<manifest:manifest {_ODS_NAMESPACES}/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {_ODS_NAMESPACES} {_CALC}><office:body><office:spreadsheet>"
            f"{tables}</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


def ods_error(shown, stored='office:value-type="string" office:string-value=""'):
    """A row whose only cell is a formula that failed."""
    cell = f'<table:table-cell table:formula="of:=1/0" {stored}><text:p>{shown}</text:p>'
    return f"<table:table-row>{cell}</table:table-cell></table:table-row>"


def _ods_row(row):
    if isinstance(row, str):
        return row
    return f"<table:table-row>{''.join(map(_ods_cell, row or [None]))}</table:table-row>"


def _ods_cell(value):
    match value:
        case None:
            return "<table:table-cell/>"
        case date():
            return f'<table:table-cell office:value-type="date" office:date-value="{value}"/>'
        case int() | float():
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        case str() if value.startswith("="):
            return f"<table:table-cell table:formula={quoteattr('of:' + value)}/>"
    words = f"<text:p>{escape(value)}</text:p>"
    return f'<table:table-cell office:value-type="string">{words}</table:table-cell>'
