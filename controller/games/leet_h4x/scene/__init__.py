"""The host screen: the vaults, or the hack, trade or raid that is going on, above the players."""

from controller.contract.views import View
from controller.games.leet_h4x import captions
from controller.games.leet_h4x.content.cards import CARDS
from controller.games.leet_h4x.highlights import LOOKS
from controller.games.leet_h4x.rules.view import TableView
from controller.games.leet_h4x.scene.hack import draw_lock
from controller.games.leet_h4x.scene.players import draw_players, draw_scores
from controller.games.leet_h4x.scene.posters import draw_loot, draw_police, draw_trade
from controller.games.leet_h4x.scene.servers import draw_opened, draw_vaults
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.scenes.match import GameScene
from controller.screen.scenes.winner import draw_winner


def draw(canvas: Canvas, stage: Box, view: View[TableView]) -> None:
    table = view.game
    assert table is not None
    top, rest = stage.cut_top(96, gap=14)
    players, body = rest.cut_bottom(148, gap=16)
    if view.timer and view.timer.kind == "step" and not table.police:
        clock, top = top.cut_right(96, gap=14)
        widgets.countdown(canvas, clock, view.timer)
    _headline(canvas, top, view, table)
    match captions.focus(table):
        case "police":
            draw_police(canvas, body, view, table)
        case "trade":
            draw_trade(canvas, body, view, table)
        case "lock":
            draw_lock(canvas, body, table)
        case "loot":
            draw_loot(canvas, body, table)
        case "vaults":
            draw_vaults(canvas, body, table)
    draw_players(canvas, players, view, table)


def draw_over(canvas: Canvas, stage: Box, view: View[TableView]) -> None:
    """The result, over the scores and what each vault really held."""
    assert view.game is not None
    strip, rest = stage.cut_bottom(92, gap=8)
    scores, rest = rest.cut_bottom(64, gap=8)
    draw_scores(canvas, scores, view, view.game)
    draw_winner(canvas, rest, view)
    draw_opened(canvas, strip, view.game)


def _headline(canvas: Canvas, box: Box, view: View[TableView], table: TableView) -> None:
    """What just happened has the line for a few seconds, and then what is going on."""
    if (news := widgets.fresh_cue(canvas, view, *LOOKS)) and news.cue:
        picture, colour = LOOKS[news.cue.name]
        canvas.panel(box, colour, radius=28)
        mark, words = box.inset(20, 4).cut_left(88, gap=20)
        canvas.picture(picture, mark, scale=canvas.motion.pop("highlight", news.number))
        canvas.text(news.text, words, 52, "night", weight="black", lines=2)
        return
    canvas.panel(box, "night", radius=28)
    side, box = box.inset(24, 6).cut_right(380, gap=16)
    canvas.text(captions.round_words(table), side, 32, "muted", weight="bold", align="right")
    scale = canvas.motion.pop("drawn", len(table.drawn))
    for age, card in enumerate(reversed(table.drawn if table.hack is None else ())):
        slot, box = box.cut_right(84, gap=10)
        canvas.panel(slot, CARDS[card].colour, radius=16)
        canvas.picture(CARDS[card].picture, slot.inset(4), scale=1 if age else scale)
    canvas.text(captions.headline(table), box, 54, weight="black")


SCENE = GameScene(draw, draw_over)
