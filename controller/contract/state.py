"""The base of a game's state, and the draft that a move's rules change."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from msgspec.structs import replace

from controller.contract.events import Cue, Event
from controller.contract.frozen import Frozen
from controller.contract.rng import Rng
from sentences import Text


class GameState(Frozen, frozen=True, kw_only=True):
    """`last_round` becomes true when the bell rings. A game's own rules may set it too."""

    last_round: bool = False


StateT = TypeVar("StateT", bound=GameState)
T = TypeVar("T")


def once_for_a_state(make: Callable[[StateT], T]) -> Callable[[StateT], T]:
    """For work that every seat's view repeats. `lru_cache` would take longer to hash the state."""
    last: tuple[StateT, T] | None = None

    def made(state: StateT) -> T:
        nonlocal last
        if (found := last) is None or found[0] is not state:
            found = last = (state, make(state))
        return found[1]

    return made


class StateDraft(Generic[StateT]):
    """The state and the events of a move so far. A refusal discards it, so nothing changes."""

    def __init__(self, state: StateT, rng: Rng) -> None:
        self.state = state
        self.rng = rng
        self.events: list[Event] = []

    def change(self, **fields: object) -> None:
        self.state = replace(self.state, **fields)

    def say(self, words: Text, cue: Cue | None = None, fact: object = None) -> None:
        """Tells everybody. Only the report gets `fact`."""
        self.events.append(Event(words, None, cue, fact))

    def whisper(self, seats: Iterable[int], words: Text, fact: object = None) -> None:
        """Tells these seats and the report. With no seats, it tells only the report."""
        self.events.append(Event(words, tuple(seats), None, fact))
