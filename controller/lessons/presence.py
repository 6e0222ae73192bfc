"""Whose phone has a live event stream."""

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

    def is_offline(self, person: Person) -> bool:
        """Somebody on a shared tablet has no stream between their turns, so is never counted."""
        return not person.device and person.key not in self._streams
