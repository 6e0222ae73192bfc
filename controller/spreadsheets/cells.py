"""Keeps text as text on its way through a spreadsheet, and back."""

import re
import unicodedata
from datetime import date, time, timedelta

from controller.contract import text
from controller.decks.errors import BadFile
from controller.decks.grid import Cell, UnworkedFormula

_GUARD = "'"
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
# A short whole number comes back as it went, and a UID has too many colons to be a time.
_SAFE = re.compile(r"0|[1-9][0-9]{0,8}|\w\w(?::\w\w){3,}")
_WOULD_CHANGE = re.compile(
    rf"""[=+\-@#＝＋－＠].*
    | [($£€.,]*\d[\d\s.,:/+\-%()e$£€]*(?:[ap]m)?
    | (?:\d+[\s./-]*)?{_MONTH}[\s./,-]*\d[\d\s,./-]* | \d+[\s./-]*{_MONTH}
    | true | false""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_QUOTED_FORMULA = re.compile(r'="([^"]*)"')
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL)!|ERROR!|#{3,})")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u200e\u200f\u2060\ufeff]")


def guarded(value: str) -> str:
    """An apostrophe goes before what a spreadsheet would run, or turn into a number or a date."""
    return _GUARD + value if _needs_guard(value) else value


def cell_text(cell: Cell) -> str:
    """What the author meant: tidied, and with the guard of `guarded` taken off."""
    if isinstance(cell, UnworkedFormula):
        raise BadFile(text("A cell holds a formula with no result. Type its value as text."))
    if isinstance(cell, date | time | timedelta):
        raise BadFile(
            text(
                "A spreadsheet has turned a cell into the date or time {value}. Format the "
                "column as text and type it again.",
                value=str(cell).removesuffix(" 00:00:00"),
            )
        )
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    value = _tidy("" if cell is None else str(cell))
    if _SPREADSHEET_ERROR.fullmatch(value):
        raise BadFile(text("A cell holds the spreadsheet error {value}.", value=value))
    if quoted := _QUOTED_FORMULA.fullmatch(value):
        return quoted[1].strip()
    return value.removeprefix(_GUARD) if _needs_guard(value) else value


def _needs_guard(value: str) -> bool:
    # Apostrophes of its own are looked past, so that taking one off always gives the value back.
    bare = value.lstrip(_GUARD)
    return bool(_WOULD_CHANGE.fullmatch(bare)) and not _SAFE.fullmatch(value)


def _tidy(value: str) -> str:
    lines = unicodedata.normalize("NFC", _INVISIBLE.sub("", value)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines).strip()
