"""Set-up work: one thing to do, in large type."""

from controller.contract import text
from controller.contract.board import POINTS
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.station.display import Task


def draw_task(canvas: Canvas, box: Box, task: Task) -> None:
    host, box = box.cut_left(360, gap=20)
    canvas.panel(box, radius=32, border=task.colour, thickness=5)
    finished = 0 < task.total == task.done
    nod = canvas.motion.shake("task", task.subject, 8)
    canvas.picture(
        "mascot-cheering" if finished else "mascot", host.cut_bottom(400)[0], degrees=nod
    )
    inside = box.inset(56, 40)
    if task.total:
        foot, inside = inside.cut_bottom(52, gap=24)
        count, bar = foot.cut_right(240, gap=24)
        widgets.progress_bar(canvas, bar.centred(bar.w, 22), task.done / task.total, task.colour)
        done = text("{done} of {total}", done=task.done, total=task.total)
        canvas.text(done, count, 42, weight="bold", align="right")
    picture, words = inside.cut_left(500, gap=48)
    if task.points:
        _board(canvas, picture.centred(480), task)
    else:
        canvas.glow(picture.centre, 280, task.colour, 0.45)
        widgets.badge(canvas, picture.centre, 170, task.icon or "wrench", task.colour)
    subject_h = min(360, canvas.measure(task.subject, 92, "black", words.w)[1])
    hint_h = min(260, canvas.measure(task.hint, 46, width=words.w)[1])
    subject, hint = words.centred(words.w, subject_h + hint_h + 24).cut_top(subject_h, gap=24)
    arrived = canvas.motion.ease("task", task.subject, 0.25)
    canvas.text(task.subject, subject, 92, weight="black", lines=0, opacity=arrived)
    canvas.text(task.hint, hint, 46, "muted", valign="top", lines=0)


def _board(canvas: Canvas, box: Box, task: Task) -> None:
    """Draws the LEDs that the task lights on the board."""
    for point in sorted(POINTS, key=lambda point: point.id in task.points):
        centre = box.at((1 + point.x) / 2, (1 + point.y) / 2)
        if point.id in task.points:
            canvas.glow(centre, 44, task.colour, 0.8)
            canvas.disc(centre, 15, task.colour, border="bright")
        else:
            canvas.disc(centre, 8, "line")
