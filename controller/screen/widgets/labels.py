"""Small pieces that name or measure something."""

from controller.screen.box import Box, Point
from controller.screen.canvas import SMALLEST_TYPE, Canvas, Words
from controller.screen.colours import Colour, mix
from controller.screen.typesetting import ACROSS, Align


def badge(canvas: Canvas, centre: Point, radius: float, icon: str, colour: Colour) -> None:
    """An icon on a disc."""
    canvas.disc(centre, radius, colour)
    canvas.icon(icon, centre, radius * 1.15, "night", stroke=2.25)


def heading(
    canvas: Canvas, box: Box, words: Words, icon: str = "", colour: Colour = "muted"
) -> Box:
    """Titles the top of a box, and returns the rest of it."""
    line, rest = box.cut_top(44, gap=16)
    if icon:
        mark, line = line.cut_left(36, gap=14)
        canvas.icon(icon, mark.centre, 36, colour)
    canvas.text(words, line, 32, colour, weight="bold")
    return rest


def pill(
    canvas: Canvas,
    box: Box,
    words: Words,
    colour: Colour = "mint",
    *,
    icon: str = "",
    solid: bool = False,
    align: Align = "centre",
) -> Box:
    """A tag as tall as the box and only as wide as its words. Returns the space it took."""
    size, padding = max(box.h * 0.54, min(SMALLEST_TYPE, box.h * 0.74)), box.h * 0.4
    mark = box.h * 0.74 if icon else 0
    width = min(box.w, canvas.measure(words, size, "bold")[0] + mark + 2 * padding)
    shape = Box(box.x + (box.w - width) * ACROSS[align], box.y, width, box.h)
    ink = "night" if solid else colour
    canvas.panel(shape, colour if solid else mix("panel", colour, 0.16), radius=box.h / 2)
    left, label = shape.inset(padding, 0).cut_left(mark)
    if icon:
        canvas.icon(icon, left.at(0.36, 0.5), box.h * 0.56, ink, stroke=2.4)
    canvas.text(words, label, size, ink, weight="bold", align="centre")
    return shape


def banner(
    canvas: Canvas,
    box: Box,
    title: Words,
    detail: Words = "",
    *,
    icon: str = "",
    colour: Colour = "mint",
) -> None:
    """An announcement on a tinted panel: a verdict, a find, whose turn it is."""
    canvas.panel(box, mix("panel", colour, 0.16), border=colour)
    inside = box.inset(28, min(20, box.h * 0.1))
    if icon:
        mark, inside = inside.cut_left(min(inside.h * 0.86, 120), gap=26)
        badge(canvas, mark.centre, mark.w / 2, icon, colour)
    if not canvas.say(detail):
        canvas.text(title, inside, min(64, inside.h * 0.56), weight="bold", lines=2)
        return
    size = max(SMALLEST_TYPE, min(60, inside.h * 0.38))
    small = max(SMALLEST_TYPE, min(38, size * 0.72))
    needed = size * 1.3 + canvas.measure(detail, small, width=inside.w)[1]
    top, rest = inside.centred(inside.w, min(inside.h, needed)).cut_top(size * 1.3)
    canvas.text(title, top, size, colour, weight="black")
    canvas.text(detail, rest, small, lines=0)


def speech(canvas: Canvas, box: Box, colour: Colour = "white") -> Box:
    """A speech bubble whose tail points left. Returns the room for words, which are `night`."""
    canvas.panel(box.inset(-5), "night", radius=37)
    y = box.centre[1]
    canvas.polygon([(box.x - 42, y + 20), (box.x, y - 30), (box.x, y + 26)], "night")
    canvas.polygon([(box.x - 32, y + 16), (box.x + 2, y - 24), (box.x + 2, y + 20)], colour)
    canvas.panel(box, colour, radius=32)
    return box.inset(32, 12)


def progress_bar(canvas: Canvas, box: Box, share: float, colour: Colour = "mint") -> None:
    canvas.panel(box, "raised", radius=box.h / 2 - 1)
    if share > 0:
        filled = box._replace(w=max(box.h, box.w * min(1, share)))
        canvas.panel(filled, colour, radius=box.h / 2 - 1)
