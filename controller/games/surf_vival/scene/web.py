"""The board, with its pawns."""

from collections.abc import Sequence

from controller.contract.board import POINT_BY_ID
from controller.contract.views import SeatInfo
from controller.games.surf_vival import symbols
from controller.screen import widgets
from controller.screen.box import Box, Point
from controller.screen.canvas import Canvas

PAWN_RADIUS = 29
_SHARING_OFFSET = 26


class Web:
    """The board as it lies in `box`."""

    def __init__(self, canvas: Canvas, box: Box) -> None:
        self.canvas = canvas
        self.box = box
        self.sea = box.centred(min(box.w, box.h))
        self.radius = self.sea.w * symbols.SEA_RADIUS / symbols.SEA_SIDE

    def at(self, point: str) -> Point:
        (x, y), place = self.box.centre, POINT_BY_ID[point]
        return (x + place.x * self.radius, y + place.y * self.radius)

    def draw(self) -> None:
        self.canvas.still("web", self.box, self._draw_still)

    def token(self, point: str, picture: str, radius: float, colour: str, scale: float = 1) -> None:
        """A picture on a disc, lying on a point."""
        centre = self.at(point)
        self.canvas.disc(centre, radius, colour, border="night", opacity=min(1, scale))
        self.canvas.picture(picture, Box.around(centre, 1.6 * radius), scale=scale)

    def pawns(self, seats: Sequence[SeatInfo], positions: Sequence[str | None], turn: int) -> None:
        """The pawn on turn is drawn last, over any that it passes."""
        for seat in sorted(seats, key=lambda seat: seat.seat == turn):
            if point := positions[seat.seat - 1]:
                x, y = self.at(point)
                if positions.count(point) > 1:
                    x += _SHARING_OFFSET * (-1 if positions.index(point) == seat.seat - 1 else 1)
                glide = self.canvas.motion.glide
                centre = (glide(("x", seat.seat), x, 0.7), glide(("y", seat.seat), y, 0.7))
                self.pawn(centre, seat, active=seat.seat == turn)

    def pawn(self, centre: Point, seat: SeatInfo, *, active: bool = False) -> None:
        if active:
            self.canvas.disc(centre, PAWN_RADIUS + 10, "bright")
        self.canvas.disc(centre, PAWN_RADIUS + 3, "night")
        widgets.seat_portrait(self.canvas, centre, PAWN_RADIUS, seat)

    def _draw_still(self) -> None:
        self.canvas.picture(symbols.SEA, self.sea)
        for hour in range(1, 13):
            face = Box.around(self.at(f"home-{hour}"), 60, 44)
            self.canvas.text(str(hour), face, 32, weight="black", align="centre")
        top, bottom = self.box.cut_top(44)[0], self.box.cut_bottom(44)[0]
        surface, dark = symbols.ZONE_SYMBOLS["surface"], symbols.ZONE_SYMBOLS["dark"]
        widgets.pill(self.canvas, top, surface.words, surface.colour, solid=True, align="left")
        widgets.pill(self.canvas, bottom, dark.words, dark.colour, solid=True, align="left")
