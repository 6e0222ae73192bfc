"""CyberSafety on the host screen: the players, the pile or a question, and what to do next."""

from controller.contract.views import View
from controller.games.cybersafety.rules.view import CyberSafetyView
from controller.games.cybersafety.scene.guide import draw_guide
from controller.games.cybersafety.scene.pile import draw_pile
from controller.games.cybersafety.scene.players import draw_draw_pile, draw_last_card, draw_players
from controller.games.cybersafety.scene.quiz import draw_quiz
from controller.games.cybersafety.scene.recap import draw_over
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.scenes.match import GameScene


def draw(canvas: Canvas, stage: Box, view: View[CyberSafetyView]) -> None:
    game = view.game
    assert game is not None
    players, table = stage.cut_left(470, gap=40)
    stock, players = players.cut_bottom(96, gap=12)
    rows = draw_players(canvas, players, game, view.seats)
    draw_draw_pile(canvas, stock, game)
    card, guide = table.cut_left(740 if game.large_text else 690, gap=36)
    if game.quiz:
        draw_quiz(canvas, table, game, view.timer)
    else:
        draw_guide(canvas, guide, game, view.timer)
        draw_pile(canvas, card, game, rows[(game.laid_by or 1) - 1].centre)
    draw_last_card(canvas, guide, game, view.seats)


SCENE = GameScene(draw, draw_over)
