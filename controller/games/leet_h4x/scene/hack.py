"""One lock, for somebody who has never seen a hack: its guard, its code and the stakes."""

from controller.contract import text
from controller.games.leet_h4x import captions
from controller.games.leet_h4x.content.cards import CARDS, SYMBOL_CARDS
from controller.games.leet_h4x.content.ice import ICE
from controller.games.leet_h4x.content.servers import server_picture
from controller.games.leet_h4x.rules.view import TableView
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.colours import mix

_PADLOCK = 250


def draw_lock(canvas: Canvas, box: Box, table: TableView) -> None:
    hack = table.hack
    assert hack is not None
    assert hack.ice is not None
    info = ICE[hack.ice.id]
    canvas.panel(box, mix("night", "violet", 0.2), radius=32, border="violet", thickness=5)
    guard, rest = box.inset(28, 20).cut_left(440, gap=24)
    depth, guard = guard.cut_bottom(44)
    title, guard = guard.cut_bottom(68)
    canvas.glow(guard.centre, 190, "violet", 0.6)
    tilt = canvas.motion.shake("guard", (hack.missing, hack.outcome), 8)
    scale = canvas.motion.pop("lock", (hack.server, len(hack.beaten)))
    canvas.picture(info.picture, guard, scale=scale, degrees=tilt)
    canvas.text(info.title, title, 54, weight="black", align="centre")
    canvas.text(captions.depth(table, hack), depth, 32, "muted", weight="bold", align="centre")
    stakes, rest = rest.cut_bottom(72, gap=12)
    vault, code = rest.cut_right(200, gap=20)
    canvas.picture(server_picture(hack.server), vault.centred(200))
    cells = code.centred(270 * len(hack.slots), _PADLOCK + 64).columns(len(hack.slots), gap=20)
    for index, (cell, slot) in enumerate(zip(cells, hack.slots, strict=True)):
        _padlock(canvas, cell, index, *slot)
    canvas.panel(stakes, "sky" if info.penalty == "none" else "coral")
    words = captions.failure_cost(hack)
    canvas.text(words, stakes.inset(20, 0), 38, "night", weight="bold", align="centre")


def _padlock(canvas: Canvas, box: Box, index: int, symbol: str, broken: bool) -> None:
    card = CARDS[SYMBOL_CARDS[symbol]]
    lock, name = box.cut_top(_PADLOCK, gap=8)
    tilt = canvas.motion.shake(("padlock", index), broken, 20)
    if broken:
        canvas.picture(f"leet_h4x/lock-broken@{card.colour}", lock, opacity=0.6, degrees=tilt)
        canvas.text(text("Broken"), name, 40, "muted", weight="black", align="centre")
        return
    canvas.picture(f"leet_h4x/lock@{card.colour}", lock)
    letter, art = Box.around(lock.at(0.5, 0.66), 176, 124).columns((2, 3), gap=0)
    canvas.text(symbol, letter, 92, "night", weight="black", align="centre")
    canvas.picture(card.picture, art)
    canvas.text(card.title, name, 40, weight="black", align="centre")
