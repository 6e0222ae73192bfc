"""Puts cards on pages: each page of fronts is followed by its backs, mirrored to line up."""

from collections.abc import Mapping, Sequence

from controller.contract import text
from controller.paper.canvas import PageCanvas
from controller.paper.card_design import CARD, CardBack, draw_back, draw_front
from controller.paper.document import Document
from controller.paper.geometry import PageBox
from controller.paper.parts import Cards

_MARK_MM = 3


def add_cards(
    document: Document,
    part: Cards,
    usual_back: CardBack,
    numbers: Mapping[str, int],
    *,
    large: bool,
) -> None:
    across, scale = (2, 1.5) if large else (3, 1.0)
    block = document.sheet.centred(across * scale * CARD.width, across * scale * CARD.height)
    cells = block.cells(across, across)
    cards = sorted(part.cards, key=lambda card: numbers.get(card.piece, len(numbers) + 1))
    for first in range(0, len(cards), len(cells)):
        fronts = document.new_page(part.title)
        backs = document.new_page(text("Backs"))
        _draw_cut_marks(fronts, cells[: len(cards) - first])
        for card, cell in zip(cards[first:], cells, strict=False):
            draw_front(
                fronts.placed(cell.x, cell.y, scale), card, numbers.get(card.piece), large=large
            )
            behind = backs.placed(document.sheet.width - cell.right, cell.y, scale)
            draw_back(behind, card.back or usual_back, usual_back.title, tag_scale=1 / scale)


def _draw_cut_marks(canvas: PageCanvas, cells: Sequence[PageBox]) -> None:
    """A cross at every corner, so that the marks survive the first cuts."""
    corners = {
        (round(x, 3), round(y, 3))
        for cell in cells
        for x in (cell.x, cell.right)
        for y in (cell.y, cell.bottom)
    }
    for x, y in sorted(corners):
        canvas.line((x - _MARK_MM, y), (x + _MARK_MM, y), stroke="grey", width=0.15)
        canvas.line((x, y - _MARK_MM), (x, y + _MARK_MM), stroke="grey", width=0.15)
