"""A side: its score, its character, and its card as far as that may be seen."""

from controller.contract import Text, text
from controller.contract.translator import Names
from controller.games.no_entry.rules.state import Side
from controller.games.no_entry.rules.view import Face, Judged, NoEntryView
from controller.games.no_entry.rules.words import (
    SIDE_LOOKS,
    SIDE_NAMES,
    SIDE_PICTURES,
    waiting_words,
)
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.colours import mix

SCORE_HEIGHT = 140
_REASON = 32


def draw_score(canvas: Canvas, box: Box, side: Side, game: NoEntryView, names: Names) -> None:
    colour, score = SIDE_LOOKS[side].colour, game.scores.of(side)
    canvas.panel(box, mix("panel", colour, 0.14), border=colour, thickness=4)
    bar, top = box.inset(20, 12).cut_bottom(12, gap=4)
    mark, top = top.cut_left(96, gap=12)
    figure, label = top.cut_right(130, gap=8)
    canvas.picture(SIDE_PICTURES[side], mark)
    if name := names.get(game.seats.of(side) or 0):
        label, under = label.rows((5, 4), gap=0)
        canvas.text(name, under, 32)
    canvas.text(SIDE_NAMES[side], label, 42, colour, weight="black")
    canvas.text(str(score), figure.inset(0, -16), 100, weight="black", align="right")
    widgets.progress_bar(canvas, bar, canvas.motion.glide(side, score) / game.target, colour)


def draw_rival(canvas: Canvas, box: Box, side: Side, game: NoEntryView) -> None:
    card_in = game.cards_in.of(side)
    label, figure = box.centred(box.w, 460).cut_bottom(110, gap=8)
    canvas.picture(
        SIDE_PICTURES[side], figure, degrees=canvas.motion.shake(f"in/{side}", card_in, 8)
    )
    canvas.panel(
        label, "white" if card_in else "panel", border=SIDE_LOOKS[side].colour, thickness=4
    )
    words = waiting_words(game.step, card_in=card_in, on_phones=game.on_phones)
    ink = "night" if card_in else "bright"
    canvas.text(words, label.inset(16, 4), 42, ink, weight="black", align="centre", lines=2)


def draw_turned(canvas: Canvas, box: Box, side: Side, face: Face | None) -> None:
    colour = SIDE_LOOKS[side].colour
    canvas.panel(box, border=colour, thickness=5)
    if face is None:
        canvas.text(text("No card"), box, 52, colour, weight="black", align="centre")
        return
    title, words = box.inset(28, 14).cut_top(68)
    canvas.text(face.title, title, 52, colour, weight="black", align="centre", lines=0)
    canvas.text(face.text, words, 36, align="centre", lines=0)


def draw_judged(canvas: Canvas, box: Box, judged: Judged) -> None:
    colour, icon, mark = _mark(judged)
    canvas.panel(box, mix("panel", colour, 0.08), border=colour, thickness=5)
    head, rest = box.inset(24, 14).cut_top(56, gap=4)
    badge, head = head.cut_left(52, gap=14)
    widgets.badge(canvas, badge.centre, 26, icon, colour)
    if judged.points:
        points, head = head.cut_right(80)
        canvas.text(f"+{judged.points}", points, 46, weight="black", align="right")
    canvas.text(mark, head, 42, colour, weight="black")
    if judged.better is None or judged.better_why is None:
        if judged.card:
            plate, rest = rest.cut_left(170, gap=24)
            canvas.panel(plate.centred(170), "white")
            canvas.picture(judged.card.art, plate.centred(160))
        canvas.text(judged.why, rest, 38, lines=0)
        return
    better, why = rest.cut_bottom(_height(canvas, judged.better_why, rest) + 44)
    canvas.text(judged.why, why, _REASON, lines=0, valign="top")
    title, better = better.cut_top(44)
    words = text("A right answer: {card}", card=judged.better.title)
    canvas.text(words, title, 34, "mint", weight="black")
    canvas.text(judged.better_why, better, _REASON, lines=0, valign="top")


def _height(canvas: Canvas, words: Text, box: Box) -> float:
    return min(box.h / 2, canvas.measure(words, _REASON, width=box.w)[1])


def _mark(judged: Judged) -> tuple[str, str, Text]:
    """A colour, an icon and a heading."""
    if judged.card is None:
        return "coral", "x", text("No card")
    if judged.right:
        return "mint", "check", text("Right: {card}", card=judged.card.title)
    if judged.fair_point:
        return "sand", "scale", text("A fair point: {card}", card=judged.card.title)
    return "coral", "x", text("Wrong: {card}", card=judged.card.title)
