"""Places blocks under a sheet's title, on one page or on as many as they need."""

from collections.abc import Sequence
from dataclasses import dataclass

from controller.paper.blocks import Block, Strip
from controller.paper.canvas import PageCanvas, Words
from controller.paper.document import Document
from controller.paper.geometry import PageBox
from controller.paper.ink import tint
from controller.theme.icons import BRAND_ICON

_MARGIN_ACROSS_MM = 20
_MARGIN_DOWN_MM = 16
_MASTHEAD_MM = 25
_SHRINK = 0.97


@dataclass(frozen=True)
class Sheet:
    """In a kit, one that `goes_home` with a pupil ends with where to get help."""

    title: Words
    blocks: Sequence[Block]
    subtitle: Words = ""
    icon: str = BRAND_ICON
    colour: str = "mint"
    goes_home: bool = False


def add_one_page(document: Document, sheet: Sheet) -> None:
    """The blocks shrink together until they fit."""
    canvas = document.new_page()
    body = _draw_masthead(canvas, sheet, _text_area(document))
    scale = 1.0
    while True:
        strips = _strips(canvas, sheet, body.width / scale)
        if sum(strip.gap + strip.height for strip in strips) * scale <= body.height:
            break
        scale *= _SHRINK
    shrunk, y = canvas.placed(body.x, body.y, scale), 0.0
    for strip in strips:
        strip.draw(
            shrunk, PageBox(0, y + strip.gap, body.width / scale, strip.height), sheet.colour
        )
        y += strip.gap + strip.height


def add_pages(document: Document, sheet: Sheet) -> None:
    area, canvas = _text_area(document), document.new_page()
    y = _draw_masthead(canvas, sheet, area).y
    strips = _strips(canvas, sheet, area.width)
    for index, strip in enumerate(strips):
        y += strip.gap
        if y > area.y + strip.gap and y + _height_kept_together(strips, index) > area.bottom:
            canvas, y = document.new_page(), area.y
            if strip.repeat:
                strip.repeat.draw(canvas, area._replace(height=strip.repeat.height), sheet.colour)
                y += strip.repeat.height
        strip.draw(canvas, PageBox(area.x, y, area.width, strip.height), sheet.colour)
        y += strip.height


def _text_area(document: Document) -> PageBox:
    return document.sheet.inset(_MARGIN_ACROSS_MM, _MARGIN_DOWN_MM)


def _strips(ruler: PageCanvas, sheet: Sheet, width: float) -> list[Strip]:
    return [strip for block in sheet.blocks for strip in block.strips(ruler, width)]


def _height_kept_together(strips: list[Strip], index: int) -> float:
    height = strips[index].height
    while strips[index].leads and index + 1 < len(strips):
        index += 1
        height += strips[index].gap + strips[index].height
    return height


def _draw_masthead(canvas: PageCanvas, sheet: Sheet, area: PageBox) -> PageBox:
    """Returns the area that is left."""
    badge = PageBox(area.x, area.y, 19, 19)
    canvas.rect(badge, fill=tint(sheet.colour), stroke=sheet.colour, width=0.5, radius=4.5)
    canvas.icon(sheet.icon, *badge.centre, 12, sheet.colour)
    beside = PageBox(badge.right + 5, area.y, area.width - badge.width - 5, badge.height)
    title = beside._replace(height=11.5) if sheet.subtitle else beside
    canvas.text(sheet.title, title, 24, bold=True, valign="middle", least=11)
    subtitle = PageBox(beside.x, title.bottom, beside.width, 9)
    canvas.text(sheet.subtitle, subtitle, 11.5, "grey")
    rule_y = area.y + _MASTHEAD_MM - 1.5
    canvas.line((area.x, rule_y), (area.right, rule_y), stroke=sheet.colour, width=0.5)
    return PageBox(area.x, area.y + _MASTHEAD_MM, area.width, area.height - _MASTHEAD_MM)
