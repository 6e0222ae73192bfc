"""The map on the host screen. Rings glide from place to place."""

from typing import NamedTuple

from controller.contract.views import View
from controller.games.protection_and_deception.content.cards import art
from controller.games.protection_and_deception.layout import (
    WIDTH,
    Point,
    computer_art,
    kind_of,
    layout,
    length,
    polyline,
    ring_point,
)
from controller.games.protection_and_deception.rules.board import number_at, place, seat_at
from controller.games.protection_and_deception.rules.view import ComputerView, GameView, RingView
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.colours import mix

_ZONE_EDGE = 1.48


class _Field(NamedTuple):
    """Stretches the layout, which is `length` long, over a box. `colours` has each seat's."""

    canvas: Canvas
    box: Box
    length: float
    colours: dict[int, str]

    @property
    def unit(self) -> float:
        return min(self.box.w / self.length, self.box.h / (WIDTH + 0.2))

    def at(self, point: Point) -> Point:
        return self.box.at(0.5 + point[0] / self.length, 0.5 + point[1] / (WIDTH + 0.2))

    def picture(self, name: str, centre: Point, units: float) -> None:
        self.canvas.picture(name, Box.around(centre, units * self.unit))

    def number(self, number: int, centre: Point, fill: str, ink: str) -> None:
        self.canvas.disc(centre, 19, fill)
        box = Box.around(centre, 44)
        self.canvas.text(str(number), box, 32, ink, weight="black", align="centre")


def draw_graph(canvas: Canvas, box: Box, view: View[GameView]) -> None:
    game = view.game
    assert game is not None
    colours = {seat.seat: widgets.seat_colour(seat) for seat in view.seats}
    field = _Field(canvas, box, length(game.lans) + 0.3, colours)
    # A zone may be rounded a pixel past the box.
    canvas.still(
        ("pnd-map", game.lans, *colours.values()), box.inset(-8), lambda: _ground(field, game)
    )
    points = layout(game.lans).points
    for where, point in points.items():
        if kind_of(where) != "computer":
            colour = colours.get(seat_at(where) or 0, "")
            field.picture(art(kind_of(where), colour), field.at(point), 0.9)
    for side in game.sides:
        for computer in side.computers:
            _computer(field, computer, field.at(points[place(side.seat, computer.name)]), side.seat)
    for ring in game.rings:
        _ring(field, game, ring)


def _ground(field: _Field, game: GameView) -> None:
    canvas = field.canvas
    depth = field.box.w * (0.5 - _ZONE_EDGE / field.length)
    zones = (field.box.cut_left(depth)[0], field.box.cut_right(depth)[0])
    for zone, colour in zip(zones, field.colours.values(), strict=True):
        canvas.panel(zone, mix("night", colour, 0.28), border=colour)
    for curve in layout(game.lans).curves.values():
        pieces = 1 if curve[0] == curve[1] else 20
        canvas.path(map(field.at, polyline(curve, pieces)), mix("night", "cyan", 0.6), 5)


def _computer(field: _Field, computer: ComputerView, centre: Point, seat: int) -> None:
    (x, y), outwards = centre, field.unit * (-1 if seat == 1 else 1)
    if computer.critical:
        field.canvas.disc(centre, 0.56 * field.unit, "amber")
    field.picture(computer_art(computer, field.colours[seat]), centre, 0.98)
    field.number(
        number_at(computer.name), (x + 0.5 * outwards, y + 0.22 * field.unit), "night", "bright"
    )
    if computer.exposed and not (computer.wrecked or computer.critical):
        field.picture(art("shield"), (x - 0.45 * outwards, y - 0.2 * field.unit), 0.5)


def _ring(field: _Field, game: GameView, ring: RingView) -> None:
    """Seat 1's rings are round and seat 2's are square, so colour is not the only difference."""
    canvas, motion, size = field.canvas, field.canvas.motion, field.unit
    x, y = ring_point(game, ring)
    centre = field.at(
        (motion.glide(f"ring-{ring.id}-x", x, 0.45), motion.glide(f"ring-{ring.id}-y", y, 0.45))
    )
    box, colour = Box.around(centre, size), field.colours[ring.seat]
    if fresh := 1 - motion.ease(f"ring-{ring.id}", ring.at, 1.2):
        canvas.glow(centre, 1.3 * size, colour, fresh)
    radius = size / (2 if ring.seat == 1 else 4)
    canvas.panel(box, "white", radius=radius, border=colour, thickness=7)
    field.picture(art(ring.attack or "unknown"), centre, 0.74)
    if ring.jam:
        field.number(ring.jam, box.at(0.95, 0.9), "coral", "night")
