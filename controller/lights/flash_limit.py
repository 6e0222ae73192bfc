"""Limits flashing in the finished frames, since effects overlap and pupils tap fast.

As in WCAG 2.3.1, a flash is two opposing swings in a light's luminance, or in its redness.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from controller.lights.layers import DARK
from controller.theme.palette import Rgb

_SWINGS_A_SECOND = 6
_CALM_SWINGS_A_SECOND = 1
_CALM_LEVELS_A_SECOND = 400
_LONGEST_FRAME_SECONDS = 0.05
# A little under WCAG's 0.1 and 0.0625, since a strip's gamma is not quite a screen's.
_LUMINANCE_SWING = 0.09
_REDNESS_SWING = 0.055
_LINEAR = tuple((level / 255) ** 2.2 for level in range(256))


class _Trace(NamedTuple):
    """Follows one light's luminance or redness.

    `way` is 1 while it rises and -1 while it falls. `furthest` is the extreme of this swing, and
    `swings` are the times at which recent ones ended.
    """

    way: int = -1
    furthest: float = 0.0
    swings: tuple[float, ...] = ()

    def moved(self, level: float, swing: float, now: float, most: int) -> "_Trace | None":
        """Returns the trace at a new level, or None if that would be one swing too many."""
        onwards = (level - self.furthest) * self.way
        if onwards > 0:
            return _Trace(self.way, level, (*self.swings[:-1], now))
        if onwards > -swing:
            return self
        recent = [at for at in self.swings if now - at <= 1]
        return _Trace(-self.way, level, (*recent, now)) if len(recent) < most else None


class _Light(NamedTuple):
    colour: Rgb = DARK
    luminance: _Trace = _Trace()
    redness: _Trace = _Trace()


class FlashLimiter:
    """Holds a light still rather than let it flash a fourth time in a second.

    In calm mode every change is a fade, and a light rests for a second before it turns back.
    `behind` is true while any light has yet to reach its colour.
    """

    def __init__(self) -> None:
        self.behind = False
        self._shown: dict[str, _Light] = {}
        self._latest: dict[str, _Light] = {}
        self._at = self._seconds = 0.0

    def steadied(self, wanted: Mapping[str, Rgb], now: float, calm: bool) -> dict[str, Rgb]:
        # A frame that is replaced in the same instant was never seen, so it does not count.
        if now != self._at:
            self._seconds = min(_LONGEST_FRAME_SECONDS, now - self._at)
            self._shown, self._at = self._latest, now
        unlit = _Light()
        self._latest = {
            point: self._next(self._shown.get(point, unlit), colour, calm)
            for point, colour in wanted.items()
        }
        frame = {point: light.colour for point, light in self._latest.items()}
        self.behind = frame != wanted
        return frame

    def _next(self, light: _Light, colour: Rgb, calm: bool) -> _Light:
        if colour == light.colour:
            return light
        if calm:
            colour = _towards(light.colour, colour, _CALM_LEVELS_A_SECOND * self._seconds)
        most = _CALM_SWINGS_A_SECOND if calm else _SWINGS_A_SECOND
        bright, red = _measures(colour)
        luminance = light.luminance.moved(bright, _LUMINANCE_SWING, self._at, most)
        redness = light.redness.moved(red, _REDNESS_SWING, self._at, most)
        return _Light(colour, luminance, redness) if luminance and redness else light


@lru_cache(maxsize=1024)
def _measures(colour: Rgb) -> tuple[float, float]:
    red, green, blue = _LINEAR[colour[0]], _LINEAR[colour[1]], _LINEAR[colour[2]]
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue, max(0.0, red - green - blue)


def _towards(start: Rgb, end: Rgb, most: float) -> Rgb:
    gaps = [there - here for here, there in zip(start, end, strict=True)]
    share = min(1.0, most / max(map(abs, gaps)))
    red, green, blue = (round(here + gap * share) for here, gap in zip(start, gaps, strict=True))
    return (red, green, blue)
