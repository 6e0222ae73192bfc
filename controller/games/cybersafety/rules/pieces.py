"""The cards that can carry a tag, and what a tap of each means."""

from controller.contract import Move, PieceInfo, text
from controller.contract.deck import Deck
from controller.games.cybersafety.content.card import Card
from controller.games.cybersafety.content.deck import (
    CATEGORY_CONTROLS,
    CONTROLS,
    DECK,
    DRAW,
    END_TURN,
    Control,
)
from controller.games.cybersafety.rules import moves

_CONTROL_MOVES: dict[str, Move] = {
    DRAW.id: moves.Draw(),
    END_TURN.id: moves.EndTurn(),
    **{control.id: moves.NameCategory(each) for each, control in CATEGORY_CONTROLS.items()},
}


def pieces(deck: Deck[Card] | None) -> tuple[PieceInfo, ...]:
    return (*map(_piece, (deck or DECK).cards), *map(control_piece, CONTROLS))


def control_piece(control: Control) -> PieceInfo:
    group = text("Control cards")
    return PieceInfo(control.id, control.title, group, control.icon, control.colour, required=False)


def _piece(card: Card) -> PieceInfo:
    title = text("{card}: {title}", card=card.name, title=card.title)
    return PieceInfo(card.id, title, card.suit.name, card.suit.shape, card.suit.colour)


def tapped(piece: str) -> Move:
    return _CONTROL_MOVES.get(piece, moves.Lay(piece))
