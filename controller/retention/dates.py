"""The date that erasing goes by, on a machine whose own date may be wrong.

A record's age is this date less the date of its last use. A leap forwards is trusted only once a
later start confirms it. After a leap backwards, the days are counted on from the latest trusted
date.
"""

from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from controller.contract import Frozen
from controller.setup.calendar import DAY, TRUSTED_DATE
from controller.store.errors import CannotSave
from controller.store.folder import Store

LEAP_DAYS = 21
_LEAP = LEAP_DAYS * DAY
_SAVED_EVERY_SECONDS = 3600


class _Known(Frozen, frozen=True):
    """`behind` is added to a date that has leapt back. `leap` is a date not yet trusted."""

    latest: float
    behind: float = 0.0
    leap: float | None = None


class TrustedDate:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now
        stored = msgspec.convert(store.values.get(TRUSTED_DATE), _Known | None)
        dates = store.personal.dates()
        self._saved = stored
        self._known = stored or _Known(dates.newest if dates else now())
        leap = self._known.leap
        if leap is not None and self._looked()[1] >= leap:
            self._known = replace(self._known, latest=leap, leap=None)

    @property
    def leap_days(self) -> int | None:
        """How far the date has leapt, while erasing waits."""
        known = self._looked()[0]
        return None if known.leap is None else int((known.leap - known.latest) // DAY)

    def for_stamping(self) -> float:
        """The date to put on what is used now. A slow clock never makes it earlier."""
        known, today = self._looked()
        return max(known.latest, known.leap or 0, today)

    def for_erasing(self) -> float:
        known, today = self._looked()
        return min(known.latest, today)

    def look(self, *, trusting: bool = False) -> None:
        """Takes note of today's date. With `trusting`, a leap is accepted."""
        known, saved = self._looked()[0], self._saved
        if trusting and known.leap is not None:
            known = replace(known, latest=known.leap, leap=None)
        self._known = known
        if saved is None or _differ(known, saved):
            with suppress(CannotSave), self._store.database.unnoticed():
                self._store.values.put({TRUSTED_DATE: known})
                self._saved = known

    def _looked(self) -> tuple[_Known, float]:
        """What is known once today's date is taken in, and that date."""
        known, now = self._known, self._now()
        if now >= known.latest - _LEAP:
            behind = 0.0
        elif now + known.behind < known.latest - _LEAP:
            behind = known.latest - now
        else:
            behind = known.behind
        today = now + behind
        if today > known.latest + _LEAP:
            return _Known(known.latest, behind, today), today
        return _Known(max(known.latest, today), behind, known.leap if behind else None), today


def _differ(one: _Known, other: _Known) -> bool:
    moved = abs(one.latest - other.latest) + abs((one.leap or 0) - (other.leap or 0))
    return moved >= _SAVED_EVERY_SECONDS or one.behind != other.behind
