"""The game's own moves."""

from typing import Literal

from controller.contract import By, Move

NoteKind = Literal["treasure", "danger"]


class Roll(Move, frozen=True, tag="roll"):
    made_by = By.SEAT | By.NO_PUPIL


class Mark(Move, frozen=True, tag="mark"):
    """Points at a destination. It can be changed until `Go`."""

    made_by = By.SEAT | By.NO_PUPIL

    point: str


class Go(Move, frozen=True, tag="go"):
    made_by = By.SEAT | By.NO_PUPIL
    point: str


class BuySecurity(Move, frozen=True, tag="buy_security", omit_defaults=True):
    """`level` may name the level that the buyer expects. It must be the next one."""

    level: int | None = None


class UpgradeTrap(Move, frozen=True, tag="upgrade_trap"):
    pass


class PlaceTrap(Move, frozen=True, tag="place_trap"):
    point: str
    strength: int


class Note(Move, frozen=True, tag="note"):
    """A private mark on one's own map. No `kind` rubs it out."""

    point: str
    kind: NoteKind | None = None


class Tip(Move, frozen=True, tag="tip"):
    lure: bool


class EndMeeting(Move, frozen=True, tag="end_meeting"):
    made_by = By.CLOCK


class Accuse(Move, frozen=True, tag="accuse"):
    seat: int


class EndSpeech(Move, frozen=True, tag="end_speech"):
    made_by = By.SEAT | By.NO_PUPIL


class Vote(Move, frozen=True, tag="vote"):
    made_by = By.SEAT | By.WATCHER
    guilty: bool


class ShowOfHands(Move, frozen=True, tag="show_of_hands"):
    """The host's count of the class. A second count replaces the first."""

    made_by = By.HOST

    guilty: int
    innocent: int


class EndVote(Move, frozen=True, tag="end_vote"):
    made_by = By.NO_PUPIL


class Replay(Move, frozen=True, tag="replay"):
    """Shows one step of the replay. With `playing`, the next ones follow by themselves."""

    made_by = By.NO_PUPIL
    after_end = True

    step: int
    playing: bool = False


MOVE_TYPES = (
    Roll, Mark, Go, BuySecurity, UpgradeTrap, PlaceTrap, Note, Tip, EndMeeting, Accuse, EndSpeech,
    Vote, ShowOfHands, EndVote, Replay,
)  # fmt: skip
