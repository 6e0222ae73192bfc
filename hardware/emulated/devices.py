"""Makes the devices of `--hardware emulated`: the real drivers over emulated chips."""

from contextlib import ExitStack
from weakref import WeakSet

from hardware.config import ButtonsConfig, LightsConfig, ReaderConfig
from hardware.emulated.buttons import EmulatedButtons
from hardware.emulated.clock import SkippingClock
from hardware.emulated.lights import EmulatedLights
from hardware.emulated.pins import Header
from hardware.emulated.rc522 import Rc522
from hardware.emulated.readers import EmulatedRc522, EmulatedWedge
from hardware.gpio import Gpio
from hardware.pi import GPIO_PINS
from hardware.ports import Buttons, Lights, Reader
from hardware.rc522.wiring import ResetLine
from hardware.simulated import SimulatedButtons, SimulatedLights, SimulatedReader
from hardware.virtual import VirtualDevices


class EmulatedDevices:
    def __init__(self, reset_pin: int) -> None:
        self._clock = SkippingClock()
        self._chips: WeakSet[Rc522] = WeakSet()
        self._opened = ExitStack()
        header = Header(self._clock)
        # A wrong pin takes down the configured readers, but a temporary one must still work.
        pin = reset_pin if reset_pin in GPIO_PINS else GPIO_PINS[-1]
        header.pin(pin).followers.append(self._reset_moved)
        self._reset = ResetLine(Gpio(lambda: header), pin, self._clock)
        self._opened.callback(self._reset.close)

    def reader(self, config: ReaderConfig) -> tuple[Reader, SimulatedReader]:
        if config.kind == "wedge":
            wedge = EmulatedWedge(config, SkippingClock())
            return wedge.driver, wedge
        if config.kind == "pcsc":
            # There is no chip to emulate: all of such a reader is behind pcscd.
            return VirtualDevices().reader(config)
        rc522 = EmulatedRc522(config, self._reset, self._clock)
        self._chips.add(rc522.chip)
        return rc522.driver, rc522

    def lights(self, config: LightsConfig) -> tuple[Lights, SimulatedLights]:
        lights = EmulatedLights(config)
        self._opened.callback(lights.strip.dispose)
        return lights.driver, lights

    def buttons(self, config: ButtonsConfig) -> tuple[Buttons, SimulatedButtons]:
        buttons = EmulatedButtons(config)
        return buttons.driver, buttons

    def close(self) -> None:
        self._opened.close()

    def _reset_moved(self, high: bool) -> None:
        for chip in list(self._chips):
            chip.set_reset_pin(high)
