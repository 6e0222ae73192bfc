"""A game's practice: a fixed deal on the real rules, taught in steps of one sentence each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from controller.contract.actors import Actor, seat_actor
from controller.contract.events import Event
from controller.contract.frozen import Frozen
from controller.contract.moves import Move
from controller.contract.rng import Rng
from controller.contract.setup import Setup
from controller.contract.state import StateT
from sentences import Text

if TYPE_CHECKING:
    from controller.contract.game import AnyGame


class HandCard(Frozen, frozen=True):
    """Something that only the learner sees, as the demo shows it to the class.

    `icon` is a lucide name and `colour` a palette name. The `chosen` one is about to be played.
    """

    title: Text
    icon: str
    colour: str = "sky"
    chosen: bool = False


@dataclass(frozen=True)
class Play(Generic[StateT]):
    """A scripted move by a seat (give its number) or by `CLOCK`, `TABLE` or `HOST`.

    Wherever a script takes a move, it also takes a function from the state to the move.
    """

    by: int | Actor
    move: Move | Callable[[StateT], Move]


@dataclass(frozen=True)
class PracticeStep(Generic[StateT]):
    """One sentence, and the one move that the learner makes. With no move, they press Next."""

    say: Text | Callable[[StateT], Text]
    move: Move | Callable[[StateT], Move] | None = None
    _: KW_ONLY
    then: Sequence[Play[StateT]] = ()
    """What the others and the clock do straight afterwards. No timer runs by itself."""
    taps: Sequence[str] = ()
    """CSS selectors of what must be tapped before the move's own control, in order.

    The first that matches is highlighted, so each must stop matching once it has been tapped.
    """
    look: str = ""
    """A CSS selector of what a step with no move talks about."""
    hand: Callable[[StateT], Sequence[HandCard]] = lambda state: ()
    """The learner's secrets that the class must see to follow this step of the demo."""


@dataclass(frozen=True, kw_only=True)
class Practice(Generic[StateT]):
    """`options` is the game's options struct, with the cards on phones. The deck is built in."""

    options: Any
    seats: int
    steps: Sequence[PracticeStep[StateT]]
    seat: int = 1
    """The learner's seat."""
    seed: str = "practice"
    prepare: Callable[[StateT], StateT] = lambda state: state
    """Changes the first state, to fix the deal or to begin in the middle of a match."""
    opening: Sequence[Play[StateT]] = ()
    """Moves that are made before the first step."""


class PlayedStep(NamedTuple):
    """A step as the learner meets it. `events` are all that have happened so far."""

    state: Any
    events: tuple[Event, ...]
    say: Text
    move: Move | None
    taps: tuple[str, ...]
    look: str
    hand: tuple[HandCard, ...]


def moments(game: "AnyGame", practice: Practice[Any]) -> Iterator[PlayedStep]:
    """Plays the script by the game's rules, which raise `Refused` if it breaks them."""
    rng = Rng(practice.seed)
    pawns = game.pawns[: practice.seats]
    state, dealt = game.start(
        Setup(practice.options, practice.seats, game.built_in_deck, pawns), rng
    )
    prepared = practice.prepare(state)
    # What was said of the deal may be untrue of a state that has been changed since.
    events = list(dealt) if prepared == state else []
    state = prepared

    def play_all(plays: Sequence[Play[Any]]) -> None:
        nonlocal state
        for play in plays:
            actor = seat_actor(play.by) if isinstance(play.by, int) else play.by
            move = play.move if isinstance(play.move, Move) else play.move(state)
            state, more = game.play(state, actor, move, rng)
            events.extend(more)

    play_all(practice.opening)
    for step in practice.steps:
        say = step.say if isinstance(step.say, Text) else step.say(state)
        move = step.move if step.move is None or isinstance(step.move, Move) else step.move(state)
        hand = tuple(step.hand(state))
        yield PlayedStep(state, tuple(events), say, move, tuple(step.taps), step.look, hand)
        play_all([Play(practice.seat, move), *step.then] if move else step.then)
