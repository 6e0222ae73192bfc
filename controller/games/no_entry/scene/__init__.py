"""No-Entry on the host screen: the vulnerability between the two sides, and then their clash."""

from controller.contract import Text, Who, text
from controller.contract.views import View
from controller.games.no_entry.rules.state import SIDES
from controller.games.no_entry.rules.view import NoEntryView, Verdict
from controller.games.no_entry.scene.gate import draw_clash
from controller.games.no_entry.scene.sides import (
    SCORE_HEIGHT,
    draw_judged,
    draw_rival,
    draw_score,
    draw_turned,
)
from controller.games.no_entry.scene.story import draw_lesson, draw_story
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.scenes.match import GameScene
from controller.screen.scenes.winner import draw_winner

_SHARES = (5, 7.4, 5)


def draw(canvas: Canvas, stage: Box, view: View[NoEntryView]) -> None:
    game = view.game
    assert game is not None
    top, rest = _draw_scores(canvas, stage, view, game)
    if game.step == "verdict" and game.verdict:
        _draw_verdict(canvas, stage, game, game.verdict)
        return
    _draw_round(canvas, top.centred(top.w, 64), game)
    if game.step == "read_out":
        cards, gate = rest.cut_bottom(220, gap=8)
        draw_clash(canvas, gate, game)
        for side, box in zip(SIDES, cards.columns(2), strict=True):
            draw_turned(canvas, box, side, game.turned.of(side))
    elif game.vulnerability:
        left, middle, right = rest.columns((1, 3.3, 1))
        draw_story(canvas, middle, game.vulnerability, game, view.timer)
        for side, box in zip(SIDES, (left, right), strict=True):
            draw_rival(canvas, box, side, game)
    else:
        words, gate = rest.cut_bottom(96, gap=16)
        draw_clash(canvas, gate, game)
        widgets.pill(canvas, words, _waiting_for(game), "white", solid=True)


def draw_over(canvas: Canvas, stage: Box, view: View[NoEntryView]) -> None:
    assert view.game is not None
    top, rest = _draw_scores(canvas, stage, view, view.game)
    if verdict := view.game.verdict:
        canvas.panel(top)
        card = verdict.vulnerability
        words = verdict.lesson or card.title
        canvas.text(words, top.inset(24, 6), 34, weight="bold", align="centre", lines=0)
    draw_winner(canvas, rest, view)


def _draw_scores(
    canvas: Canvas, stage: Box, view: View[NoEntryView], game: NoEntryView
) -> tuple[Box, Box]:
    """Gives the room between the scores, and the room below them."""
    top, rest = stage.cut_top(SCORE_HEIGHT, gap=20)
    left, middle, right = top.columns(_SHARES)
    for side, box in zip(SIDES, (left, right), strict=True):
        draw_score(canvas, box, side, game, view.names)
    return middle, rest


def _draw_verdict(canvas: Canvas, stage: Box, game: NoEntryView, verdict: Verdict) -> None:
    top, rest = stage.cut_top(290, gap=12)
    left, middle, right = top.columns(_SHARES)
    draw_clash(canvas, middle, game)
    for box, words in ((left, verdict.vulnerability.title), (right, verdict.headline)):
        under = box.cut_top(SCORE_HEIGHT, gap=14)[1]
        canvas.panel(under)
        canvas.text(words, under.inset(20, 6), 42, weight="black", align="centre", lines=0)
    lesson, rest = rest.cut_top(64, gap=12)
    draw_lesson(canvas, lesson, verdict)
    for side, box in zip(SIDES, rest.columns(2), strict=True):
        draw_judged(canvas, box, verdict.sides.of(side))


def _draw_round(canvas: Canvas, box: Box, game: NoEntryView) -> None:
    if game.last_round:
        widgets.pill(canvas, box, text("Last round"), "amber", icon="bell", solid=True)
    elif game.sudden_death:
        widgets.pill(canvas, box, text("Sudden death"), "amber", icon="zap", solid=True)
    else:
        words = text("Round {n} · first to {target}", n=game.round, target=game.target)
        widgets.pill(canvas, box, words, "bright")


def _waiting_for(game: NoEntryView) -> Text:
    if game.step == "toss":
        return text("{who} won the toss", who=Who(game.toss_winner or 0))
    return text("Get ready") if game.on_phones else text("Tap a vulnerability on the reader")


SCENE = GameScene(draw, draw_over)
