"""The played pile, with its top card large enough to read aloud."""

from collections.abc import Sequence

from controller.contract import Text, text
from controller.games.cybersafety.pictures import card_picture, character
from controller.games.cybersafety.rules.view import CyberSafetyView, Face
from controller.screen.box import Box, Point
from controller.screen.canvas import Canvas
from controller.screen.typeface import Weight

_LEAST_PICTURE = 110
_FLIGHT_SECONDS = 0.45
_UNDER = ((0.06, "violet"), (-0.045, "amber"))

Passage = tuple[Text, float, Weight]


def draw_pile(canvas: Canvas, box: Box, game: CyberSafetyView, thrown_from: Point) -> None:
    box = box.inset(14, 18)
    top = game.laid[-1] if game.laid else None
    thrown = (canvas.say(top.name), game.laid_by, top.kind) if top else None
    flown = canvas.motion.progress("top", thrown, _FLIGHT_SECONDS)
    if top is None:
        _draw_empty(canvas, box)
        return
    for tilt, colour in _UNDER:
        _draw_tilted(canvas, box.inset(2), tilt, colour)
    if flown < 1:
        at = canvas.motion.fly("top", thrown, thrown_from, box.centre, _FLIGHT_SECONDS)
        back = Box.around(at, 260, 360)
        canvas.picture("cybersafety/back", back, scale=0.3 + flown, degrees=200 * (1 - flown))
        return
    draw_blank_card(canvas, box, top.colour)
    band, face = box.inset(6).cut_top(104)
    mark, name = band.inset(28, 0).cut_left(60, gap=18)
    canvas.icon(top.shape, mark.centre, 60, "night", filled=top.category is not None)
    canvas.text(top.name, name, 70, "night", weight="black")
    draw_passages(canvas, face.inset(36, 20), _passages(top, game.large_text), top)


def draw_blank_card(canvas: Canvas, box: Box, colour: str, band: float = 104) -> None:
    """White, under a band of colour."""
    canvas.panel(box, "night", radius=40)
    canvas.panel(box.inset(6), "white", radius=34)
    top = box.inset(6).cut_top(band)[0]
    canvas.panel(top, colour, radius=34)
    canvas.panel(top.cut_bottom(band - 34)[0], colour, radius=0)
    canvas.line((top.x, top.bottom), (top.right, top.bottom), "night", 5)


def draw_art(canvas: Canvas, box: Box, face: Face) -> None:
    if name := card_picture(face.icon):
        canvas.picture(name, box)
    else:
        canvas.icon(face.icon, box.centre, min(box.w, box.h) * 0.8, "night", stroke=1.6)


def draw_passages(
    canvas: Canvas, box: Box, passages: Sequence[Passage], face: Face | None = None
) -> None:
    """The words get their room first, and the picture of `face` has what is left."""
    heights = [canvas.measure(*passage, box.w)[1] + 12 for passage in passages]
    picture = min(280, box.h - sum(heights)) if face else 0
    picture = picture if picture >= _LEAST_PICTURE else 0
    mark, rest = box.centred(box.w, min(box.h, sum(heights) + picture)).cut_top(picture)
    if face and picture:
        draw_art(canvas, mark, face)
    for row, (words, size, weight) in zip(rest.rows(heights, gap=0), passages, strict=True):
        canvas.text(words, row, size, "night", weight=weight, align="centre", lines=0)


def _passages(face: Face, large: bool) -> list[Passage]:
    """A myth is never shown without its label and its truth."""
    scale = 1.2 if large else 1
    title, words = face.title, face.text
    if face.claim == "myth":
        title = text("Myth: {myth}", myth=title)
        words = text("The truth: {correction}", correction=words)
    elif face.claim:
        title = text("True: {fact}", fact=title)
    return [(title, (50 if face.claim else 60) * scale, "black"), (words, 42 * scale, "regular")]


def _draw_tilted(canvas: Canvas, box: Box, tilt: float, colour: str) -> None:
    x, y = box.centre
    for edge, fill in ((box, "night"), (box.inset(6), colour)):
        w, h, cut = edge.w / 2, edge.h / 2, 20
        half = ((w - cut, -h), (w, cut - h), (w, h - cut), (w - cut, h))
        corners = (*half, *((-dx, -dy) for dx, dy in half))
        canvas.polygon([(x + dx - dy * tilt, y + dy + dx * tilt) for dx, dy in corners], fill)


def _draw_empty(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, None, radius=40, border="white", thickness=6)
    words, mascot = box.inset(40).cut_bottom(170, gap=20)
    canvas.picture(character(None), mascot)
    canvas.panel(words, "night")
    opening = text("Any numbered card opens the game")
    canvas.text(opening, words.inset(20, 10), 52, weight="black", align="centre", lines=0)
