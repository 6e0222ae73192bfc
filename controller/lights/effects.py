"""What the LEDs show for every game alike: the idle board, the lobby and the usual effects."""

from collections.abc import Iterator
from typing import Any

from controller.contract import Cue
from controller.contract.board import CORE, POINT_BY_ID, RINGS
from controller.contract.views import View
from controller.cues import CueStyle
from controller.lights.layers import (
    RING_POINTS,
    Layer,
    Moment,
    Priority,
    fill,
    led,
    ripple,
    seat_led,
    sweep,
    wash,
)
from controller.station.display import Task

_IDLE_HUES = ("mint", "mint", "cyan", "sky", "sky", "violet", "violet", "pink")
_CROSS = (CORE, *(id for id, point in POINT_BY_ID.items() if point.hour in (2, 4, 8, 10)))


def idle(moment: Moment, level: float = 0.3) -> Iterator[Layer]:
    """The rings wake from the Core outwards."""
    for depth, (ring, hue) in enumerate(zip((*RINGS, CORE), _IDLE_HUES, strict=True)):
        awake = min(1.0, max(0.0, moment.age * 5 - (len(RINGS) - depth)))
        yield Layer(Priority.ZONES, fill(RING_POINTS[ring], led(hue, level * awake)))


def lobby(view: View[Any]) -> Iterator[Layer]:
    """Each seat lights a spoke in its colour, spread evenly round the clock."""
    yield from idle(Moment(), level=0.1)
    for index, seat in enumerate(view.seats):
        hour = 12 * index // len(view.seats) or 12
        spoke = {
            f"{ring}-{hour}": seat_led(seat.look, 1 - n / 4) for n, ring in enumerate(RINGS[:3])
        }
        yield Layer(Priority.PAWNS, spoke)


def task(scene: Task) -> Iterator[Layer]:
    points = (point for point in scene.points if point in POINT_BY_ID)
    yield Layer(Priority.PAWNS, fill(points, led(scene.colour)))


def usual_effect(cue: Cue, style: CueStyle, moment: Moment) -> Iterator[Layer]:
    match style.light:
        case "ripple":
            at = cue.at if cue.at in POINT_BY_ID else CORE
            yield ripple(at, style.colour, moment, seconds=0.8, reach=1.3)
        case "sweep":
            yield sweep(style.colour, moment)
        case "wash":
            yield wash(RING_POINTS["home"], style.colour, moment)
        case "cross":
            yield wash(_CROSS, style.colour, moment)
        case "ring":
            yield wash(RING_POINTS["cat"], style.colour, moment)
        case "fireworks":
            for start, hue in enumerate(("amber", "pink", "sky", "mint")):
                if (age := moment.age - start * 0.7) >= 0:
                    yield ripple(CORE, hue, moment._replace(age=age), 1.4, 1.3)
