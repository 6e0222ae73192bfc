"""Cuts a large drawing into overlapping pages, at true size."""

from math import ceil
from typing import NamedTuple

from controller.contract import text
from controller.paper.document import Document
from controller.paper.geometry import PageBox
from controller.paper.parts import Poster

OVERLAP_MM = 10
_MARGIN_ACROSS_MM = 10
_MARGIN_DOWN_MM = 14


class Tile(NamedTuple):
    """Rows and columns count from 1. `window` is the part of the drawing that the page shows."""

    row: int
    column: int
    window: PageBox


def tiles(poster: Poster, sheet: PageBox) -> list[Tile]:
    """In reading order, with the drawing in the middle of them all."""
    area = _area(sheet)
    lefts, tops = _starts(poster.width, area.width), _starts(poster.height, area.height)
    return [
        Tile(row, column, PageBox(left, top, area.width, area.height))
        for row, top in enumerate(tops, 1)
        for column, left in enumerate(lefts, 1)
    ]


def add_tile(document: Document, poster: Poster, tile: Tile) -> None:
    area = _area(document.sheet)
    # A board must match the LED board and its wiring in every language.
    canvas = document.new_page(poster.title, may_mirror=False)
    poster.draw(canvas.clipped(area).placed(area.x - tile.window.x, area.y - tile.window.y))
    place = text("Row {row}, column {column}", row=tile.row, column=tile.column)
    canvas.label(place, area.right, area.y - 4, 9, bold=True, align="right")
    last = tiles(poster, document.sheet)[-1]
    if tile.column > 1:
        canvas.line((area.x, area.y), (area.x, area.bottom), stroke="grey", width=0.2)
        canvas.turned(270, area.x, area.y + 8).icon("scissors", area.x, area.y + 10.5, 3.5, "grey")
    if tile.row > 1:
        canvas.line((area.x, area.y), (area.right, area.y), stroke="grey", width=0.2)
        canvas.icon("scissors", area.x + 8, area.y - 2.5, 3.5, "grey")
    if tile.column < last.column:
        x = area.right - OVERLAP_MM
        canvas.line((x, area.y), (x, area.bottom), stroke="grey", width=0.2, dash=1.5)
    if tile.row < last.row:
        y = area.bottom - OVERLAP_MM
        canvas.line((area.x, y), (area.right, y), stroke="grey", width=0.2, dash=1.5)


def _area(sheet: PageBox) -> PageBox:
    return sheet.inset(_MARGIN_ACROSS_MM, _MARGIN_DOWN_MM)


def _starts(length: float, page: float) -> list[float]:
    step = page - OVERLAP_MM
    count = max(1, ceil((length - OVERLAP_MM) / step))
    spare = count * step + OVERLAP_MM - length
    return [index * step - spare / 2 for index in range(count)]
