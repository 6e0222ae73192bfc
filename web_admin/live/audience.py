"""Tracks the open event streams of each room, and wakes them when it changes."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from controller.contract import text
from controller.rooms.callers import Caller
from web_admin.http.statuses import TooMany

STREAMS_A_PERSON = 4
MOST_ANONYMOUS_STREAMS = 600


class Listener:
    """`woken` is set when there may be something to send; `replaced` ends the stream."""

    def __init__(self, code: str, caller: Caller) -> None:
        self.code = code
        self.caller = caller
        self.woken = asyncio.Event()
        self.replaced: asyncio.Future[None] = asyncio.get_running_loop().create_future()


class Audience:
    """Changed on the event loop only. `wake_soon` and `call_soon` are safe on any thread."""

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._by_room: dict[str, list[Listener]] = {}
        self._by_caller: dict[Caller, list[Listener]] = {}

    @contextmanager
    def listening(self, code: str, caller: Caller) -> Iterator[Listener]:
        self._make_space(caller)
        self._loop = asyncio.get_running_loop()
        listener = Listener(code, caller)
        # Latecomers watch, and share one page. It can be on its way while the seats' are drawn.
        self._by_room.setdefault(code, []).insert(0, listener)
        self._by_caller.setdefault(caller, []).append(listener)
        try:
            yield listener
        finally:
            self._by_room[code].remove(listener)
            self._by_caller[caller].remove(listener)
            if not self._by_room[code]:
                del self._by_room[code]
            if not self._by_caller[caller]:
                del self._by_caller[caller]

    def wake_soon(self, codes: set[str]) -> None:
        if self._loop and any(code in self._by_room for code in codes):
            self._loop.call_soon_threadsafe(self._wake, codes)

    def call_soon(self, code: str, visit: Callable[[Listener], None]) -> None:
        def visit_all() -> None:
            for listener in self._by_room.get(code, ()):
                visit(listener)

        if self._loop and code in self._by_room:
            self._loop.call_soon_threadsafe(visit_all)

    def _wake(self, codes: set[str]) -> None:
        for code in codes:
            for listener in self._by_room.get(code, ()):
                listener.woken.set()

    def _make_space(self, caller: Caller) -> None:
        """Limits streams for each caller, so that nobody can use up another's."""
        others = self._by_caller.get(caller, [])
        if caller.kind == "public" and len(others) >= MOST_ANONYMOUS_STREAMS:
            raise TooMany(text("Too many screens are watching. Close some, then try again."))
        if caller.kind == "person":
            for listener in others[: 1 - STREAMS_A_PERSON]:
                if not listener.replaced.done():
                    listener.replaced.set_result(None)
