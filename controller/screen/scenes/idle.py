"""The screen between matches: how to join, and the games to choose from."""

from collections.abc import Sequence
from itertools import takewhile

from controller.contract import text
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.colours import mix
from controller.screen.menu import Target, draw_menu
from controller.screen.scenes.joining import draw_joining
from controller.station.display import Display, MenuItem, Picked

_TILES_A_PAGE = 6


def draw_idle(canvas: Canvas, box: Box, display: Display) -> list[Target]:
    """The leading items that have a `detail` become tiles; the others stay in the menu's row."""
    menu = display.menu
    rest = draw_joining(canvas, box, display, gap=32)
    tiles = list(takewhile(lambda item: item.detail, menu.items)) or menu.items
    title, rest = rest.cut_top(68, gap=16)
    start = max(0, min(menu.cursor, len(tiles) - 1)) // _TILES_A_PAGE * _TILES_A_PAGE
    page = tiles[start : start + _TILES_A_PAGE]
    if len(tiles) > _TILES_A_PAGE:
        count, title = title.cut_right(220, gap=16)
        shown = f"{start + 1}–{start + len(page)} / {len(tiles)}"
        canvas.text(shown, count, 32, "muted", weight="bold", align="right")
    words = menu.title or (text("Choose a game") if tiles else text("Ready to play"))
    canvas.text(words, title, 54, weight="black", lines=2)
    targets = draw_menu(canvas, menu, first=len(tiles), paged=len(tiles) > _TILES_A_PAGE)
    if any(item.mascot for item in page):
        cells = _games(canvas, rest, page, menu.cursor - start)
    else:
        host, rest = rest.cut_right(420, gap=24)
        canvas.picture("mascot", host.cut_bottom(480)[0], flipped=True)
        cells = rest.rows(_TILES_A_PAGE if start else len(page), gap=14, tallest=140)
        for index, (row, item) in enumerate(zip(cells, page, strict=False), start):
            _row(canvas, row, item, chosen=index == menu.cursor)
    places = enumerate(cells[: len(page)], start)
    return targets + [Target(cell, Picked(menu.key, index)) for index, cell in places]


def _games(canvas: Canvas, box: Box, games: Sequence[MenuItem], cursor: int) -> list[Box]:
    """A window on each game's world, and what the host says about the chosen one."""
    foot, grid = box.cut_bottom(112, gap=24)
    cells = grid.grid(_TILES_A_PAGE, 3, gap=22)
    for index, (cell, game) in enumerate(zip(cells, games, strict=False)):
        _game(canvas, cell, game, chosen=index == cursor)
    if len(games) < _TILES_A_PAGE:
        canvas.picture("mascot-cheering", cells[-1])
    if 0 <= cursor < len(games):
        host, bubble = foot.cut_left(120, gap=44)
        canvas.picture(games[cursor].mascot or "mascot", host.centred(132))
        canvas.text(games[cursor].detail, widgets.speech(canvas, bubble), 34, "night", lines=2)
    return cells


def _game(canvas: Canvas, box: Box, game: MenuItem, chosen: bool) -> None:
    colour = game.colour or "mint"
    canvas.panel(box.inset(-9 if chosen else -3), "white" if chosen else "night", radius=34)
    canvas.panel(box, colour, radius=28)
    name, window = box.inset(6).cut_bottom(80)
    canvas.scenery(game.backdrop or "backdrop", window, radius=23)
    hop = abs(canvas.motion.shake(("game", game.label), chosen, 30)) if chosen else 0
    canvas.picture(game.mascot or "mascot", window.centred(window.h - 4).moved(0, -hop))
    if chosen:
        widgets.badge(canvas, (window.right - 42, window.y + 42), 32, "play", "white")
    canvas.text(game.label, name.inset(8, 0), 40, "night", weight="black", align="centre", lines=2)


def _row(canvas: Canvas, box: Box, item: MenuItem, chosen: bool) -> None:
    colour = item.colour or "mint"
    fill = mix("panel", colour, 0.2) if chosen else "panel"
    canvas.panel(box, fill, radius=28, border=colour if chosen else None, thickness=5)
    words = box.inset(26, 10)
    if item.icon:
        mark, words = words.cut_left(box.h * 0.68, gap=26)
        widgets.badge(canvas, mark.centre, mark.w / 2, item.icon, colour)
    go, words = words.cut_right(60, gap=16)
    if chosen:
        canvas.icon("play", go.centre, 48, colour, filled=True)
    if item.detail:
        words, detail = words.rows(2, gap=0)
        canvas.text(item.detail, detail, 32, "bright" if chosen else "muted", lines=2)
    canvas.text(item.label, words, 44, weight="bold")
