"""The column beside the board: the turn or a meeting, over the goals or the latest finds."""

from controller.contract import ntext, text
from controller.contract.views import SeatInfo, View
from controller.games.surf_vival import symbols
from controller.games.surf_vival.content.goals import goal_lines
from controller.games.surf_vival.content.places import place_name
from controller.games.surf_vival.rules.view import SurfView
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas, Words

_TUMBLE_SECONDS = 0.5


def draw_news(canvas: Canvas, box: Box, view: View[SurfView], game: SurfView) -> None:
    strip, box = box.cut_top(52, gap=16)
    _round(canvas, strip, game)
    if game.meeting:
        _meeting(canvas, box, view, game.meeting)
        return
    now, below = box.cut_top(380, gap=16)
    _turn(canvas, now, view.seats[game.turn - 1], game)
    canvas.panel(below, radius=32)
    if game.finds and not game.last_round:
        _finds(canvas, below.inset(20), view, game)
    else:
        _goals(canvas, below.inset(20), game)


def headline(canvas: Canvas, box: Box, words: Words, colour: str, size: float = 56) -> None:
    """Dark words on a bright plate."""
    canvas.panel(box, colour, radius=28, border="night", thickness=4)
    canvas.text(words, box.inset(20, 4), size, "night", weight="black", align="centre", lines=2)


def _round(canvas: Canvas, box: Box, game: SurfView) -> None:
    words = text("Last round") if game.last_round else text("Round {n}", n=game.round)
    colour = "amber" if game.last_round else "cyan"
    hackers = ntext("{n} hacker", "{n} hackers", game.hackers)
    taken = widgets.pill(canvas, box, hackers, "coral", solid=True, align="right")
    rest, _ = box.cut_left(box.w - taken.w - 6)
    widgets.pill(canvas, rest, words, colour, solid=True, align="left")


def _turn(canvas: Canvas, box: Box, seat: SeatInfo, game: SurfView) -> None:
    hint, faces = box.cut_bottom(84, gap=12)
    figure, die = faces.columns((3, 2), gap=8)
    widgets.seat_figure(canvas, figure, seat, scale=canvas.motion.pop("mover", seat.seat))
    _die(canvas, die.centred(160), game)
    if game.marked:
        words = place_name(game.marked)
    elif game.roll:
        words = ntext("Surf {n} step", "Surf up to {n} steps", game.roll)
    else:
        words = text("Roll the die")
    headline(canvas, hint, words, "amber" if game.roll else "bright", 42)


def _die(canvas: Canvas, box: Box, game: SurfView) -> None:
    if game.roll is None:
        canvas.picture(canvas.mascot, box.inset(-10))
        return
    settled = canvas.motion.ease("die", (game.round, game.turn), _TUMBLE_SECONDS)
    box = box.moved(0, -60 * (1 - settled))
    canvas.panel(box, "bright", radius=32, border="night", thickness=6)
    for across, down in symbols.pips(game.roll):
        spread = 0.25 * settled
        canvas.disc(box.at(0.5 + spread * across, 0.5 + spread * down), 15, "night")


def _meeting(canvas: Canvas, box: Box, view: View[SurfView], seats: tuple[int, int]) -> None:
    title, box = box.cut_top(84, gap=24)
    headline(canvas, title, symbols.MEETING.words, symbols.MEETING.colour, 46)
    clock, chat = box.cut_bottom(64, gap=24)
    for index, (row, words) in enumerate(zip(chat.rows(2, gap=24), symbols.CHAT, strict=True)):
        if canvas.motion.progress(("chat", index), None, 0.01, delay=0.8 * index) == 1:
            name, said = row.cut_top(72, gap=8)
            widgets.seat_chip(canvas, name, view.seats[seats[index] - 1], active=True)
            room = widgets.speech(canvas, said.inset(12, 0), "cyan" if index else "white")
            canvas.text(words, room, 38, "night", weight="bold", lines=3)
    widgets.countdown_bar(canvas, clock, view.timer)


def _finds(canvas: Canvas, box: Box, view: View[SurfView], game: SurfView) -> None:
    title, rest = box.cut_top(60, gap=8)
    chest, words = title.cut_left(60, gap=12)
    canvas.picture(symbols.CHEST, chest)
    canvas.text(text("Latest finds"), words, 36, "amber", weight="black")
    for row, find in zip(rest.rows(3, gap=6), reversed(game.finds), strict=False):
        widgets.seat_chip(canvas, row, view.seats[find.seat - 1], value=f"+{find.worth}")


def _goals(canvas: Canvas, box: Box, game: SurfView) -> None:
    for row, (role, line) in zip(box.rows(2, gap=4), goal_lines(game).items(), strict=True):
        picture, words = row.cut_left(96, gap=12)
        canvas.picture(symbols.ROLES[role].picture, picture)
        canvas.text(line, words, 32, lines=3)
