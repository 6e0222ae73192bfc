"""A room at one moment. It never changes, so any thread may read it."""

from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from controller.contract import Result, Seating
from controller.contract.game import AnyGame
from controller.contract.views import Coach
from controller.rooms.feeds import Feeds
from controller.rooms.records import MatchConfig, MatchProgress, Roster, UndoPosition
from controller.store.matches import Write


class Checkpoint(NamedTuple):
    number: int
    marks: UndoPosition
    state: Any


class Room(Struct, frozen=True):
    """`state` is None in the lobby. Timers had their `left` at game time `at`.

    `journal` holds the rows that the engine has yet to commit. Only a room that
    `scripted.staged` made has a `coach`.
    """

    roster: Roster
    config: MatchConfig
    game: AnyGame
    options: Any
    progress: MatchProgress = MatchProgress()
    state: Any = None
    result: Result | None = None
    at: float = 0.0
    feeds: Feeds = Feeds()
    checkpoints: tuple[Checkpoint, ...] = ()
    journal: tuple[Write, ...] = ()
    coach: Coach | None = None

    @property
    def code(self) -> str:
        return self.roster.code

    @property
    def started(self) -> bool:
        return self.state is not None

    @property
    def in_progress(self) -> bool:
        return self.started and self.result is None

    @property
    def in_demo(self) -> bool:
        """Whether the front shows the demo. The people in the room still have their lobby."""
        return not self.started and self.progress.demo_step is not None

    @property
    def only_demo(self) -> bool:
        """Whether closing the room would lose nothing but its demo."""
        return self.in_demo and not (self.roster.people or self.roster.seats)

    @property
    def paused(self) -> bool:
        return self.progress.paused

    @property
    def seating(self) -> Seating:
        return self.game.seating(self.options)

    @property
    def set_name(self) -> str:
        """The deck that this match's pieces belong to."""
        return self.config.deck.name if self.config.deck else self.game.id

    @property
    def runs_itself(self) -> bool:
        return not self.roster.stations

    def with_roster(self, **changes: Any) -> "Room":
        return replace(self, roster=replace(self.roster, **changes))

    def with_seat(self, number: int, **changes: Any) -> "Room":
        seats = list(self.roster.seats)
        seats[number - 1] = replace(seats[number - 1], **changes)
        return self.with_roster(seats=tuple(seats))

    def with_progress(self, **changes: Any) -> "Room":
        return replace(self, progress=replace(self.progress, **changes))

    def writing(self, *writes: Write) -> "Room":
        return replace(self, journal=self.journal + writes)
