"""Timing for animations. Each one asks for its next frame, so a still screen is not redrawn."""

from collections.abc import Hashable
from math import cos, inf, pi, sin, tau
from typing import NamedTuple

FRAME_SECONDS = 1 / 30
_QUICKEST_PULSE_SECONDS = 0.5


class _Change(NamedTuple):
    value: object
    at: float
    before: object


class Motion:
    """Remembers when the values that a scene names last changed.

    What is already there when a scene opens counts as old, so connecting replays nothing.
    With `settled`, for a single picture, or `calm`, all movement has already ended.
    """

    def __init__(self, settled: bool = False) -> None:
        self.settled = settled
        self.calm = False
        self.now = 0.0
        self.next_frame = inf
        self._arrived = self._opened = 0.0
        self._scene: Hashable = None
        self._opening = True
        self._known: dict[Hashable, _Change] = {}
        self._seen: dict[Hashable, _Change] = {}

    def begin(self, scene: Hashable, now: float, arrived: float, calm: bool) -> None:
        """Starts a frame of a scene whose latest news came at `arrived`."""
        self._opening = scene != self._scene
        self._opened = now if self._opening else self._opened
        self._known, self._seen = {} if self._opening else self._seen, {}
        self._scene, self._arrived = scene, arrived
        self.now, self.calm, self.next_frame = now, calm, inf

    @property
    def moving(self) -> bool:
        return not (self.calm or self.settled)

    @property
    def age(self) -> float:
        """Seconds since the view arrived."""
        return self.now - self._arrived

    @property
    def scene_age(self) -> float:
        """Seconds since the scene was first drawn, however many views have come since."""
        return self.now - self._opened

    def again(self, seconds: float = FRAME_SECONDS) -> None:
        """Asks for another frame, this soon at the latest."""
        self.next_frame = min(self.next_frame, self.now + seconds)

    def since(self, key: Hashable, value: object = None) -> float:
        """Seconds since `key` appeared or took this value; infinite if it has always had it."""
        return self.now - self._change(key, value).at

    def recent(self, key: Hashable, value: object, seconds: float) -> bool:
        """True for so long after a change, in calm mode too: for showing something a while."""
        left = seconds - self.since(key, value)
        if left > 0:
            self.again(left)
        return left > 0

    def ease(self, key: Hashable, value: object, seconds: float = 0.4, delay: float = 0) -> float:
        """Runs from 0 to 1 after each change, quickly at first, and then stays at 1."""
        done = (self.since(key, value) - delay) / seconds
        if done >= 1 or not self.moving:
            return 1.0
        self.again()
        return 1 - (1 - max(0.0, done)) ** 3

    def glide(self, key: Hashable, target: float, seconds: float = 0.5) -> float:
        """A number that slides to each new target: a score, or one coordinate of a pawn."""
        before = self._change(key, target).before
        if not isinstance(before, int | float):
            return target
        return target + (before - target) * (1 - self.ease(key, target, seconds))

    def progress(self, key: Hashable, value: object, seconds: float, delay: float = 0) -> float:
        """Runs evenly from 0 to 1 after each change, and then stays at 1."""
        done = (self.since(key, value) - delay) / seconds
        if done >= 1 or not self.moving:
            return 1.0
        self.again()
        return max(0.0, done)

    def pop(self, key: Hashable, value: object = None, delay: float = 0) -> float:
        """A scale that springs from 0 to a little over 1 after each change, and settles at 1."""
        left = self.progress(key, value, 0.45, delay) - 1
        return max(0.0, 1 + 3.2 * left**3 + 2.2 * left**2)

    def shake(self, key: Hashable, value: object, reach: float = 14, delay: float = 0) -> float:
        """A distance or an angle that swings either way after each change, and dies down to 0."""
        done = self.progress(key, value, 0.7, delay)
        return reach * (1 - done) * sin(2 * tau * done)

    def fly(
        self,
        key: Hashable,
        value: object,
        start: tuple[float, float],
        end: tuple[float, float],
        seconds: float = 0.6,
        lift: float = 80,
    ) -> tuple[float, float]:
        """A point that is thrown from `start` after each change, and then stays at `end`."""
        done = self.ease(key, value, seconds)
        x, y = (a + (b - a) * done for a, b in zip(start, end, strict=True))
        return end if done == 1 else (x, y - lift * sin(pi * done))

    def pulse(self, seconds: float = 1.6) -> float:
        """Swings between 1 and 0, at most twice a second. It keeps the screen drawing."""
        if not self.moving:
            return 1.0
        self.again()
        return 0.5 + 0.5 * cos(tau * self.now / max(seconds, _QUICKEST_PULSE_SECONDS))

    def _change(self, key: Hashable, value: object) -> _Change:
        change = self._seen.get(key) or self._known.get(key)
        if change is None:
            change = _Change(value, -inf if self._opening else self._arrived, None)
        elif change.value != value:
            change = _Change(value, self._arrived, change.value)
        self._seen[key] = change
        return change
