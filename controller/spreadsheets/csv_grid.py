"""Reads the text and the cells of a CSV file."""

import csv
from collections.abc import Iterator
from io import StringIO

from controller.contract import Text, text
from controller.spreadsheets.errors import BadFile
from controller.spreadsheets.grid import Cell, Line

SEPARATORS = (",", ";", "\t")
_CODE_PAGES = {
    "cp1250": text("Windows-1250 (Central European)"),
    "cp1251": text("Windows-1251 (Cyrillic)"),
    "cp1252": text("Windows-1252 (Western European)"),
    "cp1253": text("Windows-1253 (Greek)"),
    "cp1254": text("Windows-1254 (Turkish)"),
    "cp1255": text("Windows-1255 (Hebrew)"),
    "cp1256": text("Windows-1256 (Arabic)"),
    "cp1257": text("Windows-1257 (Baltic)"),
    "cp1258": text("Windows-1258 (Vietnamese)"),
    "mac-roman": text("Mac Roman"),
}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def decode(data: bytes) -> tuple[str, Text]:
    """The file's text, and a sentence that says which encoding it was read in."""
    import chardet

    encoding = chardet.detect(
        data,
        include_encodings=[*_UNICODE, *_CODE_PAGES],
        max_bytes=len(data) + 1,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    if encoding is None:
        raise BadFile(text("This is not a CSV, xlsx, xls or ods file. Save it as one of those."))
    try:
        words = data.decode(encoding).rstrip("\x1a\x00")
    except UnicodeDecodeError:
        raise BadFile(text("The file’s text is damaged. Save it again as “CSV UTF-8”.")) from None
    if encoding in _UNICODE:
        return words, text("Read as Unicode text.")
    return words, text(
        "Read as {encoding} text. If any letters look wrong, save the file as “CSV UTF-8” and "
        "import it again.",
        encoding=_CODE_PAGES[encoding],
    )


def csv_rows(words: str, separator: str, *, strict: bool = True) -> Iterator[list[Cell]]:
    """Without `strict`, a stray quotation mark is allowed, so that the header can be found."""
    reader = csv.reader(
        StringIO(words, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
    )
    number = 0
    try:
        for cells in reader:
            number += 1
            yield list(cells)
    except csv.Error as error:
        if "field limit" in str(error):
            cause = text("A cell is far too long. Look for a quotation mark that is never closed.")
        else:
            cause = text(
                "A cell begins with a quotation mark but does not end with one. "
                "Close it, and write any quotation mark inside it twice."
            )
        raise BadFile(cause, number + 1) from None


def check_widths(header: Line, lines: list[Line]) -> None:
    """Refuses a row that is too wide, as a separator typed inside a cell makes it."""
    width = len(header.cells)
    usual = min((len(line.cells) for line in lines if len(line.cells) >= width), default=width)
    for line in lines:
        if len(line.cells) > usual or any(str(cell).strip() for cell in line.cells[width:]):
            cause = text(
                "There are more cells than columns. Put quotation marks around any cell that "
                "has a comma or a semicolon in it."
            )
            raise BadFile(cause, line.number)
