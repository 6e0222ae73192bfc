"""The host screen: the map between the two players' panels, with the latest news below."""

from controller.contract import text
from controller.contract.views import View
from controller.games.protection_and_deception.content.cards import VERDICT_LOOKS, art
from controller.games.protection_and_deception.rules.strikes import strike_text
from controller.games.protection_and_deception.rules.view import GameView
from controller.games.protection_and_deception.scene.clash import draw_clash
from controller.games.protection_and_deception.scene.graph import draw_graph
from controller.games.protection_and_deception.scene.panels import draw_side
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.scenes.match import GameScene
from controller.screen.scenes.winner import draw_questions

_PANEL_WIDTH = 340
_HINTS = {
    "building": text("Both players are designing a LAN in secret."),
    "arranging": text("Each player is hiding a critical computer."),
    "playing": text("Spawn a ring, cross the Internet and strike a computer."),
}


def draw(canvas: Canvas, stage: Box, view: View[GameView]) -> None:
    game = view.game
    assert game is not None
    left, rest = stage.cut_left(_PANEL_WIDTH, gap=16)
    right, middle = rest.cut_right(_PANEL_WIDTH, gap=16)
    for box, side in zip((left, right), game.sides, strict=True):
        draw_side(canvas, box, view, side)
    foot, field = middle.cut_bottom(100, gap=12)
    draw_graph(canvas, field, view)
    _news(canvas, foot, game)
    widgets.countdown_bar(canvas, Box(field.x, field.bottom + 2, field.w, 8), view.timer)
    draw_clash(canvas, field, game.last_strike)


def _news(canvas: Canvas, box: Box, game: GameView) -> None:
    blow = game.last_strike
    canvas.panel(box, border=VERDICT_LOOKS[blow.verdict].colour if blow else None)
    picture, words = box.inset(16, 6).cut_left(88, gap=16)
    canvas.picture(art(blow.attack if blow else "mascot"), picture)
    canvas.text(
        strike_text(blow) if blow else _HINTS[game.stage], words, 34, weight="bold", lines=2
    )


def draw_over(canvas: Canvas, stage: Box, view: View[GameView]) -> None:
    """The final position, with both critical computers on show, beside the debrief."""
    assert view.result is not None
    assert view.game is not None
    questions, rest = stage.cut_right(700, gap=24)
    head, field = rest.cut_top(170, gap=14)
    canvas.panel(head, border="amber")
    figure, words = head.inset(16, 8).cut_left(150, gap=20)
    if winners := view.result.winners:
        winner = view.seats[winners[0] - 1]
        widgets.seat_portrait(canvas, figure.centre, 68, winner, scale=canvas.motion.pop("winner"))
    else:
        canvas.picture(canvas.mascot, figure)
    headline, reason = words.cut_top(70)
    canvas.text(view.result.headline, headline, 56, "amber", weight="black")
    canvas.text(view.result.reason, reason, 32, lines=2)
    draw_graph(canvas, field, view)
    draw_questions(canvas, questions, view.questions)


SCENE = GameScene(draw, draw_over)
