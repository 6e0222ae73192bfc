"""Reads the table's lines aloud, one at a time."""

import threading
from collections.abc import Callable
from typing import NamedTuple, NoReturn

from controller.station.aloud import Reading
from sounds.speech import spoken

_BREATH_SECONDS = 0.2


class Speak(NamedTuple):
    """An order for the speaker. With no `wav`, the voice has stopped."""

    wav: bytes = b""
    volume: float = 0.0


class Voice:
    """Run `serve` on its own thread, so that making speech delays no cue and no frame.

    A line that goes before its turn is left out, so the voice never falls behind the game.
    """

    def __init__(self, order: Callable[[Speak], object]) -> None:
        self._order = order
        self._reading: Reading | None = None
        self._read: set[str] = set()
        self._changed = threading.Condition()

    def follow(self, reading: Reading | None) -> None:
        with self._changed:
            self._reading = reading
            self._read &= set(reading.lines if reading else ())
            self._changed.notify()

    def serve(self) -> NoReturn:
        while True:
            with self._changed:
                self._changed.wait_for(self._unread)
            self.read_next()

    def read_next(self) -> None:
        """Returns when the line has been said, or the teacher has switched the voice off."""
        with self._changed:
            reading, line = self._reading, self._unread()
            if reading is None or not line:
                return
            self._read.add(line)
        if speech := spoken(line, reading.language):
            with self._changed:
                if self._reading:
                    self._order(Speak(speech.wav, self._reading.volume))
                self._changed.wait_for(lambda: not self._reading, speech.seconds + _BREATH_SECONDS)
            self._order(Speak())

    def _unread(self) -> str:
        lines = self._reading.lines if self._reading else ()
        return next((line for line in lines if line and line not in self._read), "")
