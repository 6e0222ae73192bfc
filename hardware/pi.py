"""Facts about Raspberry Pi boards: which one this is, and what its pins can do."""

from pathlib import Path
from typing import NamedTuple

from hardware.config import LightsBackend, LightsConfig

GPIO_PINS = range(2, 28)

LED_SPI_PIN = 10
LED_PWM_PINS = (12, 13, 18, 19)
LED_PCM_PIN = 21
WS281X_PINS = (LED_SPI_PIN, *LED_PWM_PINS, LED_PCM_PIN)


class SpiBus(NamedTuple):
    """`boot_line` turns the bus on in config.txt, and gives all its pins to the kernel."""

    mosi: int
    miso: int
    clock: int
    chip_selects: tuple[int, ...]
    boot_line: str

    @property
    def pins(self) -> tuple[int, ...]:
        return (self.mosi, self.miso, self.clock, *self.chip_selects)


SPI_BUSES = {
    0: SpiBus(10, 9, 11, (8, 7), "dtparam=spi=on"),
    1: SpiBus(20, 19, 21, (18, 17, 16), "dtoverlay=spi1-3cs"),
    5: SpiBus(14, 13, 15, (12, 26), "dtoverlay=spi5-2cs"),
}


class Model(NamedTuple):
    """`generation` follows the chip, so a Pi 400 is a 4. Anything older counts as a 3."""

    name: str
    generation: int


def find_model(root: Path = Path("/")) -> Model | None:
    """The Pi that this is, or None on any other computer."""
    tree = root / "proc/device-tree"
    try:
        name = (tree / "model").read_text("ascii", "replace").strip("\0\n")
        chips = (tree / "compatible").read_bytes()
    except OSError:
        return None
    if not name.startswith("Raspberry Pi"):
        return None
    return Model(name, 5 if b"bcm2712" in chips else 4 if b"bcm2711" in chips else 3)


def lights_backend(config: LightsConfig, model: Model | None) -> LightsBackend:
    """The LED backend to use, with `auto` resolved for this model."""
    if config.backend != "auto":
        return config.backend
    return "pi5" if model and model.generation >= 5 else "ws281x"


def pi5_lights_boot_line(config: LightsConfig) -> str:
    return f"dtoverlay=ws2812-pio,gpio={config.pin},num_leds={config.count}"
