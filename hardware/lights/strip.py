"""Sends frames to any LED output. Only the newest is sent, and the caller never waits."""

import threading
from collections.abc import Sequence
from typing import Protocol

from hardware.config import LightsConfig
from hardware.driver import RETRY_SECONDS, Driver
from hardware.lights.frames import Dimmer
from hardware.ports import Health, Rgb
from hardware.problems import LIGHTS
from sentences import Text

# WLED goes back to its own effects after 2.5 s of silence, and a strip that lost power is blank.
RESEND_SECONDS = 1.0


class Output(Protocol):
    """A way of reaching the LEDs. Any method may raise, and is then followed by `close`."""

    def open(self) -> Text:
        """Returns a sentence that says what was found."""

    def send(self, levels: bytes) -> None:
        """Red, green and blue for each LED, as bright as they are to shine."""

    def close(self) -> None: ...


class StripLights(Driver):
    """It starts at once, with a dark frame."""

    def __init__(self, config: LightsConfig, output: Output) -> None:
        super().__init__(LIGHTS)
        self._dimmer = Dimmer(config)
        self._output = output
        self._found: Text | None = None
        self._frame: tuple[Rgb, ...] = ()
        self._changed = threading.Event()
        self._thread.start()

    def show(self, frame: Sequence[Rgb]) -> None:
        self._frame = tuple(frame)
        self._changed.set()

    def _poll(self) -> Health:
        if self._found is None:
            self._found = self._output.open()
        self._output.send(self._dimmer.levels(self._frame))
        return Health.up(self._found)

    def _wait(self) -> None:
        if self._found is None:
            self._closing.wait(RETRY_SECONDS)
        else:
            self._changed.wait(RESEND_SECONDS)
        self._changed.clear()

    def _wake(self) -> None:
        self._changed.set()

    def _release(self) -> None:
        was_open, self._found = self._found is not None, None
        try:
            if was_open and self._closing.is_set():
                self._output.send(self._dimmer.levels(()))
        finally:
            self._output.close()
