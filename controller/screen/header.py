"""The top line: what is being played, how to join it, and how long is left."""

from typing import Any

from controller.contract import text
from controller.contract.views import View
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas, Words
from controller.screen.colours import mix
from controller.screen.layout import HEADER
from controller.station.display import Display

_LAST_MINUTES_SECONDS = 120
_BELL_WIDTH = 220


def draw_title(
    canvas: Canvas, title: Words, colour: str, tag: Words = "", widest: float = 560
) -> Box:
    """Returns the part of the header that is still free."""
    mark, rest = HEADER.cut_left(HEADER.h, gap=18)
    canvas.panel(mark, mix(colour, "white", 0.6), radius=20)
    canvas.picture(canvas.mascot, mark.inset(3))
    taken = canvas.text(title, rest._replace(w=widest), 42, weight="black")
    if tag:
        space = Box(taken.right + 20, HEADER.y + 12, 220, 48)
        taken = widgets.pill(canvas, space, tag, "violet", solid=True, align="left")
    return HEADER.cut_left(taken.right - HEADER.x, gap=16)[1]


def draw_bell(canvas: Canvas, seconds_left: float, rate: float) -> None:
    seconds = widgets.seconds_shown(canvas, seconds_left, rate)
    colour = "amber" if seconds <= _LAST_MINUTES_SECONDS else "bright"
    box = HEADER.cut_right(_BELL_WIDTH)[0]
    canvas.panel(box, radius=20)
    mark, figure = box.inset(20, 0).cut_left(38, gap=14)
    canvas.icon("bell", mark.centre, 38, colour)
    canvas.text(widgets.clock_words(seconds), figure, 44, colour, weight="bold")


def draw_room(canvas: Canvas, space: Box, view: View[Any], display: Display) -> None:
    if view.timer and view.timer.bell_left is not None:
        draw_bell(canvas, view.timer.bell_left, view.timer.rate)
        space = beside_bell(space)
    draw_address(canvas, space, view.room.code, display)


def beside_bell(space: Box) -> Box:
    return space.cut_right(_BELL_WIDTH, gap=16)[1]


def draw_address(canvas: Canvas, space: Box, code: str, display: Display) -> None:
    hotspot = display.hotspot
    label_w = 0 if hotspot else canvas.measure(text("Room"), 32, "bold")[0] + 14
    box, space = space.cut_right(canvas.measure(code, 46, "black")[0] + label_w + 44, gap=20)
    canvas.panel(box, "mint", radius=20)
    label, letters = box.inset(22, 0).cut_left(label_w)
    if label_w:
        canvas.text(text("Room"), label, 32, "night", weight="bold")
    canvas.text(code, letters, 46, "night", weight="black", align="right")
    if hotspot:
        first, space = space.centred(space.w, 80).rows(2, gap=0)
        wifi = text("Wi-Fi {name}, password {word}", name=hotspot.name, word=hotspot.password)
        canvas.text(wifi, first, 32, align="right")
    # The home page asks for the code, so its shorter address serves where the link would not fit.
    fits = canvas.measure(display.join_url, 32)[0] <= space.w
    address = display.join_url if fits else display.join_url.partition("/join/")[0]
    canvas.text(address, space, 32, align="right")
