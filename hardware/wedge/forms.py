"""The ways in which wedges type a UID.

The same digits can be hex or decimal, so a reader's form is either set, or found from the tags that
are enrolled. A wedge that types only three or four bytes of a longer UID gives a four-byte UID.
"""

import re
from collections.abc import Collection
from typing import get_args

from hardware.config import UidForm
from hardware.uid import UID_BYTES, BadUid, parse_uid
from sentences import text

FORMS: tuple[UidForm, ...] = get_args(UidForm)
SHORTEST = 8

# NXP makes nearly every sticker, and its UIDs start with this.
_USUAL_MAKER = "04"
_WIEGAND = re.compile(r"(\d{3})[,.]?(\d{5})")
# Fewer digits are a slip of a finger on a keyboard, or a line that was cut short.
_DECIMAL = re.compile(r"\d{8,25}")
_FOUR_BYTE_DIGITS = 10


class AmbiguousUid(BadUid):
    """What was typed is a part of more than one enrolled tag's UID."""


def read_typed(typed: str, form: UidForm) -> str | None:
    """The UID as we keep it, or None if what was typed is not of this form."""
    try:
        uid = _bytes(typed.strip(), form)
    except (ValueError, OverflowError):
        return None
    return (uid[::-1] if form.endswith("-reversed") else uid).hex().upper()


def read_any_form(
    typed: str, last: UidForm | None, tags: Collection[str]
) -> tuple[str, UidForm | None]:
    """The UID and, if it is among the enrolled `tags`, its form. Raises `BadUid`.

    `last` is the form that this reader was last seen to use.
    """
    enrolled = _enrolled_readings(typed, last, tags)
    if len(enrolled) > 1:
        raise AmbiguousUid(
            text(
                "The USB reader types only part of a UID, and “{typed}” fits several tags. "
                "Set it to type all 7 bytes, or use another reader.",
                typed=typed,
            )
        )
    if enrolled:
        return enrolled.popitem()
    if uid := _likeliest_reading(typed, last):
        return uid, None
    raise BadUid(text("The USB reader typed “{typed}”, which is no UID. Tap again.", typed=typed))


def _enrolled_readings(
    typed: str, form: UidForm | None, tags: Collection[str]
) -> dict[str, UidForm]:
    """The tags that this can mean, each with the form that says so. `form` is tried first."""
    readings = _readings(typed, form)
    for uid, each in readings.items():
        if uid in tags:
            return {uid: each}
    for part, each in readings.items():
        if fitting := [uid for uid in tags if part in _parts(uid)]:
            return dict.fromkeys(fitting, each)
    return {}


def _likeliest_reading(typed: str, form: UidForm | None) -> str | None:
    if form and (uid := read_typed(typed, form)):
        return uid
    readings = list(_readings(typed, None))
    usual = (uid for uid in readings if uid.startswith(_USUAL_MAKER))
    return next(usual, readings[0] if readings else None)


def _readings(typed: str, first: UidForm | None) -> dict[str, UidForm]:
    readings: dict[str, UidForm] = {}
    for form in sorted(FORMS, key=lambda form: form != first):
        if uid := read_typed(typed, form):
            readings.setdefault(uid, form)
    return readings


def _parts(uid: str) -> tuple[str, ...]:
    """What wedges keep of a UID: four bytes from either end, its first level, or three bytes."""
    return uid[:8], uid[-8:], "88" + uid[:6], "00" + uid[2:8]


def _bytes(typed: str, form: UidForm) -> bytes:
    if form.startswith("hex"):
        return bytes.fromhex(parse_uid(typed))
    if form == "wiegand" and (parts := _WIEGAND.fullmatch(typed)):
        return bytes([0, int(parts[1])]) + int(parts[2]).to_bytes(2)
    if form.startswith("decimal") and _DECIMAL.fullmatch(typed):
        # Some wedges pad with noughts, so the count of digits says only how long it cannot be.
        number, lengths = int(typed), UID_BYTES if len(typed) > _FOUR_BYTE_DIGITS else (4,)
        return number.to_bytes(next((n for n in lengths if number < 256**n), lengths[-1]))
    raise ValueError(typed)
