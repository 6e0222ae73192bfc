"""Seats, each shown with its picture, its colour, its shape and its name."""

from controller.contract.views import SeatInfo
from controller.screen.box import Box, Point
from controller.screen.canvas import SMALLEST_TYPE, Canvas, Words
from controller.screen.colours import mix
from controller.theme.direction import has_rtl
from controller.theme.palette import seat_look


def seat_colour(seat: SeatInfo) -> str:
    return seat_look(seat.look).colour


def seat_token(
    canvas: Canvas, centre: Point, radius: float, seat: SeatInfo, *, faded: bool = False
) -> None:
    """The seat's shape on a disc of its colour: its pawn on a drawn board."""
    colour, shape = seat_look(seat.look)
    canvas.disc(centre, radius, mix("panel", colour, 0.35) if faded else colour)
    canvas.icon(shape, centre, radius * 1.08, "night", filled=True)


def seat_portrait(
    canvas: Canvas,
    centre: Point,
    radius: float,
    seat: SeatInfo,
    *,
    faded: bool = False,
    scale: float = 1,
) -> None:
    """The player's picture in a ring of the seat's colour, with its shape in the corner."""
    colour, whole = seat_colour(seat), Box.around(centre, 2 * radius)
    opacity = min(1, scale) * (0.45 if faded else 1)
    plate = mix(colour, "white", 0.6)
    canvas.disc(centre, radius, plate, border=colour, thickness=radius * 0.12, opacity=opacity)
    canvas.picture(seat.picture, whole.inset(radius * 0.14), opacity=opacity, scale=scale)
    corner, token = whole.at(0.86, 0.84), 7 + radius * 0.2
    canvas.disc(corner, token + 3, "night")
    seat_token(canvas, corner, token, seat, faded=faded)


def seat_figure(canvas: Canvas, box: Box, seat: SeatInfo, *, scale: float = 1) -> Box:
    """A large portrait over a name plate, in a box from 160 tall. Returns the portrait's place."""
    radius = min(box.w, box.h - 56) / 2
    face, plate = box.centred(box.w, 2 * radius + 56).cut_top(2 * radius, gap=4)
    seat_portrait(canvas, face.centre, radius, seat, faded=seat.left, scale=scale)
    plate = plate.centred(min(box.w, canvas.measure(seat.name, 38, "black")[0] + 36), plate.h)
    canvas.panel(plate, seat_colour(seat), radius=18, border="night")
    # Arabic's dots hang below the line, and would be lost off the plate.
    words = plate.inset(10, 0).moved(0, -6 * has_rtl(seat.name))
    canvas.text(seat.name, words, 38, "night", weight="black", align="centre")
    return face.centred(2 * radius)


def seat_chip(
    canvas: Canvas,
    box: Box,
    seat: SeatInfo,
    *,
    detail: Words = "",
    value: Words = "",
    icon: str = "",
    active: bool = False,
    faded: bool = False,
) -> None:
    """A name, with `detail` under it and `icon` and `value` at the right. From 48 to 130 tall.

    `active` outlines the seat on turn. A seat that has left is always faded.
    """
    colour, faded = seat_colour(seat), faded or seat.left
    ink = "muted" if faded else "bright"
    fill = mix("panel", colour, 0.22) if active else "panel" if faded else "raised"
    canvas.panel(
        box, fill, radius=min(24, box.h * 0.3), border=colour if active else None, thickness=4
    )
    unit = min(box.h, 104, box.w * 0.3)
    token, rest = box.inset(unit * 0.12, 0).cut_left(unit * 0.8, gap=unit * 0.16)
    seat_portrait(canvas, token.centre, token.w / 2, seat, faded=faded)
    if canvas.say(value):
        width = min(rest.w * 0.45, canvas.measure(value, unit * 0.5, "black")[0])
        space, rest = rest.cut_right(width + unit * 0.08, gap=unit * 0.1)
        canvas.text(value, space, unit * 0.5, ink, weight="black")
    if icon:
        space, rest = rest.cut_right(unit * 0.42, gap=unit * 0.1)
        canvas.icon(icon, space.centre, space.w, ink)
    if canvas.say(detail):
        name, under = rest.centred(rest.w, min(box.h, 92)).rows(2, gap=0)
        canvas.text(seat.name, name, max(SMALLEST_TYPE, unit * 0.39), ink, weight="bold")
        canvas.text(detail, under, SMALLEST_TYPE, "bright" if active else "muted")
    else:
        canvas.text(seat.name, rest, max(SMALLEST_TYPE, min(44, unit * 0.48)), ink, weight="bold")
