"""Tracks which people are online, by their open event streams."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from controller.rooms.records import Person


class Presence:
    def __init__(self) -> None:
        self._streams: Counter[str] = Counter()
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

    def everybody(self) -> frozenset[str]:
        with self._lock:
            return frozenset(self._streams)

    def anybody(self) -> bool:
        return bool(self._streams)

    def is_offline(self, person: Person) -> bool:
        """Somebody on a shared tablet has no stream between their turns, so is never counted."""
        return not (person.device or person.key in self._streams)
