"""The six vaults: with their locks in play, and opened at the end."""

from controller.games.leet_h4x import captions
from controller.games.leet_h4x.content.ice import ICE
from controller.games.leet_h4x.content.servers import PRIZES, server_name, server_picture
from controller.games.leet_h4x.rules.view import IceView, ServerView, TableView
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.colours import mix

_LOCKS_SHOWN = 2


def draw_vaults(canvas: Canvas, box: Box, table: TableView) -> None:
    """Each back vault stands above the front one that covers it."""
    for column, front, back in zip(
        box.columns(3, gap=24), table.servers[:3], table.servers[3:], strict=True
    ):
        upper, lower = column.rows(2, gap=20)
        if back.status == "covered":
            canvas.line(upper.at(0.5, 1), lower.at(0.5, 0), "violet", 28)
        _vault(canvas, upper, back)
        _vault(canvas, lower, front)


def draw_opened(canvas: Canvas, box: Box, table: TableView) -> None:
    for cell, server in zip(box.columns(6, gap=8), table.servers, strict=True):
        canvas.panel(cell, "night", radius=18)
        art, words = cell.inset(6, 4).cut_left(72, gap=6)
        draw_safe(canvas, art, server)
        name, worth = words.rows(2, gap=0)
        canvas.text(server_name(server.id), name, 32, weight="bold")
        canvas.text(captions.worth(server), worth, 32, "amber", weight="black")


def draw_safe(canvas: Canvas, box: Box, server: ServerView, scale: float = 1) -> None:
    if server.prize is None:
        reachable = server.status == "open"
        canvas.picture(server_picture(server.id), box, opacity=1 if reachable else 0.5)
        return
    canvas.picture("leet_h4x/vault-open", box)
    inside = Box.around(box.at(0.52, 0.47), min(box.w, box.h) * 0.58)
    canvas.picture(PRIZES[server.prize].picture, inside, scale=scale)


def _vault(canvas: Canvas, box: Box, server: ServerView) -> None:
    reachable = server.status == "open"
    fill = mix("night", "violet", 0.25) if reachable else "night"
    canvas.panel(box, fill, radius=28, border="lime" if reachable else "line", thickness=5)
    art, rest = box.inset(18, 14).cut_left(214, gap=20)
    draw_safe(canvas, art, server)
    name, locks = rest.cut_top(70, gap=4)
    ink = "bright" if reachable else "muted"
    canvas.text(server_name(server.id), name, 46, ink, weight="black")
    if note := captions.server_note(server):
        canvas.text(note, locks, 46, "amber" if reachable else "muted", weight="black")
        return
    more, locks = locks.cut_right(56)
    for cell, ice in zip(locks.columns(_LOCKS_SHOWN, gap=8), server.ice, strict=False):
        _lock(canvas, cell, ice)
    if len(server.ice) > _LOCKS_SHOWN:
        canvas.text(f"+{len(server.ice) - _LOCKS_SHOWN}", more, 36, "amber", weight="black")


def _lock(canvas: Canvas, box: Box, ice: IceView | None) -> None:
    if ice is None:
        canvas.picture("leet_h4x/lock-hidden", box.centred(104))
        return
    code, art = box.cut_bottom(46)
    canvas.picture(ICE[ice.id].picture, art)
    canvas.text(ice.code, code, 36, "amber", weight="black", align="centre")
