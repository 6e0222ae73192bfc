"""The options of CyberSafety and all that the referee remembers."""

from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from controller.contract import Frozen, GameState, Idea, Result, StateDraft, Text
from controller.contract.deck import Deck
from controller.games.cybersafety.content.card import Card, Category
from controller.games.cybersafety.content.deck import DECK

PENALTY = 2

UNSEEN = ""
"""Stands for a real card that is face down. One reader can count such cards, but not name them."""

Cards = tuple[str, ...]
Situation = Literal["opening", "number", "change", "minus", "drew"]
Step = Literal["turn", "run", "naming", "reading", "question", "verdict"]
GROUP_STEPS = ("reading", "question", "verdict")
"""The steps of Think mode, in which everybody has something to do."""


class Options(Frozen, frozen=True):
    preset: Literal["standard", "relaxed"] = "standard"
    cards: Literal["table", "phones"] = "phones"
    deck: str = DECK.name
    minutes: Annotated[int, Meta(ge=0, le=180)] = 20
    stop_at_first_winner: bool = False
    one_card_a_turn: bool = False
    end_turn_seconds: Annotated[int, Meta(ge=0, le=120)] = 6
    idle_seconds: Annotated[int, Meta(ge=15, le=900)] = 60
    large_text: bool = False
    think: bool = False


class Pickup(Frozen, frozen=True):
    """The cards that a seat has just had to take. `kept` stayed face up in a reshuffle."""

    seat: int
    count: int
    kept: Cards = ()
    shielded: bool = False


class Question(Frozen, frozen=True):
    """What Think mode puts to the group. Only `words` and `options` show before the verdict.

    `right` counts from 0. It is None for a story whose deck does not say which advice fits.
    """

    kind: Literal["statement", "story"]
    words: Text
    options: tuple[Text, ...]
    right: int | None
    objective: str
    idea: Idea


class Marks(Frozen, frozen=True):
    """For the report: a question, and whether each seat was right. None is no answer."""

    question: Question
    right: dict[int, bool | None]


class State(GameState, frozen=True):
    """Piles have their top card last. `hands` is in seat order.

    `laid` counts the cards on top of `played` that came down together, by the seat `laid_by`;
    `matching` says that each of them has the number that was on top before.
    `idle` counts the latest turns in a row in which no card was played or drawn. `out` has the
    seats that emptied their hands, first place first. `seen` has each card that was ever played.

    In Think mode `question` is the latest, with each seat's option in `answers`, and `put` has the
    key of every one so far. `got_it` has the seats that have read what is shown. `drew` has those
    that the latest question cost a card. `shields` has a seat once for each shield that it holds.
    """

    options: Options
    hands: tuple[Cards, ...]
    draw_pile: Cards
    played: Cards = ()
    situation: Situation = "opening"
    category: Category | None = None
    turn: int = 1
    step: Step = "turn"
    turns: int = 0
    laid: int = 0
    laid_by: int | None = None
    matching: bool = False
    pickup: Pickup | None = None
    idle: int = 0
    out: tuple[int, ...] = ()
    left: tuple[int, ...] = ()
    seen: Cards = ()
    result: Result | None = None
    deck: Deck[Card] = DECK
    question: Question | None = None
    answers: dict[int, int] = field(default_factory=dict)
    put: tuple[str, ...] = ()
    got_it: tuple[int, ...] = ()
    drew: tuple[int, ...] = ()
    shields: tuple[int, ...] = ()

    @property
    def thinks(self) -> bool:
        """Real cards have their answers printed on them, so Think mode needs phones."""
        return self.options.think and self.on_phones

    @property
    def on_phones(self) -> bool:
        return self.options.cards == "phones"

    @property
    def seats(self) -> range:
        return range(1, len(self.hands) + 1)

    @property
    def playing(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.out and seat not in self.left]

    @property
    def top(self) -> Card | None:
        return self.deck.by_id[self.played[-1]] if self.played else None

    @property
    def laid_cards(self) -> list[Card]:
        return [self.deck.by_id[id] for id in self.played[len(self.played) - self.laid :]]

    @property
    def under_change(self) -> Card | None:
        """R9: the earlier of two change cards that the player on turn must link."""
        linking = self.step == "naming" and not self.thinks and len(self.played) > 1
        under = self.deck.by_id[self.played[-2]] if linking else None
        return under if under and under.kind == "change" else None

    @property
    def myths_met(self) -> list[Card]:
        """Those whose correction has been shown."""
        myths = [card for card in self.deck.cards if card.kind == "minus"]
        if self.thinks:
            return [card for card in myths if f"{self.deck.name}/{card.id}" in self.put]
        return [card for card in myths if card.id in self.seen]

    def hand(self, seat: int) -> Cards:
        return self.hands[seat - 1]

    def known_hand(self, seat: int) -> list[Card]:
        """Sorted, and empty when the cards are real."""
        hand = self.hand(seat)
        return [card for card in self.deck.cards if card.id in hand]

    def with_hand(self, seat: int, hand: Cards) -> "State":
        return replace(self, hands=(*self.hands[: seat - 1], hand, *self.hands[seat:]))


Draft = StateDraft[State]
