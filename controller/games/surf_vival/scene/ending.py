"""The end: the unmasking, the replay on the board, and the debrief."""

from controller.contract import text
from controller.contract.views import View
from controller.games.surf_vival import symbols
from controller.games.surf_vival.content.places import place_name
from controller.games.surf_vival.rules.replay import ReplayView
from controller.games.surf_vival.rules.state import Moment
from controller.games.surf_vival.rules.view import SurfView
from controller.games.surf_vival.scene import effects
from controller.games.surf_vival.scene.court import draw_last_verdict
from controller.games.surf_vival.scene.playing import columns, draw_players
from controller.games.surf_vival.scene.web import Web
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.scenes.winner import draw_result, draw_winner


def draw_over(canvas: Canvas, stage: Box, view: View[SurfView]) -> None:
    game = view.game
    assert game is not None
    assert game.replay is not None
    replay, moment = game.replay, game.replay.moment
    if replay.step == 0:
        result, unmasked = stage.columns((3, 2), gap=32)
        draw_result(canvas, result, view)
        _unmasking(canvas, unmasked, view, game)
    elif moment is None:
        draw_winner(canvas, stage, view)
    else:
        players, board, news = columns(stage)
        draw_players(canvas, players, view, (moment.seat, moment.other))
        with canvas.left_to_right(board):
            _on_board(Web(canvas, board), view, replay, moment)
        _caption(canvas, news, replay, moment)


def _unmasking(canvas: Canvas, box: Box, view: View[SurfView], game: SurfView) -> None:
    if game.verdict:
        verdict, box = box.cut_top(240, gap=16)
        draw_last_verdict(canvas, verdict, game.verdict)
    hacker = symbols.ROLES["hacker"]
    canvas.panel(box, radius=32, border=hacker.colour)
    title, rest = box.inset(24, 16).cut_top(64)
    canvas.text(text("Behind the mask"), title, 48, hacker.colour, weight="black", align="centre")
    hint, rest = rest.cut_bottom(48, gap=12)
    canvas.text(text("Next: the replay of every trap."), hint, 32, align="centre")
    mask, names = rest.columns((2, 3), gap=12)
    canvas.picture(hacker.picture, mask, scale=canvas.motion.pop("mask", delay=0.6))
    seats = [s for s in view.seats if game.surfers[s.seat - 1].revealed == "hacker"]
    names = names.centred(names.w, min(names.h, 112 * len(seats)))
    for row, seat in zip(names.rows(len(seats), gap=8), seats, strict=True):
        widgets.seat_chip(canvas, row, seat, active=True)


def _on_board(web: Web, view: View[SurfView], replay: ReplayView, moment: Moment) -> None:
    symbol = symbols.MOMENTS[moment.kind]
    web.draw()
    for point in replay.armed:
        web.token(point, symbols.TRAP, 24, "bright")
    for point in moment.points:
        effects.burst(web, point, replay.step, symbol.colour, symbol.picture)
    for point in moment.points:
        web.token(point, symbol.picture, 42, "bright", web.canvas.motion.pop("step", replay.step))
    x, y = web.at(moment.points[0])
    if moment.other:
        web.pawn((x + (70 if x < web.box.centre[0] else -70), y), view.seats[moment.other - 1])
    if len(moment.points) == 1:
        effects.label(web, moment.points[0], place_name(moment.points[0]), "bright")


def _caption(canvas: Canvas, box: Box, replay: ReplayView, moment: Moment) -> None:
    symbol = symbols.MOMENTS[moment.kind]
    strip, box = box.cut_top(52, gap=16)
    steps = text("Replay {n} of {all}", n=replay.step, all=replay.last_step - 1)
    widgets.pill(canvas, strip, steps, "violet", solid=True, align="left")
    tally, box = box.cut_bottom(110, gap=16)
    canvas.panel(box, radius=32, border=symbol.colour)
    top, words = box.inset(24, 20).cut_top(150, gap=12)
    picture, title = top.cut_left(150, gap=12)
    canvas.picture(symbol.picture, picture, scale=canvas.motion.pop("step", replay.step))
    canvas.text(symbol.words, title, 48, symbol.colour, weight="black", lines=2)
    canvas.text(replay.caption or "", words, 46, weight="bold", lines=0, valign="top")
    canvas.panel(tally, radius=32)
    figure, meaning = tally.inset(24, 8).cut_left(110, gap=16)
    canvas.text(str(replay.stolen), figure, 76, "coral", weight="black", align="centre")
    canvas.text(text("Details stolen so far"), meaning, 32, lines=2)
