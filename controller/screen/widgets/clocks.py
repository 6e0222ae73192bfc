"""Countdowns. Each asks for a frame when its figure next changes, and no sooner."""

from math import ceil

from controller.contract.views import Countdown
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.colours import Colour, mix
from controller.screen.motion import FRAME_SECONDS
from controller.screen.widgets.labels import progress_bar

_URGENT_SECONDS = 5
_MOST_PLAIN_SECONDS = 99


def seconds_shown(canvas: Canvas, seconds_left: float, rate: float) -> int:
    """The whole seconds to show, for a clock that loses `rate` of them in a real second."""
    shown = ceil(seconds_left)
    if rate > 0 and shown > 0:
        canvas.motion.again(max(FRAME_SECONDS, (seconds_left - shown + 1) / rate + 0.002))
    return shown


def clock_words(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def countdown(canvas: Canvas, box: Box, timer: Countdown | None, colour: Colour = "amber") -> None:
    """A draining ring around a large figure. The header draws the bell's countdown instead."""
    if timer is None or timer.kind == "bell":
        return
    figure, share, colour = _reading(canvas, timer, colour)
    radius = min(box.w, box.h) / 2
    width = radius * 0.13
    canvas.disc(box.centre, radius, mix("night", colour, 0.08), border="raised", thickness=width)
    canvas.arc(box.centre, radius, 1 - share, 1, colour, width)
    face = box.centred(radius * 1.4, radius * 1.2)
    canvas.text(figure, face, radius * 1.05, weight="black", align="centre")


def countdown_bar(
    canvas: Canvas, box: Box, timer: Countdown | None, colour: Colour = "amber"
) -> None:
    """The countdown as a bar, for a stage with no room for the ring."""
    if timer is None or timer.kind == "bell":
        return
    figure, share, colour = _reading(canvas, timer, colour)
    number, bar = box.cut_right(box.h * 1.7, gap=16)
    progress_bar(canvas, bar.centred(bar.w, box.h * 0.3), share, colour)
    canvas.text(figure, number, box.h * 0.9, colour, weight="black", align="right")


def _reading(canvas: Canvas, timer: Countdown, colour: Colour) -> tuple[str, float, Colour]:
    seconds = seconds_shown(canvas, timer.seconds_left, timer.rate)
    figure = clock_words(seconds) if seconds > _MOST_PLAIN_SECONDS else str(seconds)
    share = min(1.0, seconds / timer.seconds) if timer.seconds else 0.0
    return figure, share, "coral" if seconds <= _URGENT_SECONDS else colour
