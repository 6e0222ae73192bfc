"""Turns a cell into tidy text, and keeps a spreadsheet from changing exported text."""

import re
import unicodedata

from controller.contract import text
from controller.spreadsheets.errors import BadFile
from controller.spreadsheets.grid import Cell, ErrorValue, UnworkedFormula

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
_SPREADSHEET_ERROR = re.compile(
    r"#(?:NAME\?|N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!|#{3,})|Err:5\d\d"
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_INVISIBLE = re.compile("[\x7f\u00ad\u200b\u2060\ufeff]")
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_FIRST_ROUNDED_NUMBER = 10**15


def guarded(value: str) -> str:
    """Puts an apostrophe before what a spreadsheet would run, or turn into a number or a date."""
    return _GUARD + value if _needs_guard(value) else value


def cell_text(cell: Cell) -> str:
    """The cell's tidied text, without the apostrophe of `guarded`. An ambiguous cell is refused."""
    if isinstance(cell, UnworkedFormula):
        raise BadFile(text("A cell holds a formula with no result. Type its value as text."))
    if isinstance(cell, ErrorValue):
        raise _holds_error(cell.shown)
    if isinstance(cell, int | float) and cell % 1 == 0 and abs(cell) < _FIRST_ROUNDED_NUMBER:
        cell = str(cell).upper().removesuffix(".0")
    if not isinstance(cell, str | None):
        raise BadFile(
            text(
                "A spreadsheet has turned a cell into the number, date or time {value}. Format "
                "the column as text and type it again.",
                value=str(cell).removesuffix(" 00:00:00"),
            )
        )
    if _CONTROL.search(cell or ""):
        raise BadFile(text("A cell has a hidden control character in it. Type the cell again."))
    value = _tidy(cell or "")
    if _SPREADSHEET_ERROR.fullmatch(value):
        raise _holds_error(value)
    if quoted := _QUOTED_FORMULA.fullmatch(value):
        return quoted[1].strip()
    return value.removeprefix(_GUARD) if _needs_guard(value) else value


def _holds_error(shown: str) -> BadFile:
    return BadFile(text("A cell holds the spreadsheet error {value}.", value=shown))


def _needs_guard(value: str) -> bool:
    # The value's own apostrophes are skipped, so that taking one off always gives it back.
    bare = value.lstrip(_GUARD)
    return bool(_WOULD_CHANGE.fullmatch(bare)) and not _SAFE.fullmatch(value)


def _tidy(value: str) -> str:
    # Direction marks matter beside Arabic or Hebrew letters. Elsewhere they only spoil an id.
    if not _RIGHT_TO_LEFT.search(value):
        value = _DIRECTION_MARKS.sub("", value)
    lines = unicodedata.normalize("NFC", _INVISIBLE.sub("", value)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines).strip()
