"""The row of players, each with a police meter."""

from controller.contract import ntext, text
from controller.contract.views import SeatInfo, View
from controller.games.leet_h4x import captions
from controller.games.leet_h4x.rules.view import PlayerView, TableView
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas


def draw_players(canvas: Canvas, box: Box, view: View[TableView], table: TableView) -> None:
    cells, wanted = box.columns(len(table.players), gap=14), captions.most_traced(table)
    for cell, seat, player in zip(cells, view.seats, table.players, strict=True):
        canvas.panel(cell, "night")
        chip, under = cell.cut_top(88)
        _chip(canvas, chip, seat, player, active=seat.seat == table.turn)
        if player.status == "free":
            _meter(canvas, under.inset(16, 8), player, seat.seat in wanted)


def draw_scores(canvas: Canvas, box: Box, view: View[TableView], table: TableView) -> None:
    """Final scores in a row, highest first."""
    ranked = sorted(table.players, key=lambda player: (player.status != "free", -player.score))
    for cell, player in zip(box.columns(len(ranked), gap=12), ranked, strict=True):
        free = player.status == "free"
        widgets.seat_chip(
            canvas,
            cell,
            view.seats[player.seat - 1],
            value=text("{n} VP", n=player.score) if free else "",
            icon="lock" if player.status == "jailed" else "",
            faded=not free,
        )


def _chip(canvas: Canvas, box: Box, seat: SeatInfo, player: PlayerView, active: bool) -> None:
    out, standing = player.status != "free", captions.standing(player)
    widgets.seat_chip(
        canvas,
        box,
        seat,
        detail=standing.words if standing else ntext("{n} card", "{n} cards", player.cards),
        value="" if out else text("{n} VP", n=player.vp),
        icon="lock" if player.status == "jailed" else "",
        active=active,
        faded=out,
    )


def _meter(canvas: Canvas, box: Box, player: PlayerView, wanted: bool) -> None:
    """The van comes nearer with each Backtrace."""
    count, track = box.cut_right(212, gap=8)
    share = min(1, player.backtraces / captions.METER_STEPS)
    share = canvas.motion.glide(("meter", player.seat), share)
    driven = track.cut_left(52 + (track.w - 52) * share)[0]
    canvas.panel(track.inset(0, 8), "raised", radius=14)
    canvas.panel(driven.inset(0, 8), "coral" if wanted else "sky", radius=14)
    canvas.picture("leet_h4x/van", Box.around((driven.right - 26, box.centre[1]), 56))
    words = ntext("{n} Backtrace", "{n} Backtraces", player.backtraces)
    canvas.text(words, count, 32, "coral" if wanted else "muted", weight="bold", align="right")
