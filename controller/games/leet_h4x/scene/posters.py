"""One large picture and a few words: the Police, a trade, or the loot."""

from controller.contract import text
from controller.contract.views import View
from controller.games.leet_h4x import captions
from controller.games.leet_h4x.content.servers import PRIZES
from controller.games.leet_h4x.rules.view import TableView
from controller.games.leet_h4x.scene.servers import draw_safe
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.colours import mix


def draw_police(canvas: Canvas, box: Box, view: View[TableView], table: TableView) -> None:
    cause = captions.police_reason(table)
    suspect = table.police.suspect if table.police else table.turn
    canvas.panel(box, mix("night", cause.colour, 0.15), radius=32, border=cause.colour, thickness=6)
    art, rest = box.inset(40, 32).cut_left(440, gap=40)
    canvas.glow(art.at(0.35, 0.45), 190, "coral", 0.7)
    canvas.glow(art.at(0.65, 0.45), 190, "sky", 0.7)
    canvas.picture(cause.picture, art, scale=canvas.motion.pop("police", suspect))
    if table.police and view.timer and view.timer.kind == "step":
        clock, rest = rest.cut_right(280, gap=30)
        widgets.countdown(canvas, clock.centred(280), view.timer)
    reason, chip, stakes, hint = rest.rows((4, 5, 6, 3), gap=12)
    canvas.text(cause.words, reason, 68, cause.colour, weight="black")
    widgets.seat_chip(canvas, chip.cut_left(560)[0], view.seats[suspect - 1], active=True)
    canvas.text(captions.police_stakes(table), stakes, 48, weight="bold", lines=2)
    if table.police:
        canvas.text(text("Haggle out loud, and answer in secret."), hint, 36, "muted")


def draw_trade(canvas: Canvas, box: Box, view: View[TableView], table: TableView) -> None:
    assert table.trading_with is not None
    one, hands, other = box.centred(1300, 400).columns(3)
    widgets.seat_figure(canvas, one, view.seats[table.turn - 1])
    canvas.picture("emoji/handshake", hands, scale=canvas.motion.pop("trade", table.trading_with))
    widgets.seat_figure(canvas, other, view.seats[table.trading_with - 1])


def draw_loot(canvas: Canvas, box: Box, table: TableView) -> None:
    assert table.hack is not None
    server = table.server(table.hack.server)
    assert server.prize is not None
    prize, box = PRIZES[server.prize], box.centred(1400, box.h)
    canvas.panel(box, "night", radius=32, border="amber", thickness=6)
    art, rest = box.inset(50, 32).cut_left(460, gap=50)
    canvas.glow(art.centre, 240, "amber", 0.6)
    draw_safe(canvas, art, server, scale=canvas.motion.pop("loot", server.id))
    if prize.vp:
        worth, rest = rest.cut_bottom(260)
        canvas.text(captions.worth(server), worth, 170, weight="black", align="centre")
    canvas.text(prize.title, rest, 76, "amber", weight="black", align="centre")
