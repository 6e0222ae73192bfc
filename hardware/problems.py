"""Checks a table's wiring settings, and names each one that is wrong."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hardware.config import RC522_GAINS, HardwareConfig, LightsConfig, ReaderConfig
from hardware.pi import GPIO_PINS, LED_SPI_PIN, SPI_BUSES, WS281X_PINS
from sentences import Text, text

LIGHTS = "lights"
BUTTONS = "buttons"

# One SPI transfer holds 4,096 bytes, and rpi-ws281x spends twelve on each LED.
_MOST_WIRED_LEDS = 300
_MOST_WLED_LEDS = 1500
_SD_CARD_DMA = 5
_HOST = re.compile(r"[A-Za-z0-9]([A-Za-z0-9.-]{0,251}[A-Za-z0-9])?")

_Faults = Iterator[tuple[str, Text]]


class WiringProblem(NamedTuple):
    """`device` stays down until `setting`, written like `readers[0].bus`, is put right."""

    device: str
    setting: str
    message: Text

    def __str__(self) -> str:
        return f"{self.setting}: {self.message}"


class _Claim(NamedTuple):
    """A setting's use of pins. Claims that name the same `shared` wires do not clash."""

    device: str
    setting: str
    pins: tuple[int, ...]
    shared: str = ""


def problems(config: HardwareConfig) -> list[WiringProblem]:
    found = [
        WiringProblem(reader.name, f"readers[{index}].{field}", message)
        for index, reader in enumerate(config.readers)
        for field, message in _reader_faults(reader, config.readers[:index])
    ]
    found += [
        WiringProblem(LIGHTS, f"lights.{field}", message)
        for field, message in _lights_faults(config.lights)
    ]
    return found + list(_pin_problems(list(_claims(config))))


def _reader_faults(reader: ReaderConfig, earlier: tuple[ReaderConfig, ...]) -> _Faults:
    if not reader.name.strip() or reader.name in (LIGHTS, BUTTONS, *(r.name for r in earlier)):
        yield "name", text("Give each reader a name that no other device has.")
    if reader.gain not in RC522_GAINS:
        yield "gain", text("It must be 18, 23, 33, 38, 43 or 48, not {n}.", n=str(reader.gain))
    twins = [other for other in earlier if other.kind == reader.kind]
    wanted = reader.device.strip().casefold()
    named_twice = any(other.device.strip().casefold() == wanted for other in twins)
    if reader.kind == "pcsc":
        if named_twice:
            yield "device", text("Two readers name the same USB device. Give each its full name.")
    elif reader.kind == "wedge":
        if not wanted:
            yield "device", text("Give the USB reader's id or name. The self-test lists them.")
        elif named_twice:
            yield "device", text("Two readers name the same USB device. Name each by its socket.")
    elif reader.bus not in SPI_BUSES:
        yield "bus", text("A reader goes on SPI bus 0, 1 or 5, not {bus}.", bus=reader.bus)
    elif any((r.bus, r.chip_select) == (reader.bus, reader.chip_select) for r in twins):
        yield "chip_select", text("Two readers on one bus each need their own chip select.")
    else:
        yield from _outside(
            "chip_select", reader.chip_select, 0, len(SPI_BUSES[reader.bus].chip_selects) - 1
        )


def _lights_faults(lights: LightsConfig) -> _Faults:
    if lights.backend == "none":
        return
    most = _MOST_WLED_LEDS if lights.backend == "wled" else _MOST_WIRED_LEDS
    yield from _outside("count", lights.count, 1, most)
    yield from _outside("gamma", lights.gamma, 1, 3)
    yield from _outside("brightness", lights.brightness, 0, 1)
    # A dark LED still draws about 1 mA, so a smaller cap could not be kept.
    yield from _outside("max_milliamps", lights.max_milliamps, min(lights.count, most) + 60, 30_000)
    if lights.backend == "wled":
        yield from _outside("wled_port", lights.wled_port, 1, 65_535)
        if not _HOST.fullmatch(lights.wled_host):
            yield "wled_host", text("Give the WLED board's IP address or name, with no http://.")
    elif lights.backend != "pi5":
        yield from _ws281x_faults(lights)


def _ws281x_faults(lights: LightsConfig) -> _Faults:
    yield from _outside("dma", lights.dma, 0, 14)
    if lights.dma == _SD_CARD_DMA:
        yield "dma", text("DMA channel 5 corrupts the SD card. Use channel 10.")
    if lights.pin in GPIO_PINS and lights.pin not in WS281X_PINS:
        yield "pin", text("GPIO {pin} cannot drive the LEDs. Use GPIO 10.", pin=lights.pin)


def _outside(field: str, value: float, low: int, high: int) -> _Faults:
    if not low <= value <= high:
        yield (
            field,
            text("It must be from {low} to {high}, not {n}.", low=low, high=high, n=str(value)),
        )


def _claims(config: HardwareConfig) -> Iterator[_Claim]:
    """When two claims clash the later one is refused, so readers come before the lights."""
    for index, reader in enumerate(config.readers):
        if reader.kind == "rc522" and reader.bus in SPI_BUSES:
            pins = SPI_BUSES[reader.bus].pins
            yield _Claim(reader.name, f"readers[{index}].bus", pins, f"spi{reader.bus}")
    for reader in config.readers:
        if reader.kind == "rc522":
            yield _Claim(reader.name, "reset_pin", (config.reset_pin,), "reset")
    if config.buttons.fitted:
        for button in ("previous", "next", "ok"):
            yield _Claim(BUTTONS, f"buttons.{button}", (getattr(config.buttons, button),))
    lights = config.lights
    if lights.backend in ("auto", "ws281x") and lights.pin == LED_SPI_PIN:
        yield _Claim(LIGHTS, "lights.pin", SPI_BUSES[0].pins)
    elif lights.backend not in ("wled", "none"):
        yield _Claim(LIGHTS, "lights.pin", (lights.pin,))


def _pin_problems(claims: list[_Claim]) -> Iterator[WiringProblem]:
    for index, claim in enumerate(claims):
        if message := _no_such_pin(claim) or _clash(claim, claims[:index]):
            yield WiringProblem(claim.device, claim.setting, message)


def _no_such_pin(claim: _Claim) -> Text | None:
    if claim.pins[0] in GPIO_PINS:
        return None
    return text(
        "GPIO {pin} cannot be used. Give a GPIO number from 2 to 27, not a place on the header.",
        pin=claim.pins[0],
    )


def _clash(claim: _Claim, earlier: list[_Claim]) -> Text | None:
    for other in earlier:
        common = [pin for pin in claim.pins if pin in other.pins]
        if not common or (claim.shared and claim.shared == other.shared):
            continue
        if claim.pins == other.pins == SPI_BUSES[0].pins:
            return text(
                "The LEDs need SPI bus 0 to themselves, but {other} puts a reader on it. "
                "Move the reader to bus 1.",
                other=other.setting,
            )
        return text(
            "GPIO {pin} is already taken by {other}. Move one of them.",
            pin=common[0],
            other=other.setting,
        )
    return None
