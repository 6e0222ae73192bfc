"""The column in which the category's character says what to do next."""

from controller.contract import Text, Who, text
from controller.contract.views import Countdown
from controller.games.cybersafety.content.card import SUITS
from controller.games.cybersafety.pictures import character
from controller.games.cybersafety.rules.view import CyberSafetyView
from controller.games.cybersafety.scene.pile import Passage, draw_passages
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas

_LEAST_CHARACTER = 100
_RUN_ROW = 52


def draw_guide(canvas: Canvas, box: Box, game: CyberSafetyView, timer: Countdown | None) -> None:
    """The words get their room first. The character and the rest of a run share what is left."""
    if game.last_round:
        top, box = box.cut_top(52, gap=10)
        widgets.pill(canvas, top, text("Last round"), "amber", icon="bell", solid=True)
    if timer and timer.kind == "step":
        bar, box = box.cut_bottom(72, gap=10)
        canvas.panel(bar)
        widgets.countdown_bar(canvas, bar.inset(20, 0), timer)
    if game.step == "naming":
        _draw_naming(canvas, box, game)
        return
    if game.chores:
        box = _say(canvas, box, [(chore, 34, "bold") for chore in game.chores], "amber")
    box = _say(canvas, box, _advice(game))
    box = _draw_also_played(canvas, box, game)
    if (category := game.category) and box.h >= _LEAST_CHARACTER:
        side = min(box.h, 280)
        figure, name = box.cut_top(min(box.h, 320))[0].cut_left(side, gap=8)
        scale = canvas.motion.pop("category", category.id)
        canvas.picture(character(category.id), figure, scale=scale)
        plate = name.centred(name.w, 84)
        canvas.panel(plate, category.colour, border="night", thickness=5)
        canvas.text(category.name, plate.inset(16, 4), 54, "night", weight="black", align="centre")


def _advice(game: CyberSafetyView) -> list[Passage]:
    if game.step == "reading":
        return [(text("Read the advice, then tap Got it."), 50, "black")]
    turn = text("{who}’s turn", who=Who(game.turn or 0))
    size = 50 if game.large_text and not game.chores else 42
    advice: list[Passage] = [(turn, 48, "black"), (game.fits, size, "bold")]
    if game.last_resort and not game.chores and not game.on_phones:
        advice.append((game.last_resort, 32, "regular"))
    return advice


def _say(canvas: Canvas, box: Box, passages: list[Passage], colour: str = "white") -> Box:
    """Returns the room that is left under the words."""
    height = sum(canvas.measure(*passage, box.w - 48)[1] + 12 for passage in passages)
    panel, rest = box.cut_top(min(box.h, height + 26), gap=10)
    canvas.panel(panel, colour, radius=32, border="night", thickness=5)
    draw_passages(canvas, panel.inset(24, 12), passages)
    return rest


def _draw_also_played(canvas: Canvas, box: Box, game: CyberSafetyView) -> Box:
    """The cards of a run that lie under its top card, as many as there is room for."""
    for face in game.laid[-2::-1]:
        words = text("{n}  {title}", n=face.number, title=face.title)
        height = max(_RUN_ROW, canvas.measure(words, 32, "bold", box.w - 32)[1] + 8)
        if height > box.h - _LEAST_CHARACTER:
            break
        row, box = box.cut_bottom(height, gap=6)
        canvas.panel(row, face.colour, radius=18, border="night")
        canvas.text(words, row.inset(16, 2), 32, "night", weight="bold", lines=0)
    return box


def _draw_naming(canvas: Canvas, box: Box, game: CyberSafetyView) -> None:
    suits, box = box.cut_bottom(190 if game.linked else 340, gap=10)
    for cell, (category, suit) in zip(suits.grid(len(SUITS), 2, 10), SUITS.items(), strict=True):
        canvas.panel(cell, suit.colour, border="night", thickness=4)
        inside = cell.inset(10, 6)
        figure, name = inside.cut_left(56, gap=4) if game.linked else inside.cut_top(108)
        canvas.picture(character(category), figure)
        canvas.text(suit.name, name, 32, "night", weight="black", align="centre")
    passages: list[Passage] = [(text("{who}’s turn", who=Who(game.turn or 0)), 40, "black")]
    passages.append((_naming_words(game), 34 if game.linked else 40, "bold"))
    if game.linked:
        passages.append((game.linked.text, 32, "regular"))
    _say(canvas, box, passages)


def _naming_words(game: CyberSafetyView) -> Text:
    if game.think:
        return text("Choose the next category.")
    if game.linked:
        return text("Link your card with this one, and name a category.")
    return text("What would you do? Name the category that fits, and say why.")
