"""A lesson at the front: who has joined, the groups at a glance, or the part that it is at."""

from collections.abc import Sequence
from math import ceil

from controller.contract import ntext, text
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.colours import mix
from controller.screen.layout import TICKER
from controller.screen.scenes.ballot import draw_ballot
from controller.screen.scenes.joining import draw_joining
from controller.screen.scenes.lesson_parts import draw_briefing, draw_ending
from controller.station.display import Ballot, Briefing, Classroom, Display, Ending, RoomLine

_GAP = 12
_NAME_SIZE = (290, 62)
_TITLE_HEIGHT = 52
_PAD = 16
_PAGE_SECONDS = 8


def draw_classroom(canvas: Canvas, box: Box, lesson: Classroom, display: Display) -> None:
    match lesson.part:
        case Briefing() as briefing:
            draw_briefing(canvas, box, lesson.headline, briefing)
        case Ballot() as ballot:
            draw_ballot(canvas, box, lesson.headline, ballot)
        case Ending() as ending:
            draw_ending(canvas, box, lesson.headline, ending, display.output)
        case None if lesson.rooms:
            _groups(
                canvas, box if display.warnings else box._replace(h=TICKER.bottom - box.y), lesson
            )
        case None:
            _arrivals(canvas, draw_joining(canvas, box, display, width=540), lesson)


def _arrivals(canvas: Canvas, box: Box, lesson: Classroom) -> None:
    """The latest to join, if there is no room for all."""
    title, rest = box.cut_top(96, gap=16)
    mascot, title = title.cut_left(96, gap=16)
    canvas.picture(
        canvas.mascot, mascot, degrees=canvas.motion.shake("in", len(lesson.waiting), 12)
    )
    canvas.panel(title, radius=28)
    joined = ntext("{n} player has joined", "{n} players have joined", len(lesson.waiting))
    words = joined if lesson.waiting else text("Waiting for players")
    canvas.text(words, title.inset(28, 0), 52, weight="black")
    if not lesson.waiting:
        canvas.picture(canvas.mascot, rest.centred(460))
    across, down = int(rest.w // _NAME_SIZE[0]), int((rest.h + _GAP) // (_NAME_SIZE[1] + _GAP))
    latest = list(zip(lesson.waiting, lesson.pictures, strict=True))[-across * down :]
    cells = rest.grid(len(latest), across, gap=_GAP, tallest=76)
    for cell, (name, picture) in zip(cells, latest, strict=True):
        canvas.panel(cell, "bright", radius=cell.h / 2)
        face, words_box = cell.inset(8, 3).cut_left(56, gap=6)
        canvas.picture(picture, face.centred(56), scale=canvas.motion.pop(("face", name)))
        canvas.text(_roll(canvas, [name]), words_box, 34, "night", weight="bold")


def _groups(canvas: Canvas, box: Box, lesson: Classroom) -> None:
    """Groups that do not all fit in type that can be read take turns, a page at a time."""
    if lesson.waiting:
        line, box = box.cut_bottom(52, gap=_GAP)
        canvas.panel(line, radius=20)
        waiting = ntext(
            "{n} pupil is waiting for a group",
            "{n} pupils are waiting for a group",
            len(lesson.waiting),
        )
        canvas.text(waiting, line.inset(24, 2), 32, "sky", weight="bold")
    rooms = lesson.rooms
    across = 2 if len(rooms) <= 4 else 3 if len(rooms) <= 9 else 4
    size, width = 40 if len(rooms) <= 6 else 32, box.columns(across, _GAP)[0].w - 2 * _PAD
    tallest = _TITLE_HEIGHT + _PAD + max(sum(_heights(canvas, r, size, width)) for r in rooms)
    each = across * max(1, int((box.h + _GAP) // (tallest + _GAP)))
    if (pages := ceil(len(rooms) / each)) > 1:
        turns, into_turn = divmod(canvas.motion.now, _PAGE_SECONDS)
        canvas.motion.again(_PAGE_SECONDS - into_turn)
        page = int(turns) % pages
        rooms = rooms[page * each :][:each]
        for n in range(pages):
            centre = (box.centre[0] + 28 * (n - (pages - 1) / 2), box.y - 10)
            canvas.disc(centre, 7, "bright" if n == page else "line")
    cells = box.grid(min(each, len(lesson.rooms)), across, gap=_GAP, tallest=max(tallest, 260))
    for cell, room in zip(cells, rooms, strict=False):
        _group(canvas, cell, room, size)


def _heights(canvas: Canvas, room: RoomLine, size: int, width: float) -> tuple[float, float]:
    return (
        canvas.measure(room.trouble or room.status, size, "bold", width)[1],
        canvas.measure(_roll(canvas, room.names), size, width=width)[1],
    )


def _group(canvas: Canvas, box: Box, room: RoomLine, size: int) -> None:
    colour, icon = _state(room)
    canvas.panel(box, mix("panel", colour, 0.16) if room.trouble else "panel", border=room.colour)
    band, rest = box.cut_top(_TITLE_HEIGHT, gap=_PAD / 2)
    canvas.panel(band, room.colour, radius=22)
    mark, title = band.inset(_PAD, 0).cut_right(40, gap=8)
    canvas.text(room.name, title, 38, "night", weight="black")
    canvas.icon(icon, mark.centre, 34, "night", stroke=3)
    rest = rest.inset(_PAD, 0)
    status, names = rest.cut_top(_heights(canvas, room, size, rest.w)[0])
    canvas.text(room.trouble or room.status, status, size, colour, weight="bold", lines=0)
    canvas.text(_roll(canvas, room.names), names, size, valign="top", lines=0)


def _state(room: RoomLine) -> tuple[str, str]:
    if room.trouble:
        return "coral", "triangle-alert"
    if room.over:
        return "amber", "trophy"
    return ("sky", "pause") if room.paused else ("mint", "play")


def _roll(canvas: Canvas, names: Sequence[str]) -> str:
    """A name that no font can draw becomes "Player", because seats are not known here."""
    return ", ".join(n if canvas.can_draw(n) else canvas.say(text("Player")) for n in names)
