"""Today's date, on a machine that may not know it. The system's own clock is never set."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import msgspec

from controller.contract import Frozen
from controller.store.errors import CannotSave
from controller.store.values import Values

DAY = 86_400
TRUSTED_DATE = "trusted-date"
"""The name of the stored value that holds the latest date which erasing trusts."""
_STORED_AS = "calendar"
_CLOSE_ENOUGH_SECONDS = 120
_SYNCHRONISED = Path("/run/systemd/timesync/synchronized")


class _Correction(Frozen, frozen=True):
    seconds: float = 0.0
    zone: str = ""


class Calendar:
    """Without network time, it corrects the machine's date by that of the last staff browser."""

    def __init__(
        self,
        values: Values,
        system_time: Callable[[], float] = time.time,
        has_network_time: Callable[[], bool] = _SYNCHRONISED.exists,
    ) -> None:
        self.has_network_time = has_network_time
        self._values = values
        self._system_time = system_time
        self._correction = msgspec.convert(values.get(_STORED_AS) or {}, _Correction)

    def now(self) -> float:
        """Unix time."""
        return self.corrected(self._system_time())

    def corrected(self, system_moment: float) -> float:
        """A moment on the machine's own clock, such as a file's, as Unix time."""
        return system_moment + (0 if self.has_network_time() else self._correction.seconds)

    def today(self) -> str:
        """The local date in ISO form, for the name of a file."""
        return self.local(self.now()).date().isoformat()

    def local(self, moment: float) -> datetime:
        """The moment in the time zone of the staff's browser, since a Pi's own is seldom set."""
        return datetime.fromtimestamp(moment, _zone_named(self._correction.zone))

    def learn(self, browser_time: float, zone: str) -> None:
        """Takes the date and zone from a browser. It writes only if the correction changes."""
        known = self._correction
        behind = 0.0 if self.has_network_time() else browser_time - self._system_time()
        learnt = _Correction(
            known.seconds if abs(behind - known.seconds) < _CLOSE_ENOUGH_SECONDS else behind,
            zone if _zone_named(zone) else known.zone,
        )
        if learnt != known:
            self._correction = learnt
            with suppress(CannotSave):
                self._values.put({_STORED_AS: learnt})


def carry_dates_over(present: Values, restored: Values) -> None:
    """A restore does not turn the clock back. The correction belongs to this machine's clock."""
    restored.put({_STORED_AS: present.get(_STORED_AS) or {}})
    if known := [date for values in (present, restored) if (date := values.get(TRUSTED_DATE))]:
        restored.put({TRUSTED_DATE: max(known, key=lambda date: date["latest"])})


def _zone_named(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (KeyError, OSError, ValueError):
        return None
