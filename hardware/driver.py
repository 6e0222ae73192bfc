"""The base of every real driver: a thread that polls and retries, and a health report."""

import logging
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from hardware.errors import ExplainedError
from hardware.ports import Health
from sentences import Text, text

RETRY_SECONDS = 1.0
_CLOSE_SECONDS = 5.0

_log = logging.getLogger(__name__)
_Heard = TypeVar("_Heard")


class DeviceFault(ExplainedError):
    """A device is down. The message gives the cause and the cure."""


class Driver(ABC):
    """Polls one device on its own thread. Holding `lock` pauses that thread."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.lock = threading.RLock()
        self.has_worked = False
        self._health = Health.up(text("Starting."))
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name=f"device-{name}", daemon=True)

    def health(self) -> Health:
        return self._health

    def poll(self) -> None:
        """Polls the device once, on the calling thread."""
        with self.lock:
            if self._closing.is_set():
                return
            try:
                self._report(self._poll())
                self.has_worked = True
            except DeviceFault as fault:
                self._fail(fault.message)
            except Exception as error:
                # The device libraries raise many kinds of error, and none may stop a game.
                self._fail(
                    text(
                        "It failed with “{error}”. Check its wiring, then run the self-test.",
                        error=str(error) or type(error).__name__,
                    )
                )

    def close(self) -> None:
        self._closing.set()
        self._wake()
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join(_CLOSE_SECONDS)
        if self.lock.acquire(timeout=_CLOSE_SECONDS):
            try:
                self._release_quietly()
            finally:
                self.lock.release()

    @abstractmethod
    def _poll(self) -> Health:
        """Opens the device if need be, and polls it. If this raises, the device is closed."""

    @abstractmethod
    def _release(self) -> None:
        """Closes the device, so that the next poll opens it again."""

    def _wait(self) -> None:
        """Waits until the next poll is due."""
        self._closing.wait(RETRY_SECONDS)

    def _wake(self) -> None:  # noqa: B027
        """Interrupts a `_wait` that does not watch `_closing`."""

    def _notify(self, listener: Callable[[_Heard], None] | None, heard: _Heard) -> None:
        """Calls the listener. An error there is logged, and does not mark the device as down."""
        try:
            if listener:
                listener(heard)
        except Exception:
            _log.exception("The listener to %s failed", self.name)

    def _run(self) -> None:
        while not self._closing.is_set():
            self.poll()
            self._wait()

    def _fail(self, message: Text) -> None:
        self._release_quietly()
        self._report(Health.down(message))

    def _release_quietly(self) -> None:
        # A device that has failed may well fail to close too.
        with suppress(Exception):
            self._release()

    def _report(self, health: Health) -> None:
        # Logging only the changes keeps a missing device from wearing out the SD card.
        if health.ok != self._health.ok:
            _log.log(
                logging.INFO if health.ok else logging.WARNING, "%s: %s", self.name, health.detail
            )
        self._health = health
