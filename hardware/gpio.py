"""The Pi's GPIO pins, through gpiozero. It loads on first use, off the daemon's start-up path."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from hardware.driver import DeviceFault
from sentences import text

if TYPE_CHECKING:
    from gpiozero import Factory

_HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm")


class Gpio:
    """One pin factory for a whole rig, opened when a driver first needs it."""

    def __init__(self, open_factory: Callable[[], "Factory"]) -> None:
        self._open_factory = open_factory
        self._factory: Factory | None = None
        self._lock = threading.Lock()

    def factory(self) -> "Factory":
        with self._lock:
            if self._factory is None:
                self._factory = self._open_factory()
            return self._factory

    def close(self) -> None:
        with self._lock:
            factory, self._factory = self._factory, None
        if factory is not None:
            factory.close()


def open_header(devices: Path = Path("/dev")) -> "Factory":
    """Always lgpio: left to itself, gpiozero falls back to a library that fails on a Pi 5."""
    try:
        from gpiozero.pins.lgpio import LGPIOFactory
    except ImportError as error:
        raise DeviceFault(
            text("The GPIO library is missing. Run “sudo apt install python3-lgpio”.")
        ) from error
    except OSError as error:
        raise DeviceFault(
            text(
                "The GPIO library cannot start here. Run cybertable from a folder you can write to."
            )
        ) from error
    return LGPIOFactory(chip=header_chip(devices))


def header_chip(devices: Path) -> int:
    """The chip's number differs between models and kernels, so it is found by its label."""
    import lgpio

    for path in sorted(devices.glob("gpiochip[0-9]*")):
        number = int(path.name.removeprefix("gpiochip"))
        with suppress(lgpio.error):
            handle = lgpio.gpiochip_open(number)
            try:
                *_, label = lgpio.gpio_get_chip_info(handle)
            finally:
                lgpio.gpiochip_close(handle)
            if label.startswith(_HEADER_LABELS):
                return number
    raise DeviceFault(
        text("The GPIO pins cannot be opened. Add this user to the group gpio, and reboot.")
    )
