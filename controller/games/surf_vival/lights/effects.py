"""The light that goes with each cue."""

from collections.abc import Iterable, Iterator
from math import cos, tau

from controller.contract import Cue
from controller.contract.board import CORE, POINT_BY_ID, POINTS
from controller.contract.views import View
from controller.games.surf_vival.rules.board import route, steps_from
from controller.games.surf_vival.rules.view import SurfView
from controller.lights.layers import (
    DARK,
    SETTLE_SECONDS,
    Layer,
    Moment,
    Priority,
    fade,
    fill,
    led,
    ripple,
    seat_led,
    sweep,
    wash,
)

_SURF_SECONDS = 0.6
_OPENING_HUES = ("pink", "violet", "violet", "violet", "sky", "sky", "cyan", "mint")


def effect(cue: Cue, view: View[SurfView], moment: Moment) -> Iterable[Layer] | None:
    if cue.name == "start":
        return _opening(moment)
    if cue.at not in POINT_BY_ID:
        return None
    # A cue outlasts its view: the next room on this table may have fewer seats.
    seated = 1 <= cue.seat <= len(view.seats)
    match cue.name:
        case "scan" if seated:
            return _landing(cue, view, moment)
        case "treasure":
            return _gold(cue, moment)
        case "trap" | "out":
            return _snare(cue.at, moment)
        case "siren":
            return _siren(moment)
        case "refused" if seated:
            return _pointer(cue, view, moment)
        case "gavel":
            return [_veil(moment, 1.5), ripple(cue.at, "amber", moment, 1.5)]
        case "meeting":
            return [ripple(cue.at, "white", moment, 1.2, 1.2)]
    return None


def _later(moment: Moment, seconds: float) -> Moment:
    return moment._replace(age=moment.age - seconds)


def _veil(moment: Moment, seconds: float) -> Layer:
    """Darkens the standing picture, so that an effect has the board to itself."""
    return Layer(Priority.EFFECTS - 1, fill(POINT_BY_ID, DARK), min(1, 3 * fade(moment, seconds)))


def _opening(moment: Moment) -> Iterator[Layer]:
    """The web spins itself outwards from the Core, and a radar beam searches it."""
    yield _veil(moment, SETTLE_SECONDS)
    depths, level = steps_from(CORE), min(1, 3 * fade(moment, SETTLE_SECONDS))
    spun = {
        point.id: led(
            _OPENING_HUES[depths[point.id]],
            level * min(0.7, 0.7 + 4 * moment.age - depths[point.id] - point.hour % 12 / 12),
        )
        for point in POINTS
    }
    yield Layer(Priority.EFFECTS, spun, glow=True)
    if moment.age > 2:
        yield sweep("white", _later(moment, 2), seconds=2, turns=2)


def _landing(cue: Cue, view: View[SurfView], moment: Moment) -> Iterator[Layer]:
    """A comet along the way, then the scan that every landing gets, trap or no trap."""
    landing = view.game.landing if view.game else None
    way = route(landing.start if landing and landing.point == cue.at else cue.at, cue.at)
    head, look = (len(way) - 1) * moment.age / _SURF_SECONDS, view.seats[cue.seat - 1].look
    if moment.age < _SURF_SECONDS:
        comet = {p: seat_led(look, 1 - (head - n) / 3) for n, p in enumerate(way) if n <= head}
        yield Layer(Priority.EFFECTS, comet, glow=True)
    else:
        yield ripple(cue.at, "cyan", _later(moment, _SURF_SECONDS), 0.8, 0.6)


def _gold(cue: Cue, moment: Moment) -> Iterator[Layer]:
    """The richer the find, the more waves there are and the further they roll."""
    yield _veil(moment, 1.5 + cue.worth / 8)._replace(priority=Priority.ZONES + 1)
    yield wash([cue.at], "amber", moment, 3)
    for wave in range(1 + cue.worth // 5):
        if (rolling := _later(moment, _SURF_SECONDS + 0.55 * wave)).age >= 0:
            yield ripple(cue.at, "amber", rolling, 1.4, 0.6 + 0.1 * cue.worth)


def _snare(point: str, moment: Moment) -> Iterator[Layer]:
    """The web turns red and closes in on the point."""
    yield _veil(moment, 3)
    steps, level = steps_from(point), min(1, 3 * fade(moment, 3)) * (0.5 if moment.calm else 1)
    edge = max(1.0, 10 - 7 * moment.age)
    closing = {p: led("coral", level * (1 - abs(far - edge) / 2.5)) for p, far in steps.items()}
    yield Layer(Priority.EFFECTS, closing | {point: led("coral", level)}, glow=True)


def _siren(moment: Moment) -> Iterator[Layer]:
    yield _veil(moment, 3.5)
    level = min(1, 3 * fade(moment, 3.5)) * (0.4 if moment.calm else 1)
    turn = 0 if moment.calm else moment.age
    beams = [cos(tau * (hour / 12 - turn)) for hour in range(13)]
    colours = [led("coral" if beam > 0 else "sky", level * abs(beam)) for beam in beams]
    yield Layer(Priority.EFFECTS, {point.id: colours[point.hour] for point in POINTS}, glow=True)


def _pointer(cue: Cue, view: View[SurfView], moment: Moment) -> Iterator[Layer]:
    """Shows where a pawn belongs: all else goes dark while its point blinks."""
    yield _veil(moment, 3)
    if moment.age < 3:
        level = 1 if moment.calm else (1 + cos(2 * tau * moment.age)) / 2
        yield Layer(Priority.EFFECTS, {cue.at: seat_led(view.seats[cue.seat - 1].look, level)})
