"""A table that shares out its width by what it holds, and repeats its header on each page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import sqrt

from controller.paper.blocks import Strip, text_height
from controller.paper.canvas import PageCanvas, Words
from controller.paper.geometry import PageBox
from controller.paper.ink import tint

_SIZE = 9.5
_NARROW_MM = 30
_PAD_ACROSS_MM = 2
_PAD_DOWN_MM = 1.2


@dataclass(frozen=True)
class PrintedTable:
    columns: Sequence[Words]
    rows: Sequence[Sequence[Words]]

    def strips(self, ruler: PageCanvas, width: float) -> Iterator[Strip]:
        widths = self._widths(ruler, width)
        header = table_row(ruler, self.columns, widths, is_header=True)
        yield header._replace(gap=2.5, leads=True)
        for row in self.rows:
            yield table_row(ruler, row, widths, is_header=False)._replace(repeat=header)

    def _widths(self, ruler: PageCanvas, width: float) -> list[float]:
        """Narrow columns get all they want, and the wide ones share the rest."""
        wanted = [
            2 * _PAD_ACROSS_MM + max(ruler.width_of(cell, _SIZE, bold=True) for cell in column)
            for column in zip_longest(self.columns, *self.rows, fillvalue="")
        ]
        given, left = list(wanted), width
        waiting = sorted(range(len(wanted)), key=wanted.__getitem__)
        while waiting:
            # By square roots, a column with four times the words gets twice the room.
            fair = left * sqrt(wanted[waiting[0]]) / sum(sqrt(wanted[c]) for c in waiting)
            column = waiting.pop(0)
            given[column] = min(wanted[column], max(fair, min(_NARROW_MM, width / len(wanted))))
            left -= given[column]
        return [share * width / (width - left) for share in given]


def table_row(
    ruler: PageCanvas, cells: Sequence[Words], widths: list[float], *, is_header: bool
) -> Strip:
    heights = (
        text_height(ruler, cell, width - 2 * _PAD_ACROSS_MM, _SIZE, bold=is_header)
        for cell, width in zip(cells, widths, strict=False)
    )

    def draw(canvas: PageCanvas, box: PageBox, colour: str) -> None:
        if is_header:
            canvas.rect(box, fill=tint(colour), radius=1.2)
        else:
            canvas.line((box.x, box.bottom), (box.right, box.bottom), stroke="rule", width=0.15)
        x = box.x
        for cell, width in zip(cells, widths, strict=False):
            inside = PageBox(x, box.y, width, box.height).inset(_PAD_ACROSS_MM, _PAD_DOWN_MM)
            canvas.text(cell, inside, _SIZE, bold=is_header)
            x += width

    return Strip(max(heights, default=0) + 2 * _PAD_DOWN_MM, draw)
