"""Tracks which people are online, by their open event streams and their pages' polls."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from controller.rooms.records import Person

_POLL_COUNTS_SECONDS = 5


class Presence:
    def __init__(self) -> None:
        self._streams: Counter[str] = Counter()
        self._polled_at: dict[str, float] = {}
        self._lock = threading.Lock()

    @contextmanager
    def online(self, key: str) -> Iterator[None]:
        """Held for as long as a stream of the person with this key is open."""
        with self._lock:
            self._streams += Counter([key])
        try:
            yield
        finally:
            with self._lock:
                self._streams -= Counter([key])

    def heard_from(self, key: str) -> None:
        """For a page that polls, and so has no stream."""
        with self._lock:
            self._polled_at = {**self._polling(), key: time.monotonic()}

    def anybody(self) -> bool:
        return bool(self._streams or self._polling())

    def is_offline(self, person: Person) -> bool:
        """Somebody on a shared tablet has no stream between their turns, so is never counted."""
        return not (person.device or person.key in self._streams or person.key in self._polling())

    def _polling(self) -> dict[str, float]:
        since = time.monotonic() - _POLL_COUNTS_SECONDS
        return {key: at for key, at in self._polled_at.items() if at > since}
