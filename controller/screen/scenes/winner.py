"""The end of a match: who won, why, and what to talk about."""

from collections.abc import Sequence
from math import ceil, cos, exp, sin
from random import Random
from typing import Any

from controller.contract import Text, text
from controller.contract.views import SeatInfo, View
from controller.screen import widgets
from controller.screen.box import SCREEN, Box
from controller.screen.canvas import Canvas
from controller.screen.scenes.steps import draw_steps
from controller.theme.palette import HUES

_CONFETTI_SECONDS = 5.0
_CONFETTI_PIECES = 130
_MOST_STANDING = 3
_MOST_QUESTIONS = 5


def draw_winner(canvas: Canvas, box: Box, view: View[Any]) -> None:
    """The result beside the debrief's questions."""
    if view.questions:
        box, side = box.columns((1, 1), gap=32)
        draw_questions(canvas, side, view.questions)
    draw_result(canvas, box, view)


def draw_questions(canvas: Canvas, box: Box, questions: Sequence[Text]) -> None:
    canvas.panel(box, radius=32, border="line")
    rest = widgets.heading(
        canvas, box.inset(32, 24), text("Talk it over"), "messages-square", "sky"
    )
    draw_steps(canvas, rest, questions[:_MOST_QUESTIONS], "sky", size=40)


def draw_result(canvas: Canvas, box: Box, view: View[Any]) -> None:
    """The winners on a platform that bears the headline and the reason. From 500 tall."""
    if (result := view.result) is None:
        return
    winners = [seat for seat in view.seats if seat.seat in result.winners]
    won = bool(winners or result.side)
    colour, width = "amber" if won else "sky", box.w - 56
    size = 80 if canvas.measure(result.headline, 80, "black")[0] <= width else 56
    headline_h = min(box.h * 0.3, canvas.measure(result.headline, size, "black", width)[1])
    reason_h = min(box.h * 0.3, canvas.measure(result.reason, 34, width=width)[1])
    platform, above = box.cut_bottom(headline_h + reason_h + 44, gap=8)
    canvas.panel(platform.inset(-4), "night", radius=36)
    canvas.panel(platform, colour, radius=32)
    headline, reason = platform.inset(28, 20).cut_top(headline_h, gap=4)
    canvas.text(result.headline, headline, size, "night", weight="black", align="centre", lines=0)
    canvas.text(result.reason, reason, 34, "night", align="centre", lines=0)
    canvas.glow(above.centre, min(above.w, above.h) * 0.6, colour, 0.7)
    if len(winners) > _MOST_STANDING or (winners and above.h < 260):
        _team(canvas, above, winners)
    else:
        _champions(canvas, above, winners, won)
    if won:
        draw_confetti(canvas)


def _champions(canvas: Canvas, box: Box, winners: Sequence[SeatInfo], won: bool) -> None:
    """The mascot and the trophy stand on either side, where there is room for them."""
    motion = canvas.motion
    side = min(box.h, box.w * (0.27 if winners else 0.5))
    if len(winners) * 300 + 2 * side <= box.w:
        host, box = box.cut_left(side)
        prize, box = box.cut_right(side)
        hop = abs(motion.shake("cheer", None, 60, delay=0.5))
        canvas.picture(canvas.mascot, host.cut_bottom(side)[0].moved(0, -hop))
        cup = "emoji/trophy" if won else "emoji/chequered-flag"
        canvas.picture(cup, prize.cut_bottom(side)[0], scale=motion.pop("trophy", delay=0.3))
    stand = box.cut_bottom(min(box.h * 0.8, box.w / max(1, len(winners)) + 48))[0]
    for index, (cell, seat) in enumerate(zip(stand.columns(len(winners), 8), winners, strict=True)):
        arrived = motion.pop(("winner", index), delay=0.15 * index)
        face = widgets.seat_figure(canvas, cell, seat, scale=arrived)
        drop = 1 - motion.ease(("crown", index), None, 0.5, delay=0.5)
        crown = Box.around(face.at(0.5, -0.06 - 0.4 * drop), face.w * 0.56)
        canvas.picture("emoji/crown", crown, opacity=1 - drop)


def _team(canvas: Canvas, box: Box, winners: Sequence[SeatInfo]) -> None:
    across = max(1, min(len(winners), int(box.w // 290)))
    names, top = box.cut_bottom(min(box.h, ceil(len(winners) / across) * 84), gap=4)
    if top.h >= 100:
        _champions(canvas, top.centred(min(top.w, 2.2 * top.h), top.h), (), won=True)
    for cell, seat in zip(names.grid(len(winners), across, gap=8), winners, strict=True):
        widgets.seat_chip(canvas, cell, seat, active=True)


def draw_confetti(canvas: Canvas) -> None:
    """Paper is shot up from both lower corners, and flutters down over the whole screen."""
    done = canvas.motion.progress("confetti", None, _CONFETTI_SECONDS)
    if done == 1:
        return
    scatter, colours = Random(0), list(HUES)
    for piece in range(_CONFETTI_PIECES):
        start, reach, height = scatter.random(), scatter.uniform(0.03, 0.8), scatter.uniform(0.6, 1)
        flown = (done - 0.3 * start) / 0.7
        if 0 < flown < 1:
            thrust = 1 - exp(-9 * flown)
            across = reach * thrust + 0.012 * sin(14 * flown + piece)
            down = 1 - height * (1.1 * thrust - 1.15 * flown**2)
            x, y = SCREEN.at(across if piece % 2 else 1 - across, down)
            dx, dy = 13 * cos(piece + 12 * flown), 13 * sin(piece + 12 * flown)
            canvas.line((x - dx, y - dy), (x + dx, y + dy), colours[piece % len(colours)], 13)
