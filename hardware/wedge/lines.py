"""Gathers key presses into the lines that a wedge types."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from hardware.clock import DriverClock
from hardware.wedge.keyboards import ENTER, Keyboard, characters

# Wedges never report a removal, and some type a resting card again and again.
REPEAT_SECONDS = 1.5
# Some send no Enter. They all type far faster than this.
END_OF_LINE_SECONDS = 0.25
_LONGEST_LINE = 64
_EV_KEY = 1
_KEY_UP, _KEY_DOWN = 0, 1


class TypedLine(NamedTuple):
    """An empty one is a key by itself, such as an arrow. `gap` is the usual time between keys.

    `at` is the kernel's time, so that a wait for the listener does not turn a repeat into a tap.
    """

    typed: str
    at: float
    gap: float = 0.0


class TypedLines:
    """`held` are the keys that are down."""

    def __init__(self, keyboard: Keyboard, clock: DriverClock) -> None:
        self.keyboard = keyboard
        self.held: set[int] = set()
        self._clock = clock
        self._keys: list[tuple[str, float]] = []
        self._heard_at = 0.0
        self._pressed_at = float("-inf")
        self._last: tuple[str, float] = ("", 0.0)

    def read(self) -> list[TypedLine]:
        """Returns the lines that have ended since the last call. Raises `OSError` if unplugged."""
        lines: list[TypedLine] = []
        try:
            while events := list(self.keyboard.read()):
                for event in events:
                    if event.type == _EV_KEY and event.value == _KEY_DOWN:
                        lines += self._press(event.code, event.timestamp())
                    elif event.type == _EV_KEY and event.value == _KEY_UP:
                        self.held.discard(event.code)
        except BlockingIOError:
            pass
        if self._clock.monotonic() - self._heard_at >= END_OF_LINE_SECONDS:
            lines += self._end()
        return lines

    def is_fresh(self, uid: str, line: TypedLine) -> bool:
        """Whether this is a new tap, and not a resting card typed again."""
        (last, last_at), self._last = self._last, (uid, line.at)
        return uid != last or abs(line.at - last_at) >= REPEAT_SECONDS

    def _press(self, code: int, at: float) -> Iterator[TypedLine]:
        self.held.add(code)
        character = characters().get(code)
        if character is None:
            return
        alone = abs(at - self._pressed_at) >= END_OF_LINE_SECONDS and not self._keys
        self._pressed_at, self._heard_at = at, self._clock.monotonic()
        if character not in (ENTER, ""):
            self._keys = [*self._keys, (character, at)][:_LONGEST_LINE]
        elif alone:
            yield TypedLine("", at)
        elif character == ENTER:
            yield from self._end()

    def _end(self) -> Iterator[TypedLine]:
        keys, self._keys = self._keys, []
        if keys:
            gaps = [after - before for (_, before), (_, after) in pairwise(keys)]
            yield TypedLine("".join(key for key, _ in keys), keys[-1][1], median(gaps or [0.0]))
