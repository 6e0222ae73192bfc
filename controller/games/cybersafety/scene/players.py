"""The hands, the draw pile, and the call of a last card."""

from collections.abc import Sequence

from controller.contract import Text, text
from controller.contract.views import SeatInfo
from controller.games.cybersafety.rules.view import CyberSafetyView
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas

_MOST_FANNED = 7
_LAST_CARD_SECONDS = 2


def draw_players(
    canvas: Canvas, box: Box, game: CyberSafetyView, seats: Sequence[SeatInfo]
) -> list[Box]:
    """Returns each seat's row."""
    rows = box.rows(len(seats), gap=10, tallest=130)
    for row, seat in zip(rows, seats, strict=True):
        size, place = game.hand_sizes[seat.seat - 1], game.places[seat.seat - 1]
        hand, chip = row.cut_right(88)
        widgets.seat_chip(
            canvas,
            chip,
            seat,
            detail=_detail(game, seat.seat, size, place),
            active=seat.seat in (game.awaited or (game.turn,)),
            faded=place is not None and place > 1,
        )
        if place == 1:
            canvas.picture("emoji/trophy", hand)
        elif size:
            _draw_fan(canvas, hand, size, canvas.motion.pop(("hand", seat.seat), size))
    return rows


def _draw_fan(canvas: Canvas, box: Box, size: int, scale: float) -> None:
    shown = min(size, _MOST_FANNED)
    for n in range(shown):
        lean = n - (shown - 1) / 2
        card = box.centred(54, 76).moved(12 + 6 * lean, lean**2 - 10)
        canvas.picture("cybersafety/back", card, degrees=-10 * lean, scale=scale)
    count = box.centred(56, 44).moved(12, 26)
    canvas.panel(count, "coral" if size == 1 else "white", radius=20, border="night")
    canvas.text(str(size), count, 36, "night", weight="black", align="centre")


def _detail(game: CyberSafetyView, seat: int, size: int, place: int | None) -> Text | str:
    if place:
        return text("Winner") if place == 1 else text("Place {n}", n=place)
    if seat in game.awaited:
        return text("Thinking") if game.step == "question" else text("Reading")
    if seat == game.turn and not game.awaited:
        return text("To play")
    return text("Last card!") if size == 1 else ""


def draw_draw_pile(canvas: Canvas, box: Box, game: CyberSafetyView) -> None:
    canvas.panel(box)
    mark, rest = box.inset(22, 8).cut_left(60, gap=16)
    canvas.picture("cybersafety/back", mark)
    count, label = rest.cut_right(90, gap=8)
    colour = "bright" if game.draw_size else "amber"
    canvas.text(text("Draw pile"), label, 34, "muted", weight="bold")
    canvas.text(str(game.draw_size), count, 48, colour, weight="black", align="right")


def draw_last_card(
    canvas: Canvas, box: Box, game: CyberSafetyView, seats: Sequence[SeatInfo]
) -> None:
    """It lies beside the pile, so that the card just played can still be read."""
    for seat in seats:
        key, last = ("last", seat.seat), game.hand_sizes[seat.seat - 1] == 1
        if canvas.motion.recent(key, last, _LAST_CARD_SECONDS) and last and not game.quiz:
            call = box.moved(canvas.motion.shake(key, last), 0)
            canvas.panel(call, "amber", radius=40, border="night", thickness=6)
            words, figure = call.inset(28).cut_top(150)
            canvas.text(text("Last card!"), words, 100, "night", weight="black", align="centre")
            widgets.seat_figure(canvas, figure.inset(40), seat, scale=canvas.motion.pop(key, last))
