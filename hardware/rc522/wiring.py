"""The wires to an RC522: its SPI bus, and the reset line that all readers share."""

import threading
from typing import TYPE_CHECKING, Protocol

from hardware.clock import DriverClock
from hardware.config import ReaderConfig
from hardware.driver import DeviceFault
from hardware.gpio import Gpio
from hardware.pi import SPI_BUSES
from sentences import text

if TYPE_CHECKING:
    from gpiozero import OutputDevice

# The chip ignores the bus until its crystal has started.
START_UP_SECONDS = 0.05
# A pulse blinds the healthy readers for a moment too, so a missing one may not cause many.
PULSE_EVERY_SECONDS = 30.0
_PULSE_SECONDS = 0.002
_SPI_HERTZ = 1_000_000


class Spi(Protocol):
    """The part of `spidev.SpiDev` that is used once it is open."""

    def xfer2(self, sent: list[int], /) -> list[int]: ...

    def close(self) -> None: ...


def spi_path(config: ReaderConfig) -> str:
    return f"/dev/spidev{config.bus}.{config.chip_select}"


def open_spi(config: ReaderConfig) -> Spi:
    import spidev

    device = spidev.SpiDev()
    try:
        device.open(config.bus, config.chip_select)
    except FileNotFoundError as error:
        raise DeviceFault(
            text(
                "No reader on SPI{bus}: add “{line}” to /boot/firmware/config.txt and reboot.",
                bus=config.bus,
                line=SPI_BUSES[config.bus].boot_line,
            )
        ) from error
    except PermissionError as error:
        raise DeviceFault(
            text(
                "{path} cannot be opened. Add this user to the group {group}, and reboot.",
                path=spi_path(config),
                group="spi",
            )
        ) from error
    device.max_speed_hz = _SPI_HERTZ
    opened: Spi = device
    return opened


class ResetLine:
    """While RST is low, every reader is off."""

    def __init__(self, gpio: Gpio, pin: int, clock: DriverClock) -> None:
        self._gpio = gpio
        self._pin = pin
        self._clock = clock
        self._line: OutputDevice | None = None
        self._pulsed_at: float | None = None
        self._lock = threading.Lock()

    def hold_high(self) -> None:
        """Returns once the readers have had time to start."""
        from gpiozero import OutputDevice

        with self._lock:
            if self._line is None:
                factory = self._gpio.factory()
                self._line = OutputDevice(self._pin, initial_value=True, pin_factory=factory)
                self._clock.sleep(START_UP_SECONDS)

    def pulse(self) -> bool:
        """Restarts every reader, unless that was tried lately. Returns whether it did."""
        with self._lock:
            now = self._clock.monotonic()
            lately = self._pulsed_at is not None and now - self._pulsed_at < PULSE_EVERY_SECONDS
            if self._line is None or lately:
                return False
            self._pulsed_at = now
            self._line.off()
            self._clock.sleep(_PULSE_SECONDS)
            self._line.on()
            self._clock.sleep(START_UP_SECONDS)
            return True

    def close(self) -> None:
        with self._lock:
            line, self._line = self._line, None
        if line is not None:
            line.close()
