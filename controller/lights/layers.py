"""The types and effects with which a game describes its LED pictures as layers.

A game's `GameLights` has `layers(view, moment)`, which gives the standing picture, and may have
`effect(cue, view, moment)`, which gives one cue's layers or None for the usual ones.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from math import cos, hypot, tau
from typing import Generic, NamedTuple, TypeVar

from controller.contract import Cue
from controller.contract.board import CORE, POINT_BY_ID, POINTS, RINGS
from controller.contract.views import Countdown, View
from controller.theme.palette import HUES, Rgb, seat_look

DARK: Rgb = (0, 0, 0)
SETTLE_SECONDS = 4.0
"""A picture stands still, and an effect is gone, this long after it began."""

RING_POINTS = {ring: tuple(p.id for p in POINTS if p.ring == ring) for ring in (*RINGS, CORE)}
"""Clockwise from 12."""


class Priority(IntEnum):
    ZONES = 10
    REACHABLE = 20
    COUNTDOWN = 30
    PAWNS = 40
    EFFECTS = 50


class Layer(NamedTuple):
    """Colours by point. A point left out lets lower layers show; a `glow` adds to them."""

    priority: int
    colours: Mapping[str, Rgb]
    opacity: float = 1.0
    glow: bool = False


class Moment(NamedTuple):
    """`age` is the seconds since the view changed or the cue began, up to `SETTLE_SECONDS`."""

    age: float = SETTLE_SECONDS
    countdown: Countdown | None = None
    calm: bool = False


ViewT = TypeVar("ViewT")


@dataclass
class GameLights(Generic[ViewT]):
    """`layers` is the standing picture. `effect` replaces a cue's usual one, unless it is None."""

    layers: Callable[[View[ViewT], Moment], Iterable[Layer]]
    effect: Callable[[Cue, View[ViewT], Moment], Iterable[Layer] | None] = lambda *_: None


def composed(layers: Iterable[Layer]) -> dict[str, Rgb]:
    """Every point's colour."""
    frame = dict.fromkeys(POINT_BY_ID, DARK)
    for _, colours, opacity, glow in sorted(layers, key=lambda layer: layer.priority):
        if opacity >= 1 and not glow:
            frame.update(colours)
            continue
        keep = 1.0 if glow else 1 - opacity
        for point, (red, green, blue) in colours.items() if opacity > 0 else ():
            old_red, old_green, old_blue = frame[point]
            red = int(old_red * keep + red * opacity)
            green = int(old_green * keep + green * opacity)
            blue = int(old_blue * keep + blue * opacity)
            if red > 255 or green > 255 or blue > 255:
                red, green, blue = min(red, 255), min(green, 255), min(blue, 255)
            frame[point] = (red, green, blue)
    return frame


def led(hue: str, level: float = 1.0) -> Rgb:
    """A palette hue, at a level from 0 to 1."""
    if not 0 < level < 1:
        return HUES[hue].led if level >= 1 else DARK
    red, green, blue = HUES[hue].led
    return (int(red * level), int(green * level), int(blue * level))


def seat_led(look: int, level: float = 1.0) -> Rgb:
    return led(seat_look(look).colour, level)


def fill(points: Iterable[str], colour: Rgb) -> dict[str, Rgb]:
    return dict.fromkeys(points, colour)


def pulse(moment: Moment, low: float = 0.35) -> float:
    """A level that swells once a second and comes to rest at 1. In calm mode it stays there."""
    return 1.0 if moment.calm else low + (1 - low) * (1 + cos(tau * moment.age)) / 2


def fade(moment: Moment, seconds: float) -> float:
    """From 1 down to 0 over `seconds`. In calm mode it rises gently first."""
    level = max(0.0, 1 - moment.age / seconds)
    return min(level, 2 * moment.age / seconds) if moment.calm else level


def ripple(
    origin: str, hue: str, moment: Moment, seconds: float = 1.0, reach: float = 2.0
) -> Layer:
    """A ring of light that spreads from a point. The board is 2 across."""
    front = reach * moment.age / seconds
    level = fade(moment, seconds) ** 0.5 * (0.5 if moment.calm else 1.0)
    colours: dict[str, Rgb] = {}
    for distance, points in _by_distance(origin) if level else ():
        nearness = 1 - abs(distance - front) / 0.25
        if nearness > 0:
            colours.update(fill(points, led(hue, nearness * level)))
    return Layer(Priority.EFFECTS, colours, glow=True)


@cache
def _by_distance(origin: str) -> list[tuple[float, list[str]]]:
    centre, points = POINT_BY_ID[origin], defaultdict(list)
    for point in POINTS:
        points[round(hypot(point.x - centre.x, point.y - centre.y), 2)].append(point.id)
    return list(points.items())


def sweep(hue: str, moment: Moment, seconds: float = 1.2, turns: float = 1.0) -> Layer:
    """A hand of light with a tail, which goes round the clock."""
    hand = 12 * turns * moment.age / seconds
    level = min(1.0, 3 * fade(moment, seconds)) * (0.4 if moment.calm else 1.0)
    tail = {hour: led(hue, level * (1 - (hand - hour) % 12 / 4)) for hour in range(1, 13)}
    colours = {p.id: tail[p.hour] for p in POINTS if p.hour and tail[p.hour] != DARK}
    return Layer(Priority.EFFECTS, colours, glow=True)


def wash(points: Iterable[str], hue: str, moment: Moment, seconds: float = 0.8) -> Layer:
    """Colours these points, and then fades them out."""
    return Layer(Priority.EFFECTS, fill(points, led(hue)), opacity=fade(moment, seconds))


def countdown_ring(moment: Moment, ring: str = "home") -> Layer:
    """A ring that empties with the countdown, mint to amber to coral. The bell does not show."""
    countdown = moment.countdown
    if countdown is None or countdown.kind == "bell":
        return Layer(Priority.COUNTDOWN, {})
    share = countdown.seconds_left / countdown.seconds
    hue = "mint" if share > 0.5 else "amber" if share > 0.25 else "coral"
    points = RING_POINTS[ring]
    lit = share * len(points)
    return Layer(Priority.COUNTDOWN, {p: led(hue, lit - n) for n, p in enumerate(points)})
