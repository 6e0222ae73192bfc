"""A room on the stage: its lobby, its game's own scene, a pause, or the result."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from controller.contract import text
from controller.contract.views import View
from controller.screen import widgets
from controller.screen.box import SCREEN, Box
from controller.screen.canvas import Canvas
from controller.screen.scenes.winner import draw_winner

ViewT = TypeVar("ViewT")


@dataclass
class GameScene(Generic[ViewT]):
    """How a game draws a match in play and, if it has a picture of its own, the end."""

    draw: Callable[[Canvas, Box, View[ViewT]], None]
    draw_over: Callable[[Canvas, Box, View[ViewT]], None] = draw_winner


def draw_match(canvas: Canvas, box: Box, view: View[Any], scene: GameScene[Any] | None) -> None:
    scene = scene or GameScene(draw_plain_match)
    (scene.draw_over if view.over else scene.draw)(canvas, box, view)


def draw_plain_match(canvas: Canvas, box: Box, view: View[Any]) -> None:
    """Draws a playable screen without the game's scene, from the shared part of the view."""
    if view.over:
        draw_winner(canvas, box, view)
        return
    side, story = box.cut_right(560, gap=24)
    if view.timer and view.timer.kind == "step":
        clock, side = side.cut_top(240, gap=24)
        widgets.countdown(canvas, clock, view.timer)
    cells = side.grid(len(view.seats), 1 if len(view.seats) <= 6 else 2, gap=12, tallest=96)
    for cell, seat in zip(cells, view.seats, strict=True):
        widgets.seat_chip(canvas, cell, seat)
    canvas.panel(story, radius=32)
    prompt, lines = story.inset(40, 32).cut_top(160, gap=20)
    canvas.text(view.prompt or view.room.title, prompt, 60, weight="black", lines=2)
    for row, news in zip(lines.rows(6), reversed(view.events), strict=False):
        canvas.text(news.text, row, 36, "bright" if news is view.events[-1] else "muted", lines=2)


def draw_pause(canvas: Canvas, box: Box, view: View[Any]) -> None:
    """Covers the whole screen; the header and the menu are drawn on top of it."""
    canvas.dim(SCREEN, 0.8)
    reason = "\n".join(canvas.say(note) for note in view.room.notes)
    reason_h = min(340, canvas.measure(reason, 42, width=800)[1]) if reason else 0
    sleeper, bubble = box.centred(1400 if reason else 1160, 500).cut_left(480, gap=40)
    canvas.picture("mascot-asleep", sleeper, scale=canvas.motion.pop("pause"))
    room = widgets.speech(canvas, bubble.centred(bubble.w, 220 + reason_h))
    title, words = room.inset(0, 20).cut_top(150)
    canvas.text(text("Paused"), title, 116, "night", weight="black", align="centre")
    canvas.text(reason, words, 42, "night", align="centre", lines=0)
