"""What a viewer is sent: the room's frame around a game's own view."""

from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from controller.contract.choices import Offer
from controller.contract.events import Cue
from controller.contract.practice import HandCard
from controller.contract.results import Result
from sentences import Text

GameViewT = TypeVar("GameViewT")
LOBBY = "lobby"


class SeatInfo(Struct, frozen=True):
    """`look` picks the seat's colour and shape in the palette. It follows the pawn, if any.

    `picture` is the name of the picture that stands for the player.
    """

    seat: int
    name: str
    bot: bool
    look: int
    pawn: str | None = None
    left: bool = False
    picture: str = "mascot"


class Me(Struct, frozen=True):
    """The person who is looking. A spectator has no seat."""

    seat: int | None
    name: str


class News(Struct, frozen=True):
    """An event, numbered for this viewer alone. Numbers rise for as long as the match lasts."""

    number: int
    text: Text
    private: bool = False
    cue: Cue | None = None


class Countdown(Struct, frozen=True):
    """The nearest deadline, in game seconds, of which `rate` pass in a real one (0 when paused).

    `kind` is "bell" when only the match's overall limit runs. `bell_left` is that limit, if any.
    """

    seconds_left: float
    seconds: float
    kind: Literal["step", "bell"]
    rate: float
    bell_left: float | None = None

    def after(self, real_seconds: float) -> "Countdown":
        """The same countdown a little later, for outputs that tick by themselves."""
        gone = real_seconds * self.rate
        bell_left = None if self.bell_left is None else max(0.0, self.bell_left - gone)
        left = max(0.0, self.seconds_left - gone)
        return Countdown(left, self.seconds, self.kind, self.rate, bell_left)


class Coach(Struct, frozen=True):
    """The step of a practice or demo that is shown, counted from 0, and the learner's seat."""

    words: Text
    step: int
    steps: int
    seat: int
    hand: tuple[HandCard, ...] = ()


class RoomInfo(Struct, frozen=True):
    """Public facts about the room. `match` counts the matches played in it.

    `notes` are warnings for the lobby, or the reason for a pause. `time_scale` stretches the
    game's countdowns, and 0 switches them off.
    """

    code: str
    game: str
    title: Text
    match: int
    options: dict[str, Any]
    least: int
    most: int
    phones: bool
    station: bool = False
    demo: bool = False
    locked: bool = False
    time_scale: float = 1.0
    notes: tuple[Text, ...] = ()
    group: int = 0
    """Its number among the groups of a lesson, or 0."""


class View(Struct, Generic[GameViewT], frozen=True):
    """`game` is None in the lobby. `questions` are the debrief's, once the match is over.

    `aloud` is what the table may read out. Only a view with no seat has any.
    """

    phase: str
    over: bool
    paused: bool
    seats: tuple[SeatInfo, ...]
    choices: tuple[Offer, ...]
    stamp: str
    events: tuple[News, ...]
    game: GameViewT | None
    room: RoomInfo
    me: Me | None = None
    prompt: Text | None = None
    secret_prompt: Text | None = None
    result: Result | None = None
    questions: tuple[Text, ...] = ()
    coach: Coach | None = None
    aloud: tuple[Text, ...] = ()
    timer: Countdown | None = None

    @property
    def names(self) -> dict[int, str]:
        return {seat.seat: seat.name for seat in self.seats}
