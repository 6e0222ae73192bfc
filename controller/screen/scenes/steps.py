"""A numbered list whose items all share one size of type."""

from collections.abc import Sequence

from controller.screen.box import Box
from controller.screen.canvas import SMALLEST_TYPE, Canvas, Words

_LEAST_GAP = 14
_WIDEST_GAP = 48
_NUMBER_SIDE = 52


def draw_steps(canvas: Canvas, box: Box, steps: Sequence[Words], colour: str, size: int) -> None:
    """Leaves out the last steps sooner than make them all too small to read."""
    if not steps:
        return
    width = box.w - _NUMBER_SIDE - 22
    while True:
        heights = [max(_NUMBER_SIDE, canvas.measure(s, size, width=width)[1]) for s in steps]
        gap = min(_WIDEST_GAP, (box.h - sum(heights)) / len(steps))
        if gap >= _LEAST_GAP or size <= SMALLEST_TYPE:
            break
        size -= 2
    if gap < _LEAST_GAP and len(steps) > 1:
        canvas.cut_short.append(canvas.say(steps[-1]))
        draw_steps(canvas, box, steps[:-1], colour, size)
        return
    gap = max(gap, _LEAST_GAP)
    space = Box(box.x, box.y + gap / 2, box.w, min(box.h, sum(heights) + gap * len(steps)) - gap)
    for number, (step, row) in enumerate(zip(steps, space.rows(heights, gap), strict=True), 1):
        words, mark = row.cut_right(width, gap=22)
        mark = mark._replace(h=_NUMBER_SIDE)
        canvas.disc(mark.centre, _NUMBER_SIDE / 2, colour)
        canvas.text(str(number), mark, 34, "night", weight="black", align="centre")
        canvas.text(step, words, size, lines=0)
