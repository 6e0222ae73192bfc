"""Runs the real buttons driver on mock pins. Every press bounces."""

from hardware.buttons import GpioButtons
from hardware.config import ButtonsConfig
from hardware.emulated.clock import SkippingClock
from hardware.emulated.pins import Header
from hardware.gpio import Gpio
from hardware.ports import ButtonName

_BOUNCES = 3
_BOUNCE_SECONDS = 0.001


class EmulatedButtons:
    def __init__(self, config: ButtonsConfig) -> None:
        self.clock = SkippingClock()
        header = Header(self.clock)
        self.pins = {
            "previous": header.pin(config.previous),
            "next": header.pin(config.next),
            "ok": header.pin(config.ok),
        }
        self.driver = GpioButtons(config, Gpio(lambda: header))

    def press(self, button: ButtonName) -> bool:
        pin = self.pins[button]
        with self.driver.lock:
            self.driver.poll()
            if pin.broken or pin.when_changed is None:
                return False
            self.clock.sleep(0.1)
            for settle, rebound in (
                (pin.drive_low, pin.drive_high),
                (pin.drive_high, pin.drive_low),
            ):
                for move in (settle, rebound) * _BOUNCES:
                    move()
                    self.clock.sleep(_BOUNCE_SECONDS)
                settle()
                self.clock.sleep(0.05)
        return True

    def set_plugged(self, plugged: bool) -> None:
        """Makes the pins themselves fail, because a cut wire would look like an idle button."""
        with self.driver.lock:
            for pin in self.pins.values():
                pin.broken = not plugged
            self.driver.poll()
