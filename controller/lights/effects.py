"""What the LEDs show for every game alike: the idle board, the lobby and the usual effects."""

from collections.abc import Iterator
from typing import Any

from controller.contract import Cue
from controller.contract.board import CORE, POINT_BY_ID, RINGS
from controller.contract.views import View
from controller.station.display import Task
from controller.station.layers import (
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

_IDLE_HUES = ("mint", "mint", "cyan", "sky", "sky", "violet", "violet", "pink")
_RIPPLES = {
    "accepted": "white", "join": "mint", "show": "amber", "right": "mint", "both": "sky",
    "change": "violet", "treasure": "amber", "shield": "sky", "smash": "orange", "trap": "coral",
}  # fmt: skip
_SWEEPS = {"start": "mint", "shuffle": "violet", "bell": "amber", "siren": "coral"}
_WASHES = {"buzzer": "amber", "wrong": "coral", "out": "coral"}
# A cross for a refusal and a ring for an unknown tag, so that colour is not the only difference.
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


def usual_effect(cue: Cue, moment: Moment) -> Iterator[Layer]:
    at = cue.at if cue.at in POINT_BY_ID else CORE
    if cue.name == "refused":
        yield wash(_CROSS, "coral", moment)
    elif cue.name == "unknown":
        yield wash(RING_POINTS["cat"], "violet", moment)
    elif cue.name == "win":
        for start, hue in enumerate(("amber", "pink", "sky", "mint")):
            if moment.age >= start * 0.7:
                yield ripple(CORE, hue, moment._replace(age=moment.age - start * 0.7), 1.4, 1.3)
    elif cue.name in _RIPPLES:
        yield ripple(at, _RIPPLES[cue.name], moment, seconds=0.8, reach=1.3)
    elif cue.name in _SWEEPS:
        yield sweep(_SWEEPS[cue.name], moment)
    elif cue.name in _WASHES:
        yield wash(RING_POINTS["home"], _WASHES[cue.name], moment)
