"""The built-in deck of 48 cards, and the control cards that stand in for buttons at the reader."""

from typing import NamedTuple

from controller.contract import Text, text
from controller.contract.deck import Deck
from controller.games.cybersafety.content.card import SUITS
from controller.games.cybersafety.content.changes import CHANGES
from controller.games.cybersafety.content.passwords import PASSWORDS
from controller.games.cybersafety.content.privacy import PRIVACY
from controller.games.cybersafety.content.responding import RESPONDING
from controller.games.cybersafety.content.scams import SCAMS

HAND_SIZE = 7
MOST_SEATS = 6
DECK = Deck("cybersafety", (*SCAMS, *PASSWORDS, *RESPONDING, *PRIVACY, *CHANGES))


class Control(NamedTuple):
    id: str
    title: Text
    text: Text
    icon: str
    colour: str


DRAW = Control(
    "draw",
    text("Draw 2"),
    text("Tap this when no card fits, not even a myth. Then take 2 cards."),
    "layers",
    "amber",
)
END_TURN = Control(
    "end-turn",
    text("End turn"),
    text("Tap this when you have played your last numbered card for this turn."),
    "check",
    "mint",
)
CATEGORY_CONTROLS = {
    category: Control(
        f"category-{category}",
        suit.name,
        text("After a change card, tap this to name the category."),
        suit.shape,
        suit.colour,
    )
    for category, suit in SUITS.items()
}
CONTROLS = (DRAW, END_TURN, *CATEGORY_CONTROLS.values())
