"""How a game describes its kit. Its `paper.py` exports `kit(deck: Deck | None) -> Kit`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from controller.contract import PieceInfo, Text, text
from controller.paper.blocks import Block
from controller.paper.canvas import PageCanvas, Words
from controller.paper.card_design import Card, CardBack
from controller.paper.flow import Sheet


@dataclass(frozen=True)
class Cards:
    """Printed with their backs, in enrolment order."""

    title: Words
    cards: Sequence[Card]


class Pawn(NamedTuple):
    piece: str
    title: Words
    icon: str
    colour: str


@dataclass(frozen=True)
class Pawns:
    """Strips that fold into standing pawns, with the tag in the base."""

    title: Words
    pawns: Sequence[Pawn]


@dataclass(frozen=True)
class Poster:
    """A drawing from (0, 0) to (`width`, `height`) in millimetres, tiled at true size."""

    title: Words
    width: float
    height: float
    draw: Callable[[PageCanvas], object]


Part = Cards | Pawns | Poster | Sheet


@dataclass(frozen=True)
class Kit:
    """`rules` follow "How to play" on the rules sheet. A `Sheet` among `parts` is one page."""

    rules: Sequence[Block] = ()
    parts: Sequence[Part] = ()


def control_card(piece: PieceInfo, explanation: Text) -> Card:
    """A card that stays by the reader and is tapped to give a command, such as "End turn"."""
    heading = text("Control card")
    return Card(
        piece.id,
        piece.title,
        heading,
        piece.icon,
        "white",
        picture_colour=piece.colour,
        heading_icon="pointer",
        body=explanation,
        back=CardBack(heading, "pointer", "white"),
    )


class GamePaper(NamedTuple):
    """`kit` gives what the game prints, with the chosen deck if it has decks."""

    kit: Callable[[Any], Kit]
