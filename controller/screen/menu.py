"""The three-button menu as a row of keys that can also be touched."""

from typing import NamedTuple

from controller.screen.box import Box
from controller.screen.canvas import Canvas, Words
from controller.screen.colours import mix
from controller.screen.layout import MENU
from controller.station.display import Input, Menu, MenuItem, Picked, Pressed

_GAP = 12
_LABEL_SIZE = 32
_WIDEST_ITEM = 620
_WRAP_TITLE_AT = 560
_LONG_WORD = 120
_TITLE_SHARE = 0.6
_ICON_SPACE = 48


class Target(NamedTuple):
    """A place to touch, and the input that touching it sends."""

    box: Box
    input: Input


def draw_menu(
    canvas: Canvas,
    menu: Menu,
    title: Words = "",
    first: int = 0,
    paged: bool = False,
    row: Box = MENU,
) -> list[Target]:
    """Shows the page of items that holds the cursor.

    Items before `first` are drawn elsewhere; `paged` says that those need the arrows too.
    """
    items = menu.items[first:]
    if canvas.say(title):
        one_line = canvas.measure(title, _LABEL_SIZE, "bold")[0]
        two_lines = min(max(_WRAP_TITLE_AT, one_line / 2 + _LONG_WORD), row.w * _TITLE_SHARE)
        space, row = row.cut_left(min(one_line, two_lines if items else row.w), gap=28)
        canvas.text(title, space, _LABEL_SIZE, weight="bold", lines=0)
    widths = [_width(canvas, item) for item in items]
    targets: list[Target] = []
    pages = _pages(widths, row.w)
    if paged or len(pages) > 1:
        pager, row = row.cut_right(2 * MENU.h + 150, gap=_GAP)
        targets += _pager(canvas, pager, menu)
        pages = _pages(widths, row.w)
    cursor = menu.cursor - first
    for index in next((page for page in pages if cursor in page), pages[0]):
        box, row = row.cut_left(widths[index], gap=_GAP)
        _key(canvas, box, items[index], chosen=index == cursor)
        targets.append(Target(box, Picked(menu.key, first + index)))
    return targets


def _width(canvas: Canvas, item: MenuItem) -> float:
    label = canvas.measure(item.label, _LABEL_SIZE, "bold")[0]
    return min(_WIDEST_ITEM, label + _ICON_SPACE * bool(item.icon) + 60)


def _pages(widths: list[float], room: float) -> list[range]:
    """Splits the keys into fixed pages, so that they stay in place as the cursor moves."""
    pages, start, used = [], 0, 0.0
    for index, width in enumerate(widths):
        if index > start and used + width > room:
            pages.append(range(start, index))
            start, used = index, 0.0
        used += width + _GAP
    return [*pages, range(start, len(widths))]


def _key(canvas: Canvas, box: Box, item: MenuItem, chosen: bool) -> None:
    ink = "night" if chosen else "bright"
    if chosen:
        canvas.panel(box.inset(-6), None, radius=26, border=mix("mint", "bright", 0.6))
    canvas.panel(box, "mint" if chosen else "raised", radius=20, border=None if chosen else "line")
    label = box.inset(28, 0)
    if item.mascot:
        mark, label = label.cut_left(_ICON_SPACE)
        canvas.picture(item.mascot, Box.around(mark.at(0.2, 0.5), 60))
    elif item.icon:
        mark, label = label.cut_left(_ICON_SPACE)
        canvas.icon(item.icon, mark.at(0.35, 0.5), 34, ink if chosen else item.colour or "muted")
    canvas.text(item.label, label, _LABEL_SIZE, ink, weight="bold", align="centre", lines=2)


def _pager(canvas: Canvas, box: Box, menu: Menu) -> list[Target]:
    back, rest = box.cut_left(box.h)
    onward, count = rest.cut_right(box.h)
    for key, icon in ((back, "chevron-left"), (onward, "chevron-right")):
        canvas.panel(key, radius=20, border="line", thickness=2)
        canvas.icon(icon, key.centre, 44)
    place = f"{menu.cursor + 1} / {len(menu.items)}"
    canvas.text(place, count.inset(4, 0), _LABEL_SIZE, "muted", weight="bold", align="centre")
    return [Target(back, Pressed("previous")), Target(onward, Pressed("next"))]
