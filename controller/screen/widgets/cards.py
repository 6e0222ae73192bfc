"""Playing cards. Everything on one is in proportion to its box."""

from controller.screen.box import Box
from controller.screen.canvas import Canvas, Words
from controller.screen.colours import Colour, mix
from controller.theme.icons import BRAND_ICON


def card_face(
    canvas: Canvas,
    box: Box,
    title: Words,
    *,
    colour: Colour = "mint",
    kind: Words = "",
    corner: Words = "",
    icon: str = "",
    body: Words = "",
    footer: Words = "",
) -> None:
    """A coloured band with `kind` and `corner`, over the icon, title, body and footer."""
    unit = min(box.w, box.h * 0.9) / 100
    canvas.panel(box, colour, radius=6 * unit)
    band, face = box.inset(max(2, unit)).cut_top(14 * unit)
    canvas.panel(face, mix("panel", colour, 0.08), radius=5 * unit)
    band = band.inset(5 * unit, 0).moved(0, -0.5 * unit)
    if canvas.say(corner):
        taken = canvas.text(corner, band, 11 * unit, "night", weight="black", align="right")
        band = band._replace(w=band.w - taken.w - 2 * unit)
    canvas.text(kind, band, 7.5 * unit, "night", weight="black")
    face = face.inset(6 * unit, 4 * unit)
    if canvas.say(footer):
        foot, face = face.cut_bottom(10 * unit, gap=2 * unit)
        canvas.text(footer, foot, 6.5 * unit, colour, weight="bold", align="centre")
    _contents(canvas, face, unit, title, body, icon, colour)


def card_back(canvas: Canvas, box: Box, colour: Colour = "mint", icon: str = BRAND_ICON) -> None:
    unit = min(box.w, box.h) / 100
    fill, edge = mix("panel", colour, 0.22), max(2, 1.2 * unit)
    canvas.panel(box, fill, radius=6 * unit, border=colour, thickness=edge)
    canvas.panel(box.inset(6 * unit), None, radius=3 * unit, border=mix(fill, colour, 0.35))
    canvas.icon(icon, box.centre, 44 * unit, colour, stroke=1.6)


def card_slot(canvas: Canvas, box: Box, words: Words = "", icon: str = "") -> None:
    """The empty place where a card will go."""
    unit = min(box.w, box.h) / 100
    canvas.panel(box, mix("night", "panel", 0.5), radius=6 * unit, border="line")
    label = box.inset(8 * unit)
    if icon and canvas.say(words):
        mark, label = label.centred(label.w, 70 * unit).cut_top(32 * unit, gap=4 * unit)
        canvas.icon(icon, mark.centre, mark.h, "muted", stroke=1.5)
    elif icon:
        canvas.icon(icon, box.centre, 36 * unit, "muted", stroke=1.5)
    canvas.text(words, label, 9 * unit, "muted", weight="bold", align="centre", lines=3)


def _contents(
    canvas: Canvas, face: Box, unit: float, title: Words, body: Words, icon: str, colour: Colour
) -> None:
    """Words get their room first; the icon takes what is left, and the whole sits in the middle."""
    title_size, body_size, gap = 10.5 * unit, 6.8 * unit, 3 * unit
    title_h = canvas.measure(title, title_size, "bold", face.w)[1] if canvas.say(title) else 0
    body_h = canvas.measure(body, body_size, width=face.w)[1] + gap if canvas.say(body) else 0
    icon_h = min(44 * unit, max(18 * unit, face.h - title_h - body_h - gap)) + gap if icon else 0
    squeeze = min(1, (face.h - icon_h) / (title_h + body_h or 1))
    stack = face.centred(face.w, icon_h + (title_h + body_h) * squeeze)
    picture, words = stack.cut_top(icon_h)
    if icon:
        canvas.icon(icon, picture.moved(0, -gap / 2).centre, icon_h - gap, colour, stroke=1.6)
    top, rest = words.cut_top(title_h * squeeze, gap=gap)
    canvas.text(title, top, title_size, weight="bold", align="centre", lines=0)
    canvas.text(body, rest, body_size, align="centre", valign="top", lines=0)
