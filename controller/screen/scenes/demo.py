"""What the demo adds to a game's scene: the step's caption, and the learner's own hand."""

from controller.contract import Who, text
from controller.contract.views import Coach
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.colours import mix

MENU_ROW = Box(1232, 976, 640, 80)
_PLACE = Box(1232, 908, 640, 60)
_CAPTION = Box(48, 908, 1160, 148)
_HAND = Box(48, 12, 1824, 94)
_WIDEST_CARD = 520


def draw_caption(canvas: Canvas, coach: Coach) -> None:
    arrived = canvas.motion.ease("caption", coach.step, 0.3)
    canvas.panel(_CAPTION, "lime", radius=28)
    words = _CAPTION.inset(28, 8)
    canvas.text(coach.words, words, 44, "night", weight="bold", lines=0, opacity=arrived)
    place = text(
        "Step {n} of {steps}. You are {who}.",
        n=coach.step + 1,
        steps=coach.steps,
        who=Who(coach.seat),
    )
    canvas.text(place, _PLACE, 36, "lime", weight="bold")


def draw_hand(canvas: Canvas, coach: Coach) -> None:
    """Takes the header's place, so that it hides nothing of the game."""
    label, row = _HAND.cut_left(190, gap=12)
    canvas.text(text("Only you see this"), label, 32, weight="bold", lines=2)
    row = row.cut_left(min(row.w, len(coach.hand) * _WIDEST_CARD))[0]
    for box, card in zip(row.columns(len(coach.hand), gap=12), coach.hand, strict=True):
        fill = card.colour if card.chosen else mix("night", card.colour, 0.25)
        ink = "night" if card.chosen else "bright"
        canvas.panel(box, fill, radius=20, border=card.colour, thickness=3)
        mark, title = box.inset(12, 2).cut_left(44, gap=8)
        canvas.icon(card.icon, mark.centre, 42, "night" if card.chosen else card.colour)
        canvas.text(card.title, title, 32, ink, weight="bold", lines=2)
