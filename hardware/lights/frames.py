"""Converts the colours that a game asks for into the levels that the LEDs are sent."""

from collections.abc import Sequence
from itertools import chain

from hardware.config import ColourOrder, LightsConfig
from hardware.ports import DARK, Rgb

_FULL_CHANNEL_MILLIAMPS = 20
_DARK_LED_MILLIAMPS = 1


def fit(frame: Sequence[Rgb], count: int) -> tuple[Rgb, ...]:
    """Exactly `count` colours: a long frame is cut, and a short one ends dark."""
    return (*frame[:count], *[DARK] * (count - len(frame)))


def milliamps(levels: bytes) -> float:
    """About what a strip draws to show these levels, three to an LED."""
    return len(levels) // 3 * _DARK_LED_MILLIAMPS + sum(levels) / 255 * _FULL_CHANNEL_MILLIAMPS


class Dimmer:
    """Applies gamma, brightness and the current cap."""

    def __init__(self, config: LightsConfig) -> None:
        self._count = config.count
        self._cap = config.max_milliamps
        self._curve = bytes(
            round(255 * config.brightness * (level / 255) ** config.gamma) for level in range(256)
        )

    def levels(self, frame: Sequence[Rgb]) -> bytes:
        """Red, green and blue for each LED. Over the cap, all dim alike, so hues are kept."""
        channels = chain.from_iterable(fit(frame, self._count))
        levels = bytes(min(max(int(value), 0), 255) for value in channels).translate(self._curve)
        drawn = milliamps(levels)
        if drawn <= self._cap:
            return levels
        dark = self._count * _DARK_LED_MILLIAMPS
        share = (self._cap - dark) / (drawn - dark)
        return bytes(int(level * share) for level in levels)


def for_grb_driver(levels: bytes, order: ColourOrder) -> bytes:
    """Swaps the channels, so that a driver that always sends green, red, blue sends `order`."""
    swapped = bytearray(len(levels))
    for slot, channel in zip("GRB", order, strict=True):
        swapped["RGB".index(slot) :: 3] = levels["RGB".index(channel) :: 3]
    return bytes(swapped)
