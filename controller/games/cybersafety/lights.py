"""CyberSafety on the LEDs: the category's shape, inside a ring for the seat on turn."""

from collections.abc import Iterator

from controller.contract.board import CORE, RINGS
from controller.contract.views import View
from controller.games.cybersafety.content.card import SUITS
from controller.games.cybersafety.rules.view import CyberSafetyView
from controller.lights.layers import (
    RING_POINTS,
    GameLights,
    Layer,
    Moment,
    Priority,
    countdown_ring,
    fill,
    led,
    pulse,
    seat_led,
)

_RIM, *_INSIDE = RINGS


def _star(outermost: tuple[str | None, ...]) -> tuple[str, ...]:
    """A solid shape, from the ring that it reaches at each hour. The pattern repeats from 12."""
    points = [CORE]
    for hour in range(1, 13):
        if ring := outermost[hour % len(outermost)]:
            points += (f"{inner}-{hour}" for inner in _INSIDE[_INSIDE.index(ring) :])
    return tuple(points)


SHAPES = {
    "triangle": _star(("ant", "duck", "eagle", "duck")),
    "diamond": _star(("ant", "cat", "cat")),
    "cross": _star(("ant", None, None)),
    "circle": RING_POINTS["bear"] + RING_POINTS["cat"],
}
_QUARTERS = tuple(
    tuple(f"{ring}-{hour}" for ring in _INSIDE for hour in (first, first + 1))
    for first in (1, 4, 7, 10)
)


def layers(view: View[CyberSafetyView], moment: Moment) -> Iterator[Layer]:
    game = view.game
    assert game is not None
    if game.step == "naming":
        for points, suit in zip(_QUARTERS, SUITS.values(), strict=True):
            yield Layer(Priority.ZONES, fill(points, led(suit.colour, 0.7 * pulse(moment))))
    elif game.category:
        yield Layer(Priority.ZONES, fill(SHAPES[game.category.shape], led(game.category.colour)))
    else:
        yield Layer(Priority.ZONES, fill(RING_POINTS["fox"], led("white", 0.4)))
    seat = view.result.winners[0] if view.result else game.turn
    look = next(info.look for info in view.seats if info.seat == seat)
    yield Layer(Priority.ZONES, fill(RING_POINTS[_RIM], seat_led(look, 0.5)))
    yield countdown_ring(moment, _RIM)


LIGHTS = GameLights(layers)
