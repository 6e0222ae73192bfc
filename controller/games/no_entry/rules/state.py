"""The options of No-Entry and all that the referee remembers."""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from controller.contract import Frozen, GameState, Result, StateDraft
from controller.games.no_entry.content.card import DeckCard, Kind, LinkedDeck

T = TypeVar("T")

Side = Literal["attacker", "defender"]
SIDES: tuple[Side, ...] = ("attacker", "defender")
PILE_OF: dict[Side, Kind] = {"attacker": "attack", "defender": "defence"}

Step = Literal["toss", "waiting", "reading", "answering", "last_call", "read_out", "verdict"]
SHOWN: tuple[Step, ...] = ("answering", "last_call", "read_out")
"""The steps between Show and Reveal."""

NO_CARD = ""
"""The answer of a side that is known to have no card."""


class Options(Frozen, frozen=True):
    cards: Literal["table", "phones"] = "phones"
    deck: str = "no-entry"
    target: Annotated[int, Meta(ge=1, le=100)] = 20
    seconds: Annotated[int, Meta(ge=0, le=600)] = 20
    think: bool = False


class Pair(Frozen, Generic[T], frozen=True):
    """One value for each side."""

    attacker: T
    defender: T

    def of(self, side: Side) -> T:
        return self.attacker if side == "attacker" else self.defender

    def but(self, side: Side, value: T) -> "Pair[T]":
        return replace(self, **{side: value})


class Round(Frozen, frozen=True):
    """Card ids. An answer is None until that side has played. A scored round is a report's fact.

    `hands` and `hints` belong to Think mode. `seats` says who played, once the round is scored.
    """

    number: int
    vulnerability: str
    answers: Pair[str | None] = Pair(None, None)
    repeat: bool = False
    sudden_death: bool = False
    hands: Pair[tuple[str, ...]] = Pair((), ())
    hints: Pair[bool] = Pair(False, False)
    seats: Pair[int | None] = Pair(None, None)


class State(GameState, frozen=True):
    """`seats` holds None for a side with no phone. `used` are this pass's vulnerabilities.

    `deals` counts every round that began, replayed ones too, so that each has its own timers.
    `silent` counts the latest rounds in a row in which nobody played a card.
    `got_it` says who has read the latest verdict, in Think mode.
    """

    options: Options
    deck: LinkedDeck
    step: Step
    seats: Pair[int | None] = Pair(None, None)
    toss_winner: int | None = None
    scores: Pair[int] = Pair(0, 0)
    round: Round | None = None
    scored: Round | None = None
    used: tuple[str, ...] = ()
    deals: int = 0
    silent: int = 0
    result: Result | None = None
    got_it: Pair[bool] = Pair(False, False)

    @property
    def on_phones(self) -> bool:
        return self.options.cards == "phones"

    @property
    def thinks(self) -> bool:
        """Real cards have their icons printed on them, so Think mode needs phones."""
        return self.options.think and self.on_phones

    @property
    def drawn_from(self) -> LinkedDeck:
        """The deck whose vulnerabilities may come up."""
        return self.deck.answerable if self.thinks else self.deck

    @property
    def rounds_scored(self) -> int:
        return self.scored.number if self.scored else 0

    @property
    def sudden_death(self) -> bool:
        return min(self.scores.attacker, self.scores.defender) >= self.options.target

    @property
    def current(self) -> Round:
        """The round in play, in the steps that have one."""
        assert self.round is not None
        return self.round

    def side_of(self, seat: int | None) -> Side | None:
        return next((side for side in SIDES if seat and self.seats.of(side) == seat), None)

    def missing(self) -> tuple[Side, ...]:
        """The sides that have yet to answer the round in play."""
        return tuple(side for side in SIDES if self.current.answers.of(side) is None)

    def vulnerability(self, round: Round) -> DeckCard:
        card = self.deck.card(round.vulnerability)
        assert card is not None
        return card

    def answer(self, round: Round, side: Side) -> DeckCard | None:
        id = round.answers.of(side)
        return self.deck.card(id) if id else None


def other(side: Side) -> Side:
    return "defender" if side == "attacker" else "attacker"


Draft = StateDraft[State]
