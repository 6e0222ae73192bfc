"""The real lights driver over an emulated strip. `auto` emulates a Pi 4."""

from hardware.config import LightsConfig
from hardware.emulated.strips import PioStrip, SpiStrip, WledStrip
from hardware.lights.strip import StripLights
from hardware.ports import Rgb


class EmulatedLights:
    def __init__(self, config: LightsConfig) -> None:
        self.strip: SpiStrip | PioStrip | WledStrip
        match config.backend:
            case "wled":
                self.strip = WledStrip(config)
            case "pi5":
                self.strip = PioStrip(config)
            case _:
                self.strip = SpiStrip(config)
        self.driver = StripLights(config, self.strip.output)

    @property
    def frame(self) -> tuple[Rgb, ...]:
        """What the LEDs show once the driver has sent the newest frame."""
        with self.driver.lock:
            self.driver.poll()
            levels = self.strip.levels()
        return tuple(zip(levels[::3], levels[1::3], levels[2::3], strict=True))

    def set_plugged(self, plugged: bool) -> None:
        with self.driver.lock:
            self.strip.set_plugged(plugged)
            # A refusal from the network shows only on the send after the one that caused it.
            self.driver.poll()
            self.driver.poll()
