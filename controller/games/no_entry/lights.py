"""No-Entry on the LEDs: the Attacker's half on the left, the Defender's on the right.

The outer ring is the countdown, and the next shows the scores climbing from the bottom.
"""

from collections.abc import Iterable, Iterator

from controller.contract import Cue
from controller.contract.board import CORE, RINGS
from controller.contract.views import View
from controller.games.no_entry.rules.state import SIDES, Side
from controller.games.no_entry.rules.view import NoEntryView, Verdict
from controller.games.no_entry.rules.words import SIDE_LOOKS
from controller.lights.layers import (
    DARK,
    GameLights,
    Layer,
    Moment,
    Priority,
    countdown_ring,
    fade,
    fill,
    led,
    pulse,
)
from controller.theme.palette import Rgb

_HOURS_UPWARDS: dict[Side, tuple[int, ...]] = {
    "attacker": (7, 8, 9, 10, 11),
    "defender": (5, 4, 3, 2, 1),
}
_SCORE_RING = RINGS[1]
_INNER_RINGS = RINGS[2:]
HALVES = {
    side: tuple(f"{ring}-{hour}" for ring in _INNER_RINGS for hour in hours)
    for side, hours in _HOURS_UPWARDS.items()
}
_DASHES = {
    side: tuple(f"{ring}-{hours[2]}" for ring in _INNER_RINGS)
    for side, hours in _HOURS_UPWARDS.items()
}
_VERDICT_SECONDS = 3


def layers(view: View[NoEntryView], moment: Moment) -> Iterator[Layer]:
    game = view.game
    assert game is not None
    for side in SIDES:
        yield Layer(Priority.ZONES, _score(game, side))
        yield Layer(Priority.ZONES, fill(HALVES[side], _half(view, game, side, moment)))
    if game.step == "verdict" and game.verdict and not view.over:
        yield Layer(Priority.PAWNS, _verdict(game.verdict))
    if game.vulnerability:
        yield Layer(Priority.PAWNS, {CORE: led("amber")})
        yield countdown_ring(moment)


def effect(cue: Cue, view: View[NoEntryView], moment: Moment) -> Iterable[Layer] | None:
    """A verdict lingers, even when the next vulnerability follows at once."""
    if cue.name not in ("right", "wrong", "both") or not view.game or not view.game.verdict:
        return None
    return [Layer(Priority.EFFECTS, _verdict(view.game.verdict), fade(moment, _VERDICT_SECONDS))]


def _score(game: NoEntryView, side: Side) -> dict[str, Rgb]:
    hours, colour = _HOURS_UPWARDS[side], SIDE_LOOKS[side].colour
    lit = len(hours) * game.scores.of(side) / game.target
    return {f"{_SCORE_RING}-{hour}": led(colour, lit - n) for n, hour in enumerate(hours)}


def _half(view: View[NoEntryView], game: NoEntryView, side: Side, moment: Moment) -> Rgb:
    if view.result and view.result.side == side:
        return led(SIDE_LOOKS[side].colour, pulse(moment))
    if game.cards_in.of(side):
        return led("white", 0.55)
    return led(SIDE_LOOKS[side].colour, 0.22)


def _verdict(verdict: Verdict) -> dict[str, Rgb]:
    """Right fills its half and wrong is a dash, so that colour is not the only difference."""
    colours: dict[str, Rgb] = {}
    for side in SIDES:
        if verdict.sides.of(side).right:
            colours |= fill(HALVES[side], led("mint"))
        else:
            colours |= fill(HALVES[side], DARK) | fill(_DASHES[side], led("coral"))
    return colours


LIGHTS = GameLights(layers, effect)
