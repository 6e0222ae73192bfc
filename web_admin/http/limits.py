"""Rate limits for joining, guessing passwords and other requests."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from math import ceil

from controller.contract import ntext
from web_admin.http.statuses import TooMany

_MOST_CALLERS = 2000


class RateLimit:
    """A token bucket for each key, on the monotonic clock, since a Pi's date jumps."""

    def __init__(
        self, burst: int, a_second: float, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst = burst
        self._a_second = a_second
        self._now = now
        self._buckets: OrderedDict[object, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def spend(self, key: object = None) -> None:
        """Raises `TooMany`, and spends nothing, when the bucket is empty."""
        with self._lock:
            now = self._now()
            left, then = self._buckets.get(key, (self._burst, now))
            left = min(self._burst, left + (now - then) * self._a_second)
            if left < 1:
                raise _too_many(ceil((1 - left) / self._a_second))
            self._buckets[key] = (left - 1, now)
            self._buckets.move_to_end(key)
            if len(self._buckets) > _MOST_CALLERS:
                self._buckets.popitem(last=False)

    def check(self, key: object = None) -> None:
        """Raises `TooMany` when the bucket is empty, and spends nothing."""
        self.spend(key)
        self.refund(key)

    def refund(self, key: object = None) -> None:
        with self._lock:
            if key in self._buckets:
                left, then = self._buckets[key]
                self._buckets[key] = (left + 1, then)


class PasswordTries:
    """A browser's first few tries do not wait on other people's, so staff are not locked out."""

    def __init__(self) -> None:
        self._by_browser = RateLimit(burst=5, a_second=1 / 10)
        self._first_by_browser = RateLimit(burst=2, a_second=1 / 600)
        self._first_by_address = RateLimit(burst=80, a_second=1 / 10)
        self._later_by_all = RateLimit(burst=10, a_second=1)

    def spend(self, address: str | None, browser: str) -> None:
        self._by_browser.spend((address, browser))
        try:
            self._first_by_browser.spend((address, browser))
            self._first_by_address.spend(address)
        except TooMany:
            self._later_by_all.spend()

    def refund(self, address: str | None, browser: str) -> None:
        """For a password that was right."""
        self._by_browser.refund((address, browser))
        self._first_by_browser.refund((address, browser))


class Limits:
    """The limits that the routes share."""

    def __init__(self) -> None:
        # A whole school may share one address, and arrive together.
        self.joins_by_address = RateLimit(burst=400, a_second=20)
        self.studies_by_address = RateLimit(burst=60, a_second=3)
        self.passwords = PasswordTries()
        self.lesson_moves_by_pupil = RateLimit(burst=50, a_second=50)
        self.settings_by_pupil = RateLimit(burst=30, a_second=1)
        self.pins_by_pupil = RateLimit(burst=3, a_second=1 / 15)


def _too_many(seconds: int) -> TooMany:
    problem = TooMany(
        ntext(
            "That is too many tries. Wait {n} second, then try again.",
            "That is too many tries. Wait {n} seconds, then try again.",
            seconds,
        )
    )
    problem.retry_seconds = seconds
    return problem
