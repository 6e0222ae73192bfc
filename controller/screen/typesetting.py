"""Fits words to a space: wrap them, then shrink them, and only then cut them short."""

import unicodedata
from collections.abc import Callable
from typing import Literal, NamedTuple

from pygame import Surface

from controller.screen.sprites import blank
from controller.screen.typeface import Typeface, Weight
from controller.theme.palette import Rgb

Align = Literal["left", "centre", "right"]
ACROSS: dict[Align, float] = {"left": 0.0, "centre": 0.5, "right": 1.0}

LINE_HEIGHT = 1.25
_BASELINE = 0.98
"""Puts capitals and digits in the middle of their line."""
_SMALLEST_SHARE = 0.55
_ELLIPSIS = "…"

Measure = Callable[[str], int]


class TextBlock(NamedTuple):
    """Lines that are ready to draw, in pixels. `whole` is false if words had to be left out."""

    lines: tuple[str, ...]
    size: int
    weight: Weight
    width: int
    whole: bool

    @property
    def height(self) -> int:
        return round(len(self.lines) * self.size * LINE_HEIGHT)

    @property
    def margin(self) -> int:
        """Room around the drawn block for accents and for letters that overhang."""
        return self.size // 3


def fit(
    typeface: Typeface, words: str, width: int, height: int, size: int, weight: Weight, most: int
) -> TextBlock:
    """`most` limits the lines; 0 allows as many as the height holds."""
    words = _printable(words)
    smallest = max(1, min(round(size * _SMALLEST_SHARE), height))
    size = max(smallest, min(size, height))

    def measure(line: str) -> int:
        return typeface.width(line, size, weight)

    while True:
        room = max(1, int(height / (size * LINE_HEIGHT) + 0.04))
        room = min(room, most or room)
        lines = _wrap(words, width, measure, split_words=size == smallest and room > 1)
        whole = len(lines) <= room and all(measure(line) <= width for line in lines)
        if whole or size == smallest:
            break
        size = max(smallest, size - max(1, size // 14))
    if not whole:
        lines = [*lines[: room - 1], _shorten(" ".join(lines[room - 1 :]), width, measure)]
    return TextBlock(tuple(lines), size, weight, max(map(measure, lines)), whole)


def render(typeface: Typeface, block: TextBlock, colour: Rgb, across: float, rtl: bool) -> Surface:
    """`across` aligns the lines: 0 is left and 1 is right."""
    sprite = blank(block.width + 2 * block.margin, block.height + 2 * block.margin)
    sprite.fill((*colour, 0))
    for number, line in enumerate(block.lines):
        spare = block.width - typeface.width(line, block.size, block.weight)
        x = block.margin + round(spare * across)
        baseline = block.margin + round((number * LINE_HEIGHT + _BASELINE) * block.size)
        typeface.draw(sprite, (x, baseline), line, block.size, block.weight, colour, rtl)
    return sprite


def _printable(words: str) -> str:
    composed = unicodedata.normalize("NFC", words)
    if composed.isprintable():
        return composed
    hidden = ("Cc", "Cs")
    return "".join(" " if c != "\n" and unicodedata.category(c) in hidden else c for c in composed)


def _wrap(words: str, width: int, measure: Measure, split_words: bool) -> list[str]:
    lines = []
    for paragraph in words.split("\n"):
        line, used = "", 0
        for word in filter(None, paragraph.split(" ")):
            longer, needs = f"{line} {word}", used + measure(" ") + measure(word)
            if line and width * 0.95 < needs <= width:
                # A line can be a few pixels wider than the sum of its words.
                needs = measure(longer)
            if line and needs <= width:
                line, used = longer, needs
                continue
            if line:
                lines.append(line)
            while split_words and len(word) > 1 and measure(word) > width:
                cut = max(1, _fitting(word, width, measure))
                lines.append(word[:cut])
                word = word[cut:]
            line, used = word, measure(word)
        lines.append(line)
    return lines


def _fitting(words: str, width: int, measure: Measure) -> int:
    """How many of the first characters fit."""
    count = 0
    while count < len(words) and measure(words[: count + 1]) <= width:
        count += 1
    return count


def _shorten(line: str, width: int, measure: Measure) -> str:
    return line[: _fitting(line, width - measure(_ELLIPSIS), measure)].rstrip() + _ELLIPSIS
