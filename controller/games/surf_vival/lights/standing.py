"""The picture that stays: zones, reachable points, pawns, and the replay."""

from collections.abc import Iterator
from functools import cache

from controller.contract.views import View
from controller.games.surf_vival import symbols
from controller.games.surf_vival.rules.board import MEETING_POINTS, ZONES, route, steps_from, within
from controller.games.surf_vival.rules.replay import ReplayView
from controller.games.surf_vival.rules.view import SurfView, TrialView
from controller.lights.layers import (
    RING_POINTS,
    Layer,
    Moment,
    Priority,
    countdown_ring,
    fill,
    led,
    pulse,
    seat_led,
)
from controller.theme.palette import Rgb

_ZONE_LEVEL = 0.24
# Two pawns share the zones' colours, so the zones sink while points are on offer.
_BACKGROUND_LEVEL = 0.08
_STEPS_A_SECOND = 9
MEETING_LED = (255, 0, 130)
"""Magenta, since every hue of the palette is some pawn's."""


def layers(view: View[SurfView], moment: Moment) -> Iterator[Layer]:
    game = view.game
    assert game is not None
    if game.replay:
        yield from _ending(view, game.replay, moment)
        return
    yield _zones(_ZONE_LEVEL if game.stage == "roll" else _BACKGROUND_LEVEL)
    if game.roll and game.reachable:
        yield from _reachable(game, game.roll, view.seats[game.turn - 1].look, moment)
    if game.meeting and game.landing:
        yield _halo(game.landing.point, MEETING_LED, moment)
    if game.trial:
        yield from _courtroom(game, game.trial, moment)
    if game.meeting or game.trial:
        yield countdown_ring(moment)
    yield _pawns(view, game, moment)


def _dimmed(colour: Rgb, level: float) -> Rgb:
    red, green, blue = colour
    return (int(red * level), int(green * level), int(blue * level))


@cache
def _zones(level: float) -> Layer:
    colours = {
        point: led(symbols.ZONE_SYMBOLS[zone].colour, level)
        for point, zone in ZONES.items()
        if zone != "home"
    }
    meetings = fill(MEETING_POINTS, _dimmed(MEETING_LED, 2 * level))
    return Layer(Priority.ZONES, colours | meetings)


def _reachable(game: SurfView, roll: int, look: int, moment: Moment) -> Iterator[Layer]:
    """Light runs out along the lines, and the home bases count the die from 1 o'clock."""
    here = game.positions[game.turn - 1]
    assert here is not None
    yield Layer(Priority.REACHABLE, fill(RING_POINTS["home"][1 : roll + 1], led("white", 0.4)))
    if game.marked:
        yield Layer(Priority.REACHABLE, fill(game.reachable, seat_led(look, 0.3)))
        yield Layer(Priority.REACHABLE, fill(route(here, game.marked), seat_led(look, 0.7)))
        yield Layer(Priority.REACHABLE, {game.marked: led("white", pulse(moment))})
        return
    steps, front = steps_from(here), 1 + moment.age * _STEPS_A_SECOND
    lit = {
        p: seat_led(look, min(0.55, front - steps[p])) for p in game.reachable if front > steps[p]
    }
    yield Layer(Priority.REACHABLE, lit)


def _halo(point: str, colour: Rgb, moment: Moment) -> Layer:
    steps, level = steps_from(point), pulse(moment)
    halo = {near: _dimmed(colour, 0.6 * level / steps[near]) for near in within(point, 2)}
    return Layer(Priority.REACHABLE, halo)


def _courtroom(game: SurfView, trial: TrialView, moment: Moment) -> Iterator[Layer]:
    """A spotlight on whoever speaks, then a ring that fills as the votes come in."""
    point = game.positions[(trial.accuser if game.stage == "accusation" else trial.suspect) - 1]
    assert point is not None
    yield _halo(point, led(symbols.TRIAL_STAGES[game.stage].colour), moment)
    counted = RING_POINTS["ant"][: 12 * trial.voted // trial.voters]
    yield Layer(Priority.REACHABLE, fill(counted, led("white", 0.6)))


def _pawns(view: View[SurfView], game: SurfView, moment: Moment) -> Layer:
    """On a shared meeting point the one LED shows the pawn on turn."""
    colours = {
        point: seat_led(seat.look, pulse(moment) if seat.seat == game.turn else 1.0)
        for seat in sorted(view.seats, key=lambda seat: seat.seat == game.turn)
        if (point := game.positions[seat.seat - 1])
    }
    return Layer(Priority.PAWNS, colours)


def _ending(view: View[SurfView], replay: ReplayView, moment: Moment) -> Iterator[Layer]:
    if replay.moment:
        yield _zones(_BACKGROUND_LEVEL)
        yield Layer(Priority.REACHABLE, fill(replay.armed, led(symbols.MOMENTS["set"].colour, 0.5)))
        colour = led(symbols.MOMENTS[replay.moment.kind].colour, pulse(moment))
        yield Layer(Priority.PAWNS, fill(replay.moment.points, colour))
    elif view.result and view.result.side:
        winner = symbols.ROLES["hacker" if view.result.side == "hackers" else "citizen"]
        for depth, points in enumerate(RING_POINTS.values()):
            yield Layer(Priority.ZONES, fill(points, led(winner.colour, 0.15 + 0.08 * depth)))
    else:
        yield _zones(_ZONE_LEVEL)
