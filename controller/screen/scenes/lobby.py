"""Before the start: how to join, who is here, and how to play."""

from math import ceil
from typing import Any

from controller.contract import About, Text, ntext, text
from controller.contract.views import SeatInfo, View
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.colours import mix
from controller.screen.scenes.joining import draw_joining
from controller.screen.scenes.steps import draw_steps
from controller.station.display import Display

_MOST_NOTES = 3
_RULE_SECONDS = 8
_ACROSS = 4
_LEAST_STANDING_HEIGHT = 170


def draw_lobby(canvas: Canvas, box: Box, view: View[Any], about: About, display: Display) -> None:
    rest = draw_joining(canvas, box, display)
    for note in reversed(view.room.notes[:_MOST_NOTES]):
        height = min(80, canvas.measure(note, 32, width=rest.w - 96)[1])
        line, rest = rest.cut_bottom(height + 12, gap=10)
        _note(canvas, line, note)
    if view.seats or view.room.least:
        top, floor = rest.cut_top(min(250, rest.h * 0.34), gap=10)
        _rules(canvas, top, about)
        _seats(canvas, floor, view)
    else:
        host, rest = rest.cut_left(rest.w * 0.3, gap=16)
        canvas.picture(about.mascot, host.cut_bottom(host.w)[0])
        canvas.panel(rest, radius=32)
        rules = widgets.heading(canvas, rest.inset(32, 24), text("How to play"), "book-open")
        draw_steps(canvas, rules, about.how_to_play, about.colour, size=40)


def _rules(canvas: Canvas, box: Box, about: About) -> None:
    """The mascot says the rules, one at a time."""
    turns, into_turn = divmod(canvas.motion.scene_age, _RULE_SECONDS)
    index, count = int(turns) % len(about.how_to_play), len(about.how_to_play)
    canvas.motion.again(_RULE_SECONDS - into_turn)
    host, bubble = box.cut_left(box.h, gap=40)
    canvas.picture(about.mascot, host)
    title, words = widgets.speech(canvas, bubble.inset(5, 10)).cut_top(44)
    heading = text("How to play: {n} of {total}", n=index + 1, total=count)
    canvas.text(heading, title, 32, "line", weight="bold")
    canvas.text(about.how_to_play[index], words, 42, "night", weight="bold", lines=0)


def _seats(canvas: Canvas, box: Box, view: View[Any]) -> None:
    room, seated = view.room, len(view.seats)
    foot, floor = box.cut_bottom(56, gap=12)
    count, lock = f"{seated} / {room.most}", "lock" if room.locked else "users"
    taken = widgets.pill(canvas, foot, count, "white", icon=lock, solid=True, align="right")
    foot = foot.inset(taken.w + 16, 0)
    if (missing := room.least - seated) > 0:
        wanted = ntext("Waiting for {n} more player", "Waiting for {n} more players", missing)
        widgets.pill(canvas, foot, wanted, "amber", solid=True)
    else:
        widgets.pill(canvas, foot, text("Ready to start"), icon="check", solid=True)
    cells = _places(floor, max(seated, room.least))
    for cell, seat in zip(cells, view.seats, strict=False):
        # Seats are renumbered when somebody leaves, so an arrival is known by name.
        _player(canvas, cell, seat, canvas.motion.pop(("arrival", seat.name)))
    for cell in cells[seated:]:
        radius = min(cell.w, cell.h) * 0.32
        canvas.disc(cell.centre, radius, "panel", border="muted", thickness=4, opacity=0.7)
        canvas.icon("user-plus", cell.centre, radius, "muted")


def _places(floor: Box, count: int) -> list[Box]:
    rows = ceil(count / _ACROSS)
    if floor.h / rows < _LEAST_STANDING_HEIGHT:
        return floor.grid(count, 3, gap=10, tallest=104)
    across = ceil(count / rows)
    block = floor.centred(min(floor.w, across * 360), min(floor.h, rows * 340))
    return block.grid(count, across, gap=8)


def _player(canvas: Canvas, cell: Box, seat: SeatInfo, arrived: float) -> None:
    if cell.h < _LEAST_STANDING_HEIGHT - 8:
        widgets.seat_chip(canvas, cell.moved(0, 24 * (1 - arrived)), seat, detail=_pawn(seat))
        return
    widgets.seat_figure(canvas, cell, seat, scale=arrived)
    if seat.pawn:
        widgets.pill(canvas, cell._replace(h=44), _pawn(seat), "white", solid=True, align="left")


def _pawn(seat: SeatInfo) -> Text | str:
    return text("Pawn {n}", n=seat.pawn.rpartition("-")[2]) if seat.pawn else ""


def _note(canvas: Canvas, box: Box, note: Text) -> None:
    canvas.panel(box, mix("night", "amber", 0.16), radius=20)
    mark, words = box.inset(22, 0).cut_left(36, gap=16)
    canvas.icon("info", mark.centre, 36, "amber")
    canvas.text(note, words, 32, "amber", lines=2)
