"""The contract between a game's rules and the room that runs them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from controller.contract.actors import Actor
from controller.contract.choices import Choices
from controller.contract.deck import Deck, DeckType
from controller.contract.events import Event, Refused
from controller.contract.frozen import Frozen
from controller.contract.glossary import Term
from controller.contract.moves import Bell, Move, why_not_theirs
from controller.contract.parts import Parts
from controller.contract.pieces import PieceInfo
from controller.contract.practice import Practice
from controller.contract.results import Report, Result
from controller.contract.rng import Rng, Stream
from controller.contract.setup import (
    About,
    OptionInfo,
    OptionValue,
    Presets,
    RealCards,
    Seating,
    Setup,
)
from controller.contract.state import StateDraft, StateT
from controller.contract.teaching import Teaching
from controller.contract.timers import Timer
from sentences import Text, text

OptionsT = TypeVar("OptionsT", bound=Frozen)
ViewT = TypeVar("ViewT", bound=Frozen)

Outcome = tuple[StateT, Sequence[Event]]
"""A new state, and what happened on the way to it."""

GAME_OVER = text("The game is over.")


class Progress(NamedTuple):
    """Public facts on how far a match has got.

    `seconds` estimates how long people would have taken; simulations ring the bell by it.
    `summary` is one short line for the teacher's overview.
    """

    turns: int
    seconds: float
    summary: Text


def _nothing_to_tap(state: object, actor: Actor, piece: str, place: str | None) -> Move:
    raise Refused(text("This game is played on phones. It has no cards to tap."))


@dataclass(kw_only=True, eq=False)
class Game(Generic[OptionsT, StateT, ViewT]):
    """Pure functions over frozen states: no I/O, no clock, and no randomness but an `Rng`.

    A game's file, or its folder's `rules` package, exports one as `GAME`.
    """

    id: str
    about: About
    teaching: Teaching | None = None
    """The objectives, questions and script of its lesson."""
    practice: Callable[[OptionsT], Practice[StateT]] | None = None
    """The script that teaches the game to a room with these options. It is also the demo."""
    options_type: type[OptionsT]
    option_info: tuple[OptionInfo, ...] = ()
    presets: Presets | None = None
    real_cards: RealCards | None = None
    suggested: Mapping[str, OptionValue] = field(default_factory=dict)
    """Options that a teacher's pages choose for play on phones. The API does not.

    Asking for them deals the cards to phones. If real cards are asked for too, ignore them.
    """
    short_match: Mapping[str, OptionValue] = field(default_factory=dict)
    """For tests: options that make a match short."""
    state_type: type[StateT]
    view_type: type[ViewT]
    move_types: tuple[type[Move], ...]
    """The game's own moves, its timers' too, without the four that every game accepts."""
    fact_type: Any = None
    """The struct, or tagged union of structs, that events carry for the report."""
    pawns: tuple[str, ...] = ()
    """The pieces that the lobby binds to seats."""
    deck_type: DeckType | None = None
    """Lets teachers make decks for the game."""
    migrations: tuple[Callable[[Any], Any], ...] = ()
    """Step n turns a stored state of version n + 1, as plain JSON values, into the next."""
    parts: Parts = field(default_factory=Parts)

    seating: Callable[[OptionsT], Seating]
    start: Callable[[Setup[OptionsT], Rng], Outcome[StateT]]
    """The first state. Raises `Refused` if the options do not suit this many seats."""
    apply: Callable[[StateDraft[StateT], Actor, Move], None]
    """Changes the draft as the move demands, or raises `Refused`. Only `play` calls it.

    A move's fields can hold any values of their types, so check them, and whose turn it is.
    """
    decision: Callable[[StateT, Actor], str]
    """A name for the decision that the actor faces, or "" if the game is not waiting for them.

    It changes with each new decision, and never because of what others do meanwhile. The
    room makes stamps from it after every move, so it must be cheap and give no secret away.
    """
    choices: Callable[[StateT, Actor], Choices]
    """Ready moves. The host's include the table's. The room adds pause, skip and so on."""
    view: Callable[[StateT, int | None], ViewT]
    """What that seat may know, or the public when the seat is None."""
    phase: Callable[[StateT], str]
    """A public word for the stage of play. "lobby" belongs to the room."""
    timers: Callable[[StateT], Sequence[Timer]]
    progress: Callable[[StateT], Progress]
    result: Callable[[StateT], Result | None]
    report: Callable[[StateT, Sequence[Event]], Report]
    """The debrief, from the final state and every event that was not undone."""
    bot: Callable[[ViewT, Choices, Stream], Move | None]
    """A seat's next move from its own view and choices, or None to wait.

    It is asked again after each change, so it must come to None or move the game on.
    """
    disguise: Callable[[StateT, int | None, Stream], StateT]
    """For tests: the same state, with all that this seat cannot know drawn again."""
    pieces: Callable[[Deck | None], tuple[PieceInfo, ...]] = lambda deck: ()
    """Everything that can carry a tag, in enrolment order."""
    tap: Callable[[StateT, Actor, str, str | None], Move] = _nothing_to_tap
    """The move that a piece means now. The last argument is the place of a fixed reader."""
    aloud: Callable[[ViewT], Sequence[Text]] | None = None
    """What the table reads aloud, from the public view. Each line is read when it appears.

    Without it, the table reads the latest public event.
    """
    terms: tuple[Term, ...] = ()
    """The game's own words that explain themselves on a tap, beside the common ones."""
    undo_point: Callable[[StateT, Move], Text | None] = lambda state, move: None
    """What Undo takes back by returning to just before the move, as in "round 3", or None.

    Name `Bell` and `End` too, or undoing them takes a play with them. A game with secrets has none.
    """

    @property
    def state_version(self) -> int:
        return len(self.migrations) + 1

    @property
    def built_in_deck(self) -> Deck | None:
        return self.deck_type.built_in if self.deck_type else None

    @property
    def has_real_cards(self) -> bool:
        return self.real_cards is not None

    def card_options(self, *, real: bool) -> dict[str, str]:
        """The options that choose real cards or phones. Empty if the game has no such choice."""
        cards = self.real_cards
        return {cards.option: cards.at_table if real else cards.on_phones} if cards else {}

    def with_suggested(self, given: Mapping[str, object]) -> dict[str, object]:
        """The options for a teacher's game on phones: what they gave, over what it suggests."""
        return {**self.suggested, **given}

    def play(self, state: StateT, actor: Actor, move: Move, rng: Rng) -> Outcome[StateT]:
        """The state after a move, or `Refused`. Rooms, simulations and tests all play by this.

        It refuses a move after the end, a move by the wrong kind of actor, and a second bell.
        """
        if not move.after_end:
            self._check_not_over(state)
        if reason := why_not_theirs(actor, move):
            raise Refused(reason)
        draft = StateDraft(state, rng)
        if isinstance(move, Bell):
            if state.last_round:
                raise Refused(text("This is already the last round."))
            draft.change(last_round=True)
        self.apply(draft, actor, move)
        return draft.state, draft.events

    def move_for_tap(self, state: StateT, actor: Actor, piece: str, place: str | None) -> Move:
        self._check_not_over(state)
        return self.tap(state, actor, piece, place)

    def _check_not_over(self, state: StateT) -> None:
        if self.result(state) is not None:
            raise Refused(GAME_OVER)


AnyGame = Game[Any, Any, Any]
