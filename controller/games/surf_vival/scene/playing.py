"""The match in play."""

from controller.contract import text
from controller.contract.views import View
from controller.games.surf_vival.content.places import place_name
from controller.games.surf_vival.rules.view import SurfView
from controller.games.surf_vival.scene import court, effects, panels
from controller.games.surf_vival.scene.web import Web
from controller.games.surf_vival.symbols import ROLES
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas

_ROOMY_CHIP = 84
_VERDICT_SECONDS = 4


def columns(stage: Box) -> tuple[Box, Box, Box]:
    """For the players, the board and the news."""
    players, rest = stage.cut_left(400, gap=28)
    news, board = rest.cut_right(500, gap=28)
    return players, board, news


def draw(canvas: Canvas, stage: Box, view: View[SurfView]) -> None:
    game = view.game
    assert game is not None
    if game.trial:
        court.draw_trial(canvas, stage, view, game.trial)
        return
    just_judged = canvas.motion.recent("verdict", game.verdict, _VERDICT_SECONDS)
    if game.verdict and (game.stage == "roll" or just_judged):
        court.draw_verdict(canvas, stage, view, game.verdict)
        return
    players, board, news = columns(stage)
    draw_players(canvas, players, view, game.meeting or (game.turn,))
    with canvas.left_to_right(board):
        web = Web(canvas, board)
        web.draw()
        if here := game.positions[game.turn - 1]:
            canvas.glow(web.at(here), 110, "bright", 0.8)
        effects.reachable(web, game)
        web.pawns(view.seats, game.positions, game.turn)
        if game.marked:
            effects.label(web, game.marked, place_name(game.marked), "bright")
        effects.cues(web, view)
    panels.draw_news(canvas, news, view, game)


def draw_players(canvas: Canvas, box: Box, view: View[SurfView], active: tuple[int, ...]) -> None:
    """A crowd has no room for places and roles in words, so a role that is out is a picture too."""
    game = view.game
    assert game is not None
    rows = box.rows(len(view.seats), gap=6, tallest=104)
    for row, seat, surfer in zip(rows, view.seats, game.surfers, strict=True):
        point = game.positions[seat.seat - 1]
        role = ROLES[surfer.revealed] if surfer.revealed else None
        detail = role.words if role else place_name(point) if point else text("Left")
        if role:
            mask, row = row.cut_right(52, gap=0)
            canvas.picture(role.picture, mask)
        detail_shown = detail if row.h >= _ROOMY_CHIP else ""
        on_turn = seat.seat in active
        widgets.seat_chip(canvas, row, seat, detail=detail_shown, active=on_turn, faded=not point)
