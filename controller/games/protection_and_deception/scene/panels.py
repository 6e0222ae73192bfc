"""One player's panel: their actions, their score, and what is known of each of their computers."""

from controller.contract import ntext, text
from controller.contract.views import View
from controller.games.protection_and_deception.content.cards import PACKAGES, art
from controller.games.protection_and_deception.layout import computer_art
from controller.games.protection_and_deception.rules.board import number_at
from controller.games.protection_and_deception.rules.view import ComputerView, GameView, SideView
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas


def draw_side(canvas: Canvas, box: Box, view: View[GameView], side: SideView) -> None:
    game, seat = view.game, view.seats[side.seat - 1]
    assert game is not None
    on_turn, colour = game.turn == side.seat, widgets.seat_colour(seat)
    chip, rest = box.cut_top(84, gap=10)
    widgets.seat_chip(canvas, chip, seat, active=on_turn)
    status, rest = rest.cut_top(52, gap=10)
    if on_turn:
        now = ntext("{n} action now", "{n} actions now", game.actions_now)
        widgets.pill(canvas, status, now, colour, solid=True)
    elif side.agrees_to_score:
        widgets.pill(canvas, status, text("Offers to score"), "amber")
    elif game.stage == "playing":
        left = ntext("{n} action left", "{n} actions left", side.actions_left)
        widgets.pill(canvas, status, left, "muted")
    else:
        words, icon = (text("Ready"), "check") if side.ready else (text("Setting up"), "hourglass")
        widgets.pill(canvas, status, words, "mint" if side.ready else "muted", icon=icon)
    key = ("pnd-side", colour, side.computers, side.destroyed, side.capture_used)
    canvas.still(key, rest, lambda: _details(canvas, rest, side, colour))


def _details(canvas: Canvas, box: Box, side: SideView, colour: str) -> None:
    canvas.panel(box)
    score, rest = box.inset(14, 10).cut_top(48, gap=4)
    canvas.text(text("Score: {n}", n=side.destroyed), score, 36, weight="black", align="centre")
    if side.capture_used:
        capture, rest = rest.cut_bottom(42)
        canvas.text(text("Capture used"), capture, 32, "muted", align="centre")
    for row, computer in zip(rest.rows(len(side.computers), gap=4), side.computers, strict=True):
        _computer(canvas, row, computer, colour)


def _computer(canvas: Canvas, row: Box, computer: ComputerView, colour: str) -> None:
    number, rest = row.cut_left(26, gap=2)
    picture, words = rest.cut_left(56, gap=8)
    canvas.text(str(number_at(computer.name)), number, 36, weight="black")
    canvas.picture(computer_art(computer, colour), picture)
    if computer.wrecked:
        canvas.text(text("A wreck"), words, 32, "coral")
    elif computer.critical:
        canvas.text(text("Critical!"), words, 36, "amber", weight="black")
    elif computer.package:
        canvas.panel(words, "white", radius=16)
        names = ("shield", *PACKAGES[computer.package])
        for cell, name in zip(words.inset(4).columns(4, gap=0), names, strict=True):
            canvas.picture(art(name), cell)
    else:
        canvas.text(text("Not critical") if computer.spawned else "?", words, 32, "muted")
