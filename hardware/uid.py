"""A tag's UID as it is stored: all its bytes, in the card's order, as upper-case hex."""

import re

from hardware.errors import ExplainedError
from sentences import text

UID_BYTES = (4, 7, 10)

_SEPARATORS = re.compile(r"[\s:\-\u2010-\u2015]")
_NOT_HEX = re.compile(r"[^0-9A-Fa-f]")
_SPREADSHEET_NUMBER = re.compile(r"\d+([.,]\d+E[+-]?|E\+)\d+", re.IGNORECASE)
_LONGEST_QUOTE = 40


class BadUid(ExplainedError, ValueError):
    """The text is not a UID."""


def parse_uid(written: str) -> str:
    """Reads 4, 7 or 10 bytes of hex, in either case, with or without colons, dashes or spaces."""
    digits = _SEPARATORS.sub("", written)
    quoted = written.strip()[:_LONGEST_QUOTE]
    if not digits:
        raise BadUid(text("The UID is empty."))
    if _SPREADSHEET_NUMBER.fullmatch(written.strip()):
        raise BadUid(
            text(
                "A spreadsheet has turned the UID into the number {uid}, and lost digits. "
                "Format the column as text and enter the UID again.",
                uid=quoted,
            )
        )
    if stray := _NOT_HEX.search(digits):
        raise BadUid(
            text(
                "The UID “{uid}” contains “{character}”. A UID has only 0 to 9 and A to F.",
                uid=quoted,
                character=stray[0] if stray[0].isprintable() else f"U+{ord(stray[0]):04X}",
            )
        )
    if len(digits) / 2 not in UID_BYTES:
        raise BadUid(
            text(
                "The UID “{uid}” has a length of {length}. "
                "A UID has 8, 14 or 20 hex digits (4, 7 or 10 bytes).",
                uid=quoted,
                length=len(digits),
            )
        )
    return digits.upper()


def is_random(uid: str) -> bool:
    """ISO 14443-3 keeps four bytes that start with 08 for UIDs that are made up at each tap."""
    return len(uid) == 8 and uid.startswith("08")
