"""A No-Entry card, the rule that matches an answer to a vulnerability, and a deck of cards."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal

from controller.contract import Frozen, Text
from controller.contract.deck import Deck

Kind = Literal["vulnerability", "attack", "defence"]
KINDS: tuple[Kind, ...] = ("vulnerability", "attack", "defence")


class Key(Frozen, frozen=True):
    """An icon with an optional number, such as `Code 3`."""

    icon: str
    number: int | None = None

    def __str__(self) -> str:
        return self.icon if self.number is None else f"{self.icon} {self.number}"

    def opens(self, lock: "Key") -> bool:
        """Whether this answer key fits a vulnerability's. With no number it fits any number."""
        same_icon = self.icon.casefold() == lock.icon.casefold()
        return same_icon and self.number in (None, lock.number)


class DeckCard(Frozen, frozen=True):
    """A vulnerability has exactly one key; an attack or a defence has one or more."""

    id: str
    kind: Kind
    title: str
    keys: tuple[Key, ...]
    text: str = ""
    why: str = ""

    def answers(self, vulnerability: "DeckCard") -> bool:
        return any(key.opens(vulnerability.keys[0]) for key in self.keys)


class LinkedDeck(Deck[DeckCard]):
    """Three piles, linked by their icons. They are indexed once, so no move searches the deck."""

    def pile(self, kind: Kind) -> tuple[DeckCard, ...]:
        return self._piles[kind]

    def answers_to(self, vulnerability: DeckCard, kind: Kind) -> Sequence[DeckCard]:
        """The cards of that pile that answer it, in the pile's order."""
        icon, number = vulnerability.keys[0].icon.casefold(), vulnerability.keys[0].number
        if (lock := (kind, icon, number)) not in self._answers:
            holders = (self._holders.get((kind, icon, each), ()) for each in (None, number))
            self._answers[lock] = [self.pile(kind)[n] for n in sorted(set().union(*holders))]
        return self._answers[lock]

    @cached_property
    def places(self) -> Mapping[str, int]:
        """Where each card lies in its pile, by id."""
        return {card.id: n for pile in self._piles.values() for n, card in enumerate(pile)}

    @cached_property
    def answerable(self) -> "LinkedDeck":
        """This deck without the vulnerabilities that one side or the other cannot answer."""
        kept = (
            card
            for card in self.pile("vulnerability")
            if self.answers_to(card, "attack") and self.answers_to(card, "defence")
        )
        return LinkedDeck(self.name, (*kept, *self.pile("attack"), *self.pile("defence")))

    @cached_property
    def icon_names(self) -> frozenset[str]:
        return frozenset(icon for _, icon, _ in self._holders)

    @cached_property
    def _answers(self) -> dict[tuple[Kind, str, int | None], Sequence[DeckCard]]:
        return {}

    @cached_property
    def _piles(self) -> Mapping[Kind, tuple[DeckCard, ...]]:
        return {kind: tuple(card for card in self.cards if card.kind == kind) for kind in KINDS}

    @cached_property
    def _holders(self) -> Mapping[tuple[Kind, str, int | None], Sequence[int]]:
        holders: dict[tuple[Kind, str, int | None], list[int]] = {}
        for card in self.cards:
            for key in card.keys:
                entry = (card.kind, key.icon.casefold(), key.number)
                holders.setdefault(entry, []).append(self.places[card.id])
        return holders


def card(
    id: str, kind: Kind, title: Text, keys: tuple[Key, ...], body: Text, why: Text
) -> DeckCard:
    """A built-in card. It holds plain strings, written as `text()` so that they are translated."""
    return DeckCard(id, kind, title.id, keys, body.id, why.id)
