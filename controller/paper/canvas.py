"""A surface to draw on, in millimetres, with the palette's colour names and type sizes in points.

Marks are recorded, and drawn when the document is finished, so pages can be made in any order.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any, Literal

from fpdf import FPDF

from controller.contract import Text
from controller.contract.translator import Translator
from controller.paper.geometry import MM_PER_POINT, PageBox
from controller.paper.ink import ink_hex
from controller.paper.typeface import PageTypeface, missing_letters, printable
from controller.paper.wrapping import Lines, fit, line_height, wrap
from controller.theme.direction import language_is_rtl, text_is_rtl
from controller.theme.icons import icon_svg
from controller.theme.palette import rgb
from controller.theme.pictures import picture

Words = Text | str
Align = Literal["left", "centre", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]
Mark = Callable[[FPDF], object]

_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}
_CAPITAL_HEIGHT = 0.714
_LEAST_SHARE_OF_SIZE = 0.6


@dataclass(frozen=True)
class PageCanvas:
    """On a `mirrored` canvas x runs leftwards from the origin, and "left" means the right.

    `cut_short` and `missing` collect the texts that did not fit and the letters that no font has.
    Words and pictures that lie wholly outside `window`, a part of the page, are left out.
    """

    typeface: PageTypeface
    translator: Translator
    marks: list[Mark] = field(default_factory=list)
    origin: tuple[float, float] = (0, 0)
    scale: float = 1
    mirrored: bool = False
    cut_short: list[str] = field(default_factory=list)
    missing: set[str] = field(default_factory=set)
    window: PageBox | None = None

    def placed(self, x: float, y: float, scale: float = 1) -> "PageCanvas":
        """The same surface with its origin at that point, and all lengths times `scale`."""
        return replace(self, origin=self._at(x, y), scale=self.scale * scale)

    def turned(self, degrees: float, x: float, y: float) -> "PageCanvas":
        """A layer that is turned anticlockwise about that point."""
        angle = -degrees if self.mirrored else degrees
        return replace(self._layer(lambda pdf: pdf.rotation(angle, *self._at(x, y))), window=None)

    def clipped(self, box: PageBox) -> "PageCanvas":
        """A layer that shows only inside `box`."""
        window = self._box(box)
        return replace(self._layer(lambda pdf: pdf.rect_clip(*window)), window=window)

    def rect(
        self,
        box: PageBox,
        *,
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 0.3,
        radius: float = 0,
        dash: float = 0,
    ) -> None:
        corner = min(radius, box.width / 2.001, box.height / 2.001) * self.scale
        self._shape(
            lambda pdf, style: pdf.rect(*self._box(box), style, bool(corner), corner),
            fill, stroke, width, dash,
        )  # fmt: skip

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        *,
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 0.3,
        dash: float = 0,
    ) -> None:
        box = self._box(PageBox(x - radius, y - radius, 2 * radius, 2 * radius))
        self._shape(lambda pdf, style: pdf.ellipse(*box, style), fill, stroke, width, dash)

    def polygon(
        self,
        points: Sequence[tuple[float, float]],
        *,
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 0.3,
        dash: float = 0,
    ) -> None:
        corners = [self._at(*point) for point in points]
        self._shape(lambda pdf, style: pdf.polygon(corners, style=style), fill, stroke, width, dash)

    def line(
        self, *points: tuple[float, float], stroke: str = "ink", width: float = 0.3, dash: float = 0
    ) -> None:
        corners = [self._at(*point) for point in points]
        self._shape(
            lambda pdf, style: pdf.polyline(corners, style=style), None, stroke, width, dash
        )

    def icon(
        self, name: str, x: float, y: float, size: float, colour: str = "ink", *, weight: float = 2
    ) -> None:
        """A lucide icon, centred on the point."""
        svg = icon_svg(name, ink_hex(colour), stroke_width=weight).encode()
        box = self._box(PageBox(x - size / 2, y - size / 2, size, size))
        self._draw_svg(svg, box)

    def picture(self, name: str, box: PageBox) -> None:
        """A colour picture, as large as fits, in the middle of the box."""
        drawing, room = picture(name), self._box(box)
        width, height = drawing.fitted(room.width, room.height)
        x, y = room.x + (room.width - width) / 2, room.y + (room.height - height) / 2
        self._draw_svg(drawing.svg, PageBox(x, y, width, height))

    def label(
        self,
        words: Words,
        x: float,
        y: float,
        size: float,
        colour: str = "ink",
        *,
        bold: bool = False,
        align: Align = "centre",
    ) -> None:
        """One line, however long, whose capitals are centred on `y`."""
        self.missing.update(missing_letters(self.say(words)))
        self._print(self._one_line(words), x, y, size, colour, bold, align, self._is_rtl(words))

    def text(
        self,
        words: Words,
        box: PageBox,
        size: float,
        colour: str = "ink",
        *,
        bold: bool = False,
        align: Align = "left",
        valign: VerticalAlign = "top",
        least: float | None = None,
    ) -> float:
        """Wraps, shrinks as far as `least`, and cuts what is left over. Returns the height used."""
        least = least or size * _LEAST_SHARE_OF_SIZE
        fitted = fit(self.typeface, self.say(words), box, size, least, bold)
        self.missing.update(missing_letters(self.say(words)))
        if not fitted.whole:
            self.cut_short.append(self.say(words))
        rtl = self._is_rtl(words)
        x = box.x + _SHARE[align] * box.width
        if rtl and align == "left" and not self.mirrored:
            # The block stays on the left, but its lines start from their right end.
            x += max(self.typeface.width(line, fitted.size, bold) for line in fitted.lines)
            align = "right"
        top = box.y + _SHARE[valign] * (box.height - fitted.height)
        for row, line in enumerate(fitted.lines):
            y = top + (row + 0.5) * line_height(fitted.size)
            self._print(line, x, y, fitted.size, colour, bold, align, rtl)
        return fitted.height

    def wrapped(self, words: Words, width: float, size: float, *, bold: bool = False) -> Lines:
        return wrap(self.typeface, self.say(words), width, size, bold)

    def width_of(self, words: Words, size: float, *, bold: bool = False) -> float:
        return self.typeface.width(self._one_line(words), size, bold)

    def say(self, words: Words) -> str:
        return words if isinstance(words, str) else self.translator.say(words)

    def play(self, pdf: FPDF) -> None:
        for mark in self.marks:
            mark(pdf)

    def _one_line(self, words: Words) -> str:
        return printable(self.say(words)).replace("\n", " ")

    def _is_rtl(self, words: Words) -> bool:
        return text_is_rtl(self.say(words), language_is_rtl(self.translator.language))

    def _print(
        self,
        line: str,
        x: float,
        y: float,
        size: float,
        colour: str,
        bold: bool,
        align: Align,
        rtl: bool,
    ) -> None:
        def mark(pdf: FPDF) -> None:
            width = self.typeface.width(line, size, bold)
            baseline = y + size * MM_PER_POINT * _CAPITAL_HEIGHT / 2
            start = self._box(PageBox(x - _SHARE[align] * width, baseline, width, 0))
            if self._shows(start.inset(-2 * size * self.scale * MM_PER_POINT)):
                pdf.set_text_color(*rgb(ink_hex(colour)))
                self.typeface.print_line(line, start.x, start.y, size * self.scale, bold, rtl)

        if line:
            self.marks.append(mark)

    def _draw_svg(self, svg: bytes, box: PageBox) -> None:
        # A stroke may reach a little beyond its picture's box.
        if self._shows(box.inset(-box.width / 4, -box.height / 4)):
            self.marks.append(lambda pdf: pdf.image(BytesIO(svg), *box))

    def _shows(self, box: PageBox) -> bool:
        return self.window is None or self.window.meets(box)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        across = -x if self.mirrored else x
        return (self.origin[0] + across * self.scale, self.origin[1] + y * self.scale)

    def _box(self, box: PageBox) -> PageBox:
        corner = self._at(box.right if self.mirrored else box.x, box.y)
        return PageBox(*corner, box.width * self.scale, box.height * self.scale)

    def _layer(self, enter: Callable[[FPDF], AbstractContextManager[Any]]) -> "PageCanvas":
        layer = replace(self, marks=[])

        def mark(pdf: FPDF) -> None:
            with pdf.local_context(), enter(pdf):
                layer.play(pdf)

        self.marks.append(mark)
        return layer

    def _shape(
        self,
        draw: Callable[[FPDF, str], object],
        fill: str | None,
        stroke: str | None,
        width: float,
        dash: float,
    ) -> None:
        stroke = stroke or (None if fill else "ink")
        fill_rgb, stroke_rgb = (rgb(ink_hex(name or "ink")) for name in (fill, stroke))

        def mark(pdf: FPDF) -> None:
            pdf.set_fill_color(*fill_rgb)
            pdf.set_draw_color(*stroke_rgb)
            pdf.set_line_width(width * self.scale)
            pdf.set_dash_pattern(dash * self.scale, dash * self.scale)
            draw(pdf, ("D" if stroke else "") + ("F" if fill else ""))
            pdf.set_dash_pattern()

        self.marks.append(mark)
