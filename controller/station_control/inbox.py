"""A queue of work, and the one thread that does it."""

import logging
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from controller.contract import text
from controller.problems import Problem, Unavailable

T = TypeVar("T")
_log = logging.getLogger(__name__)


class Inbox:
    """Runs work in the order of its arrival, and `on_alarm` whenever the alarm is due."""

    def __init__(self, name: str, on_alarm: Callable[[], object]) -> None:
        self._on_alarm = on_alarm
        self._alarm_at = math.inf
        self._waiting: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self._stopped = False
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Finishes the work that is waiting. Later work is refused with `Unavailable`."""
        self.submit(lambda: setattr(self, "_stopped", True))
        self._thread.join()

    def submit(self, work: Callable[[], T]) -> Future[T]:
        """Returns at once, on any thread. The inbox's own thread must not wait for the future."""
        future: Future[T] = Future()
        self._waiting.put((work, future))
        if self._stopped:
            self._refuse_waiting()
        return future

    def set_alarm(self, seconds: float) -> None:
        """Call this on the inbox's own thread. An alarm that is already set for sooner stays."""
        self._alarm_at = min(self._alarm_at, time.monotonic() + seconds)

    def _run(self) -> None:
        while not self._stopped:
            seconds = self._alarm_at - time.monotonic()
            if seconds <= 0:
                self._alarm_at = math.inf
                self._do(self._on_alarm, Future())
                continue
            with suppress(Empty):
                self._do(*self._waiting.get(timeout=None if seconds == math.inf else seconds))
        self._refuse_waiting()

    def _do(self, work: Callable[[], Any], future: Future[Any]) -> None:
        try:
            future.set_result(work())
        except Exception as error:
            if not isinstance(error, Problem):
                _log.exception("Work on the thread %s failed.", self._thread.name)
            future.set_exception(error)

    def _refuse_waiting(self) -> None:
        with suppress(Empty):
            while True:
                _, future = self._waiting.get_nowait()
                future.set_exception(Unavailable(text("The table is shutting down.")))
