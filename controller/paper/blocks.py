"""Headings, paragraphs, lists and panels. Each yields strips, which `flow` places on pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Protocol

from controller.paper.canvas import PageCanvas, Words
from controller.paper.geometry import PageBox
from controller.paper.ink import tint
from controller.paper.wrapping import line_height

BODY_SIZE = 10.5
TALLEST_STRIP_MM = 180
_INDENT_MM = 9


class Strip(NamedTuple):
    """A band of the page that is never split. `draw` gets its box and the sheet's colour.

    A strip that `leads` stays with the next. `repeat` is put above it if it starts a page.
    """

    height: float
    draw: Callable[[PageCanvas, PageBox, str], object]
    gap: float = 0
    leads: bool = False
    repeat: "Strip | None" = None


class Block(Protocol):
    def strips(self, ruler: PageCanvas, width: float) -> Iterator[Strip]: ...


def text_height(
    ruler: PageCanvas, words: Words, width: float, size: float = BODY_SIZE, *, bold: bool = False
) -> float:
    """The text's height, up to what fits a page. Longer text is shrunk when it is drawn."""
    return min(TALLEST_STRIP_MM, ruler.wrapped(words, width, size, bold=bold).height)


@dataclass(frozen=True)
class Heading:
    words: Words

    def strips(self, ruler: PageCanvas, width: float) -> Iterator[Strip]:
        def draw(canvas: PageCanvas, box: PageBox, colour: str) -> None:
            canvas.text(self.words, box, 13.5, colour, bold=True)

        yield Strip(text_height(ruler, self.words, width, 13.5, bold=True), draw, 6, leads=True)


@dataclass(frozen=True)
class Paragraph:
    words: Words
    small: bool = False

    def strips(self, ruler: PageCanvas, width: float) -> Iterator[Strip]:
        size, colour = (8.5, "grey") if self.small else (BODY_SIZE, "ink")
        yield Strip(
            text_height(ruler, self.words, width, size),
            lambda canvas, box, _: canvas.text(self.words, box, size, colour),
            gap=4 if self.small else 2,
        )


@dataclass(frozen=True)
class Items:
    """A list, with numbers or with dots."""

    items: Sequence[Words]
    numbered: bool = False

    def strips(self, ruler: PageCanvas, width: float) -> Iterator[Strip]:
        for number, words in enumerate(self.items, 1):
            height = text_height(ruler, words, width - _INDENT_MM)
            yield Strip(height, partial(self._draw, number, words), 2.2 if self.numbered else 1.4)

    def _draw(
        self, number: int, words: Words, canvas: PageCanvas, box: PageBox, colour: str
    ) -> None:
        x, y = box.x + 3, box.y + line_height(BODY_SIZE) / 2
        canvas.circle(x, y, 2.7 if self.numbered else 0.8, fill=colour)
        if self.numbered:
            canvas.label(str(number), x, y, 9, "paper", bold=True)
        beside = box._replace(x=box.x + _INDENT_MM, width=box.width - _INDENT_MM)
        canvas.text(words, beside, BODY_SIZE)


@dataclass(frozen=True)
class Panel:
    """A tinted box with an icon, a bold title and some words."""

    title: Words
    words: Words = ""
    icon: str = "lightbulb"
    colour: str | None = None

    def strips(self, ruler: PageCanvas, width: float) -> Iterator[Strip]:
        inner = width - 20
        title_height = min(30, text_height(ruler, self.title, inner, 11.5, bold=True))
        words_height = text_height(ruler, self.words, inner)

        def draw(canvas: PageCanvas, box: PageBox, colour: str) -> None:
            colour = self.colour or colour
            canvas.rect(box, fill=tint(colour), radius=3)
            canvas.icon(self.icon, box.x + 8, box.centre[1], 7.5, colour)
            title = PageBox(box.x + 16, box.y + 3, inner, title_height)
            canvas.text(self.title, title, 11.5, bold=True)
            canvas.text(self.words, PageBox(title.x, title.bottom, inner, words_height), BODY_SIZE)

        yield Strip(title_height + words_height + 6, draw, 2.5)


@dataclass(frozen=True)
class Drawing:
    """Free drawing in a box as wide as the text."""

    height: float
    draw: Callable[[PageCanvas, PageBox], object]

    def strips(self, ruler: PageCanvas, width: float) -> Iterator[Strip]:
        yield Strip(self.height, lambda canvas, box, _: self.draw(canvas, box), 3)
