"""Changes one card of a deck, under the same rules as a deck file."""

from collections.abc import Collection
from itertools import count
from typing import Any

from controller.content.rows import deck_from_cards, read_card
from controller.contract import text
from controller.contract.deck import Cells, Deck, DeckType
from controller.problems import NotFound


def with_card(kind: DeckType, deck: Deck, cells: Cells, reserved: Collection[str] = ()) -> Deck:
    """A changed card keeps its id, and so its tags and its place.

    Cells with no id make a new card, whose id is none of the `reserved` ones.
    """
    id = card_of(deck, cells["id"]).id if cells.get("id") else _free_id(deck, reserved)
    cards = {**deck.by_id, id: read_card(kind, {**cells, "id": id})}
    return deck_from_cards(kind, deck.name, list(cards.values()))


def without_card(kind: DeckType, deck: Deck, id: str) -> Deck:
    unwanted = card_of(deck, id)
    return deck_from_cards(kind, deck.name, [card for card in deck.cards if card is not unwanted])


def card_of(deck: Deck, id: str) -> Any:
    if card := deck.card(id):
        return card
    raise NotFound(text("That card is no longer in the deck."))


def _free_id(deck: Deck, reserved: Collection[str]) -> str:
    taken = {id.casefold() for id in (*deck.by_id, *reserved)}
    return next(id for n in count(len(deck.cards) + 1) if (id := f"card-{n}") not in taken)
