"""The ending: the winner, the places, and the advice and the myths that came up."""

from math import ceil

from controller.contract import text
from controller.contract.views import View
from controller.games.cybersafety.rules.view import CyberSafetyView, Face
from controller.games.cybersafety.scene.pile import draw_art, draw_passages
from controller.games.cybersafety.standings import by_place
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.scenes.winner import draw_questions, draw_result, draw_winner

_MYTHS_AT_ONCE = 2
_SECONDS_A_PAGE = 15


def draw_over(canvas: Canvas, stage: Box, view: View[CyberSafetyView]) -> None:
    game = view.game
    assert game is not None
    if game.recap is None or not game.recap.advice:
        draw_winner(canvas, stage, view)
        return
    left, right = stage.cut_left(780, gap=32)
    advice, rest = right.cut_top(280, gap=12)
    _draw_advice(canvas, advice, game.recap.advice)
    if game.recap.myths:
        _draw_myths(canvas, rest, game.recap.myths)
    else:
        draw_questions(canvas, rest, view.questions[:3])
    seats = by_place(view)
    places, result = left.cut_bottom(72 * ceil(len(seats) / 2), gap=16)
    for cell, seat in zip(places.grid(len(seats), 2, gap=8), seats, strict=True):
        place = game.places[seat.seat - 1]
        number, chip = cell.cut_left(52, gap=4)
        if place:
            canvas.disc(number.centre, 26, "amber" if place == 1 else "white", border="night")
            canvas.text(str(place), number, 36, "night", weight="black", align="centre")
        widgets.seat_chip(canvas, chip, seat)
    draw_result(canvas, result, view)


def _draw_advice(canvas: Canvas, box: Box, advice: tuple[Face, ...]) -> None:
    title, box = box.cut_top(52, gap=8)
    widgets.pill(canvas, title, text("The best advice that came up"), "mint", solid=True)
    for cell, face in zip(box.grid(len(advice), 2, gap=10), advice, strict=True):
        canvas.panel(cell, "white", border=face.colour, thickness=6)
        art, words = cell.inset(12, 8).cut_left(84, gap=10)
        draw_art(canvas, art, face)
        canvas.text(face.title, words, 32, "night", weight="black", lines=0)


def _draw_myths(canvas: Canvas, box: Box, myths: tuple[Face, ...]) -> None:
    """They take turns when there are too many to show together."""
    title, box = box.cut_top(52, gap=8)
    widgets.pill(canvas, title, text("Myths, and the truth"), "coral", solid=True)
    pages = ceil(len(myths) / _MYTHS_AT_ONCE)
    page, shown_for = divmod(canvas.motion.scene_age, _SECONDS_A_PAGE)
    if pages > 1:
        canvas.motion.again(_SECONDS_A_PAGE - shown_for)
    first = int(page) % pages * _MYTHS_AT_ONCE
    for cell, face in zip(box.rows(_MYTHS_AT_ONCE, gap=10), myths[first:], strict=False):
        canvas.panel(cell, "white", border="coral", thickness=6)
        art, words = cell.inset(16, 8).cut_left(110, gap=10)
        draw_art(canvas, art, face)
        myth = text("Myth: {myth}", myth=face.title)
        draw_passages(canvas, words, [(myth, 33, "black"), (face.text, 32, "regular")])
