"""What waits to go to the child. Putting something in never blocks, and it never grows."""

import time
from collections import deque
from threading import Condition

from controller.screen import wire
from controller.screen.showing import Showing
from controller.station.display import Display, Idle

_MOST_WAITING_CUES = 16


class Outbox:
    def __init__(self) -> None:
        self.showing = Showing(Display(Idle()))
        self._changed = Condition()
        self._cues: deque[wire.PlaySound] = deque(maxlen=_MOST_WAITING_CUES)
        self._choice: wire.Choose | None = None
        self._open = False
        self._shown: Showing | None = None
        self._asked = 0
        self._passed_on = 0

    def show(self, display: Display) -> None:
        with self._changed:
            self.showing = self.showing.then(display, time.monotonic())
            self._changed.notify()

    def play(self, cue: str, volume: float) -> None:
        with self._changed:
            self._cues.append(wire.PlaySound(cue, volume, time.monotonic()))
            self._changed.notify()

    def choose(self, output: str) -> None:
        with self._changed:
            self._choice = wire.Choose(output)
            self._changed.notify()

    def photograph(self) -> int:
        """Asks for a picture of all that was shown so far, and gives the request's number."""
        with self._changed:
            self._asked += 1
            self._changed.notify()
            return self._asked

    def open(self, answered: int) -> None:
        """For a new child, which has seen no display and owes every picture after `answered`."""
        with self._changed:
            self._open, self._shown, self._passed_on = True, None, answered

    def shut(self) -> None:
        with self._changed:
            self._open = False
            self._changed.notify_all()

    def take(self) -> list[wire.Order]:
        """Waits for orders. There are none once the outbox is shut."""
        with self._changed:
            while self._open:
                if orders := self._gather():
                    return orders
                self._changed.wait()
            return []

    def _gather(self) -> list[wire.Order]:
        orders: list[wire.Order] = [self._choice, *self._cues] if self._choice else [*self._cues]
        self._choice = None
        self._cues.clear()
        if self._shown is not self.showing:
            orders.append(wire.ShowDisplay(self.showing))
        if self._passed_on < self._asked:
            orders.append(wire.Photograph(self._asked))
        self._shown, self._passed_on = self.showing, self._asked
        return orders
