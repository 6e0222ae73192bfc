"""gpiozero's mock pins, which can drive an emulated chip and time their edges."""

import errno
import os
from collections.abc import Callable
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPin

from hardware.clock import DriverClock


class WiredPin(MockPin):  # type: ignore[misc]
    def __init__(self, factory: "Header", info: Any) -> None:
        self.broken = False
        self.followers: list[Callable[[bool], None]] = []
        super().__init__(factory, info)

    def _get_state(self) -> bool:
        if self.broken:
            raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
        return bool(super()._get_state())

    def _change_state(self, value: bool) -> bool:
        changed: bool = super()._change_state(value)
        # The mock's history would grow for as long as the daemon ran.
        self.clear_states()
        self._last_change = self.factory.ticks()
        for follower in list(self.followers):
            follower(value)
        return changed


class Header(MockFactory):  # type: ignore[misc]
    def __init__(self, clock: DriverClock) -> None:
        super().__init__(revision="c03111", pin_class=WiredPin)
        self.ticks = clock.monotonic
