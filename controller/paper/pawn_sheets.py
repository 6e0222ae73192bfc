"""Pawns: a glue tab, two faces that meet at the top, and a base for the tag."""

from collections.abc import Mapping

from controller.contract import text
from controller.paper.canvas import PageCanvas
from controller.paper.card_design import draw_enrolment_number, draw_tag_place
from controller.paper.document import Document
from controller.paper.geometry import PageBox
from controller.paper.ink import tint
from controller.paper.parts import Pawn, Pawns

_TAB = PageBox(0, 0, 30, 10)
_FAR_FACE = PageBox(0, _TAB.bottom, 30, 41)
_NEAR_FACE = PageBox(0, _FAR_FACE.bottom, 30, 41)
_BASE = PageBox(0, _NEAR_FACE.bottom, 30, 30)
_STRIP = PageBox(0, 0, 30, _BASE.bottom)
_COLUMNS, _ROWS = 6, 2


def pawn_pages(part: Pawns) -> list[Pawns]:
    """The same pawns, a page at a time."""
    each = _COLUMNS * _ROWS
    return [Pawns(part.title, part.pawns[n : n + each]) for n in range(0, len(part.pawns), each)]


def add_pawn_page(document: Document, part: Pawns, numbers: Mapping[str, int]) -> None:
    canvas = document.new_page(part.title)
    block = document.sheet.centred(_COLUMNS * _STRIP.width, _ROWS * _STRIP.height)
    for pawn, cell in zip(part.pawns, block.cells(_COLUMNS, _ROWS), strict=False):
        _draw_strip(canvas.placed(cell.x, cell.y), pawn, numbers.get(pawn.piece))


def _draw_strip(canvas: PageCanvas, pawn: Pawn, number: int | None) -> None:
    canvas.rect(_STRIP, stroke="ink", width=0.2)
    for fold in (_TAB, _FAR_FACE, _NEAR_FACE):
        canvas.line((0, fold.bottom), (fold.right, fold.bottom), stroke="grey", width=0.2, dash=1.2)
    canvas.text(text("Glue"), PageBox(2, 2, 17, 6), 7, "grey", valign="middle")
    if number is not None:
        draw_enrolment_number(canvas, number, _TAB.right - 2, _TAB.centre[1])
    _draw_face(canvas.turned(180, *_FAR_FACE.centre), pawn, _FAR_FACE)
    _draw_face(canvas, pawn, _NEAR_FACE)
    draw_tag_place(canvas, *_BASE.centre, pawn.colour)


def _draw_face(canvas: PageCanvas, pawn: Pawn, box: PageBox) -> None:
    canvas.rect(box.inset(2), fill=tint(pawn.colour), stroke=pawn.colour, width=0.6, radius=3)
    canvas.icon(pawn.icon, box.centre[0], box.y + 15.5, 18, pawn.colour, weight=2.5)
    name = PageBox(box.x + 3.5, box.y + 27, box.width - 7, 10)
    canvas.text(pawn.title, name, 11, bold=True, align="centre", valign="middle")
