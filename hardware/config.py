"""How a table is wired. The defaults are the reference build of docs/hardware.md.

Ranges are checked by `hardware.problems` and not on loading, so that a wrong pin takes down one
device and leaves the rest of the settings readable. Pins are GPIO numbers, not header positions.
"""

from typing import Literal

from msgspec import Struct

ReaderKind = Literal["rc522", "wedge", "pcsc"]
UidForm = Literal["hex", "hex-reversed", "decimal", "decimal-reversed", "wiegand"]
LightsBackend = Literal["auto", "ws281x", "pi5", "wled", "none"]
ColourOrder = Literal["GRB", "RGB", "BRG", "RBG", "GBR", "BGR"]

# How much an RC522 can amplify a tag's answer, in decibels, and the chip's code for each.
RC522_GAINS = {18: 0, 23: 1, 33: 4, 38: 5, 43: 6, 48: 7}


class ReaderConfig(Struct, frozen=True, forbid_unknown_fields=True):
    """`place` is the board point that the reader is fixed under, if any.

    An RC522 is found by `bus` and `chip_select`. A wedge (a USB reader that types) is found by
    `device`: its USB id, such as `ffff:0035`, its name, or its USB socket as Linux names it.
    A PC/SC reader's `device` is any part of its name, or empty for every such reader.
    """

    name: str = "reader"
    kind: ReaderKind = "rc522"
    place: str | None = None
    bus: int = 1
    chip_select: int = 0
    device: str = ""
    uid_form: UidForm = "hex"
    gain: int = 33


class LightsConfig(Struct, frozen=True, forbid_unknown_fields=True):
    """`auto` is `pi5` on a Pi 5 and `ws281x` on any other. `brightness` runs from 0 to 1."""

    backend: LightsBackend = "auto"
    count: int = 85
    pin: int = 10
    colour_order: ColourOrder = "GRB"
    gamma: float = 2.2
    brightness: float = 0.6
    max_milliamps: int = 2000
    dma: int = 10
    wled_host: str = ""
    wled_port: int = 4048


class ButtonsConfig(Struct, frozen=True, forbid_unknown_fields=True):
    """Each button joins its pin to ground."""

    fitted: bool = True
    previous: int = 23
    next: int = 24
    ok: int = 27


class HardwareConfig(Struct, frozen=True, forbid_unknown_fields=True):
    """All RC522s share `reset_pin`. An empty `audio_device` is chosen automatically."""

    readers: tuple[ReaderConfig, ...] = (ReaderConfig(),)
    reset_pin: int = 25
    lights: LightsConfig = LightsConfig()
    buttons: ButtonsConfig = ButtonsConfig()
    audio_device: str = ""
