"""The icons along the foot of a card. All of them are drawn, because the rules use them."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from controller.paper.canvas import PageCanvas, Words
from controller.paper.geometry import PageBox

_SIZE = 7.5
_LEAST_SIZE = 2.5
_ROW_HEIGHT_MM = 14
_LIST_LINE_MM = 5.5
_TALLEST_LIST_MM = 30
_MOST_IN_ONE_COLUMN = 6


class Badge(NamedTuple):
    icon: str
    colour: str
    label: Words


def draw_badges(canvas: PageCanvas, badges: Sequence[Badge], area: PageBox) -> float:
    """Side by side at the foot of `area` if the labels fit, or as a list. Returns the height."""
    widest = max(canvas.width_of(badge.label, _SIZE, bold=True) for badge in badges)
    in_a_row = len(badges) * (max(widest, 7) + 1.2) <= area.width
    columns = 1 if len(badges) <= _MOST_IN_ONE_COLUMN else 2
    rows = ceil(len(badges) / columns)
    height = _ROW_HEIGHT_MM if in_a_row else min(_TALLEST_LIST_MM, rows * _LIST_LINE_MM + 2)
    box = PageBox(area.x, area.bottom - height, area.width, height)
    canvas.line((box.x, box.y), (box.right, box.y), stroke="rule", width=0.2)
    if in_a_row:
        for badge, cell in zip(badges, box.cells(len(badges), 1), strict=True):
            canvas.icon(badge.icon, cell.centre[0], cell.y + 4.7, 6.4, badge.colour)
            canvas.label(badge.label, cell.centre[0], cell.y + 10.3, _SIZE, bold=True)
    else:
        for badge, cell in zip(badges, box.inset(0, 1).cells(columns, rows), strict=False):
            _draw_in_list(canvas, badge, cell)
    return height


def _draw_in_list(canvas: PageCanvas, badge: Badge, cell: PageBox) -> None:
    side = cell.height * 0.82
    canvas.icon(badge.icon, cell.x + side / 2, cell.centre[1], side, badge.colour)
    beside = PageBox(cell.x + side + 1.2, cell.y, cell.width - side - 1.6, cell.height)
    canvas.text(badge.label, beside, _SIZE + 1, bold=True, valign="middle", least=_LEAST_SIZE)
