"""A question of Think mode, and then its verdict."""

from controller.contract import ntext, text
from controller.contract.views import Countdown
from controller.games.cybersafety.pictures import character
from controller.games.cybersafety.rules.view import CyberSafetyView, Quiz
from controller.games.cybersafety.scene.pile import draw_art, draw_blank_card, draw_passages
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas

_COLOURS = ("sky", "orange", "violet")


def draw_quiz(canvas: Canvas, box: Box, game: CyberSafetyView, timer: Countdown | None) -> None:
    quiz, face = game.quiz, game.laid[-1]
    assert quiz is not None
    options, card = box.cut_bottom(190, gap=20)
    draw_blank_card(canvas, card, face.colour, band=88)
    band, inside = card.inset(36, 6).cut_top(88, gap=12)
    clock, title = band.cut_right(88, gap=12)
    ask = text("Which advice fits this story?") if quiz.kind == "story" else text("True or false?")
    canvas.text(ask, title, 56, "night", weight="black")
    if timer and timer.kind == "step":
        canvas.disc(clock.centre, 62, "night")
        widgets.countdown(canvas, clock.centred(112), timer)
    if quiz.verdict:
        reason, inside = inside.cut_bottom(230, gap=4)
        canvas.panel(reason.inset(0, 12), "mint")
        draw_passages(canvas, reason.inset(24, 16), [(quiz.verdict.reason, 42, "bold")])
    art, words = inside.inset(0, 10).cut_left(min(340, inside.h), gap=24)
    if quiz.kind == "story":
        draw_art(canvas, art, face)
    else:
        canvas.picture(character(face.category), art, scale=canvas.motion.pop("asker"))
    size = 42 if quiz.verdict else 56 if quiz.kind == "story" else 72
    draw_passages(canvas, words, [(quiz.words, size, "black")])
    _draw_options(canvas, options, quiz)


def _draw_options(canvas: Canvas, box: Box, quiz: Quiz) -> None:
    verdict = quiz.verdict
    for n, cell in enumerate(box.columns(len(quiz.options), gap=20)):
        right = verdict is not None and verdict.right == n
        wrong = verdict is not None and verdict.right not in (None, n)
        fill = "mint" if right else "raised" if wrong else _COLOURS[n]
        ink = "muted" if wrong else "night"
        cell = cell.moved(0, -abs(canvas.motion.shake(("option", n), right, 24)) if right else 0)
        canvas.panel(cell, fill, radius=32, border="night", thickness=6)
        words = cell.inset(20, 12)
        if verdict:
            votes, words = words.cut_bottom(44)
            count = ntext("{n} vote", "{n} votes", verdict.votes[n])
            canvas.text(count, votes, 34, ink, weight="bold", align="centre")
        if right:
            canvas.disc((cell.x + 16, cell.y + 12), 32, "night")
            canvas.icon("check", (cell.x + 16, cell.y + 12), 44, "mint", stroke=4)
        size = 40 if quiz.kind == "story" else 84
        canvas.text(quiz.options[n], words, size, ink, weight="black", align="centre", lines=0)
