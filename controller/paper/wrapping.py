"""Finds the size at which text fits a box."""

from typing import NamedTuple

from controller.paper.geometry import MM_PER_POINT, PageBox
from controller.paper.typeface import PageTypeface, printable

_LEADING = 1.3
_SHRINK = 0.95
_SLACK_MM = 0.01


class Lines(NamedTuple):
    lines: list[str]
    size: float
    whole: bool = True

    @property
    def height(self) -> float:
        return len(self.lines) * line_height(self.size)


def line_height(size: float) -> float:
    return size * _LEADING * MM_PER_POINT


def wrap(typeface: PageTypeface, words: str, width: float, size: float, bold: bool) -> Lines:
    paragraphs, room = printable(words).splitlines(), width + _SLACK_MM
    return Lines([line for p in paragraphs for line in typeface.lines(p, room, size, bold)], size)


def fit(
    typeface: PageTypeface, words: str, box: PageBox, size: float, least: float, bold: bool
) -> Lines:
    """Shrinks as far as `least` to fit with no word broken. Text that is still too long is cut."""
    parts = printable(words).replace("\n", " ").split(" ")
    widest_word = max((typeface.width(word, 1, bold) for word in parts), default=0)
    while True:
        wrapped = wrap(typeface, words, box.width, size, bold)
        is_short_enough = wrapped.height <= box.height + _SLACK_MM
        if is_short_enough and (widest_word * size <= box.width + _SLACK_MM or size <= least):
            return wrapped
        if size <= least:
            break
        size = max(least, size * _SHRINK)
    room = max(1, int((box.height + _SLACK_MM) / line_height(size)))
    if len(wrapped.lines) <= room:
        return wrapped
    *kept, last = wrapped.lines[:room]
    while last and typeface.width(f"{last}…", size, bold) > box.width:
        last = last[:-1]
    return Lines([*kept, f"{last.rstrip()}…"], size, whole=False)
