"""Protection and Deception on the LEDs: seat 1's LAN on the left half, seat 2's on the right.

Each computer is a short spoke. The middle shows whose turn it is, with a light for each action.
"""

from collections.abc import Iterable, Iterator

from controller.contract import Cue
from controller.contract.board import CORE
from controller.contract.views import View
from controller.games.protection_and_deception.content.cards import VERDICT_LOOKS
from controller.games.protection_and_deception.rules.board import SEATS, place
from controller.games.protection_and_deception.rules.lan import COMPUTERS
from controller.games.protection_and_deception.rules.view import ComputerView, GameView
from controller.lights.layers import (
    DARK,
    RING_POINTS,
    GameLights,
    Layer,
    Moment,
    Priority,
    fill,
    led,
    pulse,
    ripple,
    seat_led,
)
from controller.theme.palette import Rgb

_HOURS = {1: (11, 10, 8, 7), 2: (1, 2, 4, 5)}
_RING_PAIRS = (("home", "ant"), ("cat", "duck"))
SPOKES = {
    place(seat, name): tuple(
        f"{ring}-{_HOURS[seat][index // 2]}" for ring in _RING_PAIRS[index % 2]
    )
    for seat in SEATS
    for index, name in enumerate(COMPUTERS)
}


def layers(view: View[GameView], moment: Moment) -> Iterator[Layer]:
    game = view.game
    assert game is not None
    looks = {seat.seat: seat.look for seat in view.seats}
    for side in game.sides:
        won = view.result is not None and side.seat in view.result.winners
        lively = side.seat == game.turn or (game.turn is None and side.ready and not view.over)
        colour = seat_led(looks[side.seat], pulse(moment) if won else 0.8 if lively else 0.35)
        for computer in side.computers:
            spoke = SPOKES[place(side.seat, computer.name)]
            yield Layer(Priority.ZONES, dict(zip(spoke, _spoke(computer, colour), strict=True)))
    if game.turn:
        actions = RING_POINTS["fox"][: game.actions_now]
        yield Layer(Priority.PAWNS, fill((CORE, *actions), seat_led(looks[game.turn])))


def effect(cue: Cue, view: View[GameView], moment: Moment) -> Iterable[Layer] | None:
    """A strike ripples out from its target."""
    blow = view.game.last_strike if view.game else None
    if blow is None or cue.name not in ("shield", "smash"):
        return None
    return [ripple(SPOKES[blow.target][0], VERDICT_LOOKS[blow.verdict].colour, moment)]


def _spoke(computer: ComputerView, colour: Rgb) -> tuple[Rgb, Rgb]:
    """A wreck is half as long, so that colour is not the only difference."""
    if computer.wrecked:
        return DARK, led("coral", 0.3)
    return led("white") if computer.critical else colour, colour


LIGHTS = GameLights(layers, effect)
