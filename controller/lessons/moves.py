"""The moves of a lesson, and the reading of one from JSON."""

from typing import Annotated

from msgspec import Meta

from controller.contract import By, End, Move, text
from controller.contract.moves import move_name
from controller.contract.teaching import Step
from controller.rooms.moves import (
    FinishIn,
    Lock,
    MadeUpNames,
    Pause,
    Resume,
    ScaleTimers,
    Start,
    read_one_of,
)

MOST_TEAMS = 12


class Next(Move, frozen=True, tag="next"):
    made_by = By.HOST


class Back(Move, frozen=True, tag="back"):
    made_by = By.HOST


class Go(Move, frozen=True, tag="go"):
    made_by = By.HOST
    step: Step


class SetLength(Move, frozen=True, tag="length"):
    """How long the whole lesson is. Play gets what the other steps leave."""

    made_by = By.HOST
    minutes: Annotated[float, Meta(ge=10, le=240)]


class SetName(Move, frozen=True, tag="name"):
    made_by = By.HOST
    name: str


class ShowRankings(Move, frozen=True, tag="rankings"):
    made_by = By.HOST
    shown: bool = True


class Group(Move, frozen=True, tag="group"):
    """Shuffles everybody into new groups of about `size`, or of the game's best size."""

    made_by = By.HOST
    size: int | None = None


class PlayAgain(Move, frozen=True, tag="again"):
    """Starts a new match in each group that has finished."""

    made_by = By.HOST


class PlayAtTable(Move, frozen=True, tag="play_at_table"):
    """Lends the lesson's table to one match with real cards, for a class with no devices."""

    made_by = By.HOST


class SeatLatecomers(Move, frozen=True, tag="seat_latecomers"):
    made_by = By.HOST


class MovePupil(Move, frozen=True, tag="move_pupil"):
    made_by = By.HOST
    pupil: int
    room: str


class RemovePupil(Move, frozen=True, tag="remove_pupil"):
    made_by = By.HOST
    pupil: int


class RenamePupil(Move, frozen=True, tag="rename_pupil"):
    made_by = By.HOST
    pupil: int
    name: str


class SignOut(Move, frozen=True, tag="sign_out"):
    """Takes these pupils out of the lesson. They may join again under the same names."""

    made_by = By.HOST
    pupils: tuple[int, ...]


class ResetPin(Move, frozen=True, tag="reset_pin"):
    """The next PIN that this pupil types on their tablet becomes theirs."""

    made_by = By.HOST
    pupil: int


class Count(Move, frozen=True, tag="count"):
    """How many held up each option, for the question at the front. It replaces an earlier count."""

    made_by = By.HOST
    question: str
    counts: dict[str, Annotated[int, Meta(ge=0, le=300)]]


class TeamAnswer(Move, frozen=True, tag="team_answer"):
    """A team's answer to the question at the front. It replaces their earlier one."""

    made_by = By.HOST
    team: Annotated[int, Meta(ge=1, le=MOST_TEAMS)]
    question: str
    option: str


class GiveAnswer(Move, frozen=True, tag="answer"):
    question: str
    option: str


class Practised(Move, frozen=True, tag="practised"):
    """The pupil has been through the game's practice."""


class Judge(Move, frozen=True, tag="judge"):
    """The pupil's answer to a "scam or safe?" card."""

    card: str
    scam: bool


IN_PLAY = (Group, Start, PlayAgain, Pause, Resume, End, FinishIn, SeatLatecomers, MovePupil)
_KINDS: tuple[type[Move], ...] = (
    *IN_PLAY, Next, Back, Go, SetLength, SetName, ShowRankings, RemovePupil, ResetPin, Lock,
    ScaleTimers, Count, TeamAnswer, GiveAnswer, Practised, Judge,
    RenamePupil, SignOut, MadeUpNames, PlayAtTable,
)  # fmt: skip
_BY_NAME = {move_name(kind): kind for kind in _KINDS}


def read_move(sent: object) -> Move:
    return read_one_of(_BY_NAME, sent, text("A lesson"))
