"""Draws new pictures on a thread, so that a frame need not wait for them.

pygame lets go of the GIL while it draws an SVG, which is nearly all of the work.
"""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from math import inf

from pygame import Surface

from controller.screen.sprites import SpriteCache

# A hurried frame draws two small pictures itself, or one of 200 by 200.
_PIXELS_A_FRAME = 70_000
_READING_AS_PIXELS = 25_000
_THREAD = ThreadPoolExecutor(1, "pictures")

_Make = Callable[..., Surface]
_Job = tuple[_Make, tuple[Hashable, ...]]


class PictureQueue:
    """Only a hurried frame goes without a picture. It is then `lacking`, and must be redrawn."""

    def __init__(self, cache: SpriteCache) -> None:
        self.lacking = False
        self._cache = cache
        self._allowance = inf
        self._wanted: dict[_Job, int] = {}
        self._started: dict[_Job, Future[Surface]] = {}

    def __del__(self) -> None:
        """Dragging a window's edge makes many queues, and the last must not wait for the others."""
        for started in self._started.values():
            started.cancel()

    def begin(self, hurried: bool) -> None:
        self.lacking, self._wanted = False, {}
        self._allowance = 0 if self._started else _PIXELS_A_FRAME if hurried else inf

    def stop_hurrying(self) -> None:
        """The rest of this frame is drawn whole, unless the thread is at work on it already."""
        if self._allowance:
            self._allowance = inf

    def get(self, pixels: int, make: _Make, *arguments: Hashable) -> Surface | None:
        """None while it is late. One that failed on the thread is tried again here."""
        job, cost = (make, arguments), pixels + _READING_AS_PIXELS
        if (sprite := self._cache.find(job)) is not None:
            return sprite
        if cost < self._allowance:
            self._allowance -= cost
            return self._cache.keep(job, make(*arguments))
        self._wanted[job], self._allowance = pixels, 0
        if (started := self._started.get(job)) and started.done():
            sprite = make(*arguments) if started.exception() else started.result()
            self._cache.keep(job, sprite)
            del self._wanted[job]
        self.lacking |= sprite is None
        return sprite

    def end(self) -> None:
        """Starts on what the frame lacked, smallest first, and forgets what it did not ask for."""
        for job in self._started.keys() - self._wanted.keys():
            self._started.pop(job).cancel()
        for job in sorted(self._wanted, key=self._wanted.__getitem__):
            if job not in self._started:
                self._started[job] = _THREAD.submit(job[0], *job[1])
