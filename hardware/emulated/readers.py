"""Runs the real reader drivers over emulated devices, and taps cards on them."""

from hardware.clock import DriverClock
from hardware.config import ReaderConfig
from hardware.emulated.keyboard import Wedge
from hardware.emulated.rc522 import Rc522
from hardware.rc522.presence import LIFTED_AFTER_MISSES
from hardware.rc522.reader import Rc522Reader
from hardware.rc522.wiring import ResetLine
from hardware.wedge.lines import REPEAT_SECONDS
from hardware.wedge.reader import WedgeReader


class EmulatedRc522:
    def __init__(self, config: ReaderConfig, reset: ResetLine, clock: DriverClock) -> None:
        self.chip = Rc522(clock)
        self.driver = Rc522Reader(config, lambda: self.chip, reset, clock)

    def tap(self, uid: str) -> bool:
        """The card stays for one poll, and the reader is then polled until it counts as lifted."""
        with self.driver.lock:
            self.chip.field.place(uid)
            self.driver.poll()
            read = uid in self.driver.resting
            self.chip.field.lift(uid)
            for _ in range(LIFTED_AFTER_MISSES):
                self.driver.poll()
        return read

    def set_plugged(self, plugged: bool) -> None:
        with self.driver.lock:
            self.chip.fault = None if plugged else "bus-low"
            self.chip.brown_out()
            self.driver.poll()


class EmulatedWedge:
    def __init__(self, config: ReaderConfig, clock: DriverClock) -> None:
        self.wedge = Wedge(config.device, config.uid_form, clock)
        self.driver = WedgeReader(config, self.wedge.keyboards, clock)
        self._clock = clock

    def tap(self, uid: str) -> bool:
        with self.driver.lock:
            self.driver.poll()
            self._clock.sleep(2 * REPEAT_SECONDS)
            typed = self.wedge.read_tag(uid)
            self.driver.poll()
        return typed

    def set_plugged(self, plugged: bool) -> None:
        with self.driver.lock:
            self.wedge.plugged = plugged
            self.driver.poll()
