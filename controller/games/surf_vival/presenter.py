"""What the pages need beyond the view: places on the map, and the marks on a secret one."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from controller.contract import Text, Who, ntext, text
from controller.contract.board import POINTS
from controller.contract.parts import Onlooker, Presenter
from controller.contract.views import View
from controller.games.surf_vival import symbols
from controller.games.surf_vival.content.goals import goal_lines
from controller.games.surf_vival.content.places import place_name
from controller.games.surf_vival.rules import board
from controller.games.surf_vival.rules.options import (
    TOP_LEVEL,
    Options,
    security_price,
    trap_prices,
)
from controller.games.surf_vival.rules.private import Private
from controller.games.surf_vival.rules.view import SurfView

_PHONE_CUES = frozenset({"treasure"})
"""R8: every device rings the till. Any other sound would draw eyes to a phone."""

_SHARING_OFFSET = 8


class Spot(NamedTuple):
    x: float
    y: float


class MapMark(NamedTuple):
    """Something secret on a point. It is drawn as `figure`, or else as `picture`."""

    point: str
    picture: str
    words: Text
    figure: int = 0


_SPOTS = {
    point.id: Spot(round(point.x * symbols.SEA_RADIUS, 1), round(point.y * symbols.SEA_RADIUS, 1))
    for point in POINTS
}
_HIDING_SPOTS = [_SPOTS[point] for point in board.HIDING_PLACES]
_WEB = {
    "shifts": {point: f"translate({x} {y})" for point, (x, y) in _SPOTS.items()},
    "places": {point: list(spot) for point, spot in _SPOTS.items()},
    "homes": {point.hour: _SPOTS[point.id] for point in POINTS if point.ring == "home"},
    "zones": board.ZONES,
    "hiding_places": board.HIDING_PLACES,
    # Strokes of no length, which round caps turn into dots.
    "hiding_dots": "".join(f"M{x} {y}h0" for x, y in _HIDING_SPOTS),
    "hiding_xs": " ".join(str(x) for x, _ in _HIDING_SPOTS),
    "hiding_ys": " ".join(str(y) for _, y in _HIDING_SPOTS),
}


def context(view: View[SurfView]) -> dict[str, object]:
    """What only some regions need is given as a function, so that a kept region costs nothing."""
    game = view.game
    assert game is not None
    return {
        "web": _WEB,
        "symbols": symbols,
        "place": place_name,
        "pawns": lambda: _pawns(game),
        # A meeting point with a pawn on it is drawn larger, and under its neighbours.
        "lit_points": lambda: sorted(game.reachable, key=lambda at: at not in game.positions),
        "trail": lambda: _trail(game),
        "goals": lambda: goal_lines(game),
        "swapped": _swapped(game),
        "price_list": lambda: _prices(view),
        "my_marks": lambda: tuple(_marks(game.me)) if game.me else (),
    }


def onlooker(view: View[SurfView]) -> Onlooker[SurfView] | None:
    """A player who is still in, and to whom `phone.html` has nothing of their own to say."""
    game = view.game
    if not (game and game.me) or view.over or not all(choice.secret for choice in view.choices):
        return None
    seat, landed = game.me.seat, game.landing.seat if game.landing else None
    if seat in (game.turn, landed, *_swapped(game)) or not game.positions[seat - 1]:
        return None
    return Onlooker(replace(game, me=None), game.me)


def _prices(view: View[SurfView]) -> dict[str, tuple[int, ...]]:
    """The whole price list, which is the same on every phone."""
    options = Options(**view.room.options)
    return {
        "security": tuple(security_price(options, n + 1) for n in range(TOP_LEVEL)),
        "dark": trap_prices(options, "dark"),
        "surface": trap_prices(options, "surface"),
    }


def _swapped(game: SurfView) -> dict[int, int]:
    """For each of two seats whose meeting was the last landing, the one who sent them a tip."""
    if game.landing is None or game.meeting:
        return {}
    pair = [seat for seat, at in enumerate(game.positions, 1) if at == game.landing.point]
    return dict(zip(pair, reversed(pair), strict=True)) if len(pair) == 2 else {}


def _pawns(game: SurfView) -> Iterator[tuple[int, Spot]]:
    for index, point in enumerate(game.positions):
        if point:
            x, y = _SPOTS[point]
            if game.positions.count(point) > 1:
                x += _SHARING_OFFSET * (-1 if game.positions.index(point) == index else 1)
            yield index + 1, Spot(x, y)


def _trail(game: SurfView) -> str:
    here = game.positions[game.turn - 1]
    way = board.route(here, game.marked) if here and game.marked else ()
    return " ".join(f"{_SPOTS[point].x},{_SPOTS[point].y}" for point in way)


def _marks(me: Private) -> Iterator[MapMark]:
    for lead in reversed(me.leads):
        words = text("a tip from {who}", who=Who(lead.source))
        yield MapMark(lead.point, "emoji/incoming-envelope", words)
    for trap in me.traps:
        yield MapMark(trap.point, symbols.TRAP, text("your level {n} trap", n=trap.strength))
    for trap in me.orders:
        words = text("a level {n} trap on order", n=trap.strength)
        yield MapMark(trap.point, "emoji/hourglass-with-flowing-sand", words)
    for note in me.notes:
        if note.kind == "treasure":
            yield MapMark(note.point, "emoji/gem-stone", text("your note: treasure?"))
        else:
            yield MapMark(note.point, "emoji/warning-sign", text("your note: danger!"))
    for treasure in sorted(me.treasures, key=lambda treasure: -treasure.worth):
        words = ntext("{n} coin", "{n} coins", treasure.worth)
        yield MapMark(treasure.point, "emoji/coin", words, treasure.worth)


PRESENTER = Presenter(context, _PHONE_CUES, onlooker)
