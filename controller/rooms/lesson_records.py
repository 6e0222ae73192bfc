"""What is stored of a lesson. Add fields with defaults; to rename or drop one, migrate."""

from typing import Any, Literal

from controller.contract import Frozen, Idea
from controller.contract.teaching import Step
from controller.rooms.records import Person

Round = Literal["before", "after", "vote", "revote", "scam"]
Source = Literal["pupil", "team", "class"]


class Pupil(Frozen, frozen=True):
    """`person` is copied into each group that they join, and changes made there come back.

    `half` is the twin of each pair that they get first. `asked_in` are the steps whose questions
    were set for them. One who is `gone` has no token any more, but keeps their marks.
    """

    person: Person
    half: int = 0
    asked_in: tuple[Step, ...] = ()
    practised: bool = False
    gone: bool = False

    @property
    def id(self) -> int:
        return self.person.pupil

    @property
    def name(self) -> str:
        return self.person.name


class Topic(Frozen, frozen=True):
    """An idea of the debrief. `example` is the related idea that was missed most in play."""

    question: str
    wrong: int
    given: int
    example: Idea | None = None


class LessonRecord(Frozen, frozen=True):
    """A lesson that is not `taught` has only the steps `join` and `play`.

    `slide` is the place within the step. `turn` counts changes of step or slide.
    `began` and `bell_at` are readings of the lesson's clock, and `opened_at` is
    Unix time. `stations` show the lesson; those in `lent` go back to groups when there are some.
    """

    id: str
    code: str
    game: str
    given: dict[str, Any]
    name: str = ""
    opened_at: float = 0.0
    taught: bool = False
    devices: bool = True
    step: Step = "join"
    slide: int = 0
    turn: int = 0
    pupils: tuple[Pupil, ...] = ()
    topics: tuple[Topic, ...] = ()
    minutes: float | None = None
    began: float | None = None
    bell_at: float | None = None
    rankings: bool = False
    played_at_table: bool = False
    locked: bool = False
    time_scale: float = 1.0
    made_up_names: bool = False
    barred: tuple[str, ...] = ()
    """The fingerprints of the names that the teacher took away."""
    stations: tuple[str, ...] = ()
    lent: tuple[str, ...] = ()


class Answer(Frozen, frozen=True, array_like=True):
    """`who` is a pupil's id, a team's number, or 0 for the class. `votes` are by option id."""

    source: Source
    who: int
    round: Round
    question: str
    votes: dict[str, int]

    @property
    def option(self) -> str:
        """What a pupil or a team chose."""
        return next(iter(self.votes))


class LessonEntry(Frozen, frozen=True, array_like=True):
    """An accepted move, and the answer that it gave."""

    caller: str
    id: str | None
    move: str
    answer: Answer | None = None


class Sitting(Frozen, frozen=True):
    """A pupil, or a bot if None, took this seat once it had given `since` answers."""

    seat: int
    pupil: int | None
    since: int = 0


class GameAnswer(Frozen, frozen=True):
    """What a game asked a pupil. `right` is None if they gave no answer."""

    pupil: int
    objective: str
    idea: Idea
    right: bool | None


class GroupMatch(Frozen, frozen=True):
    """One match of a group. `id` is also its report's, and `winners` are pupils' ids."""

    id: str
    game: str
    code: str
    group: int
    sittings: tuple[Sitting, ...] = ()
    answers: tuple[GameAnswer, ...] = ()
    winners: tuple[int, ...] = ()
    over: bool = False
