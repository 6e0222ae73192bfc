"""The moves of No-Entry."""

from controller.contract import By, Move
from controller.games.no_entry.rules.state import Side


class PickSide(Move, frozen=True, tag="pick_side"):
    made_by = By.SEAT | By.NO_PUPIL
    side: Side


class Read(Move, frozen=True, tag="read"):
    """Begins a round with this vulnerability."""

    made_by = By.NO_PUPIL

    card: str


class Draw(Move, frozen=True, tag="draw"):
    """Begins a round with a vulnerability that the table picks."""

    made_by = By.NO_PUPIL


class Show(Move, frozen=True, tag="show"):
    """Uncovers the icon and starts the countdown."""

    made_by = By.NO_PUPIL


class Answer(Move, frozen=True, tag="answer"):
    made_by = By.SEAT | By.NO_PUPIL
    card: str


class Hint(Move, frozen=True, tag="hint"):
    """In Think mode, shows this seat the icons, at the cost of a point of the round's."""


class GotIt(Move, frozen=True, tag="got_it"):
    """In Think mode, this seat has read the verdict."""


class Buzzer(Move, frozen=True, tag="buzzer"):
    """The countdown is over."""

    made_by = By.CLOCK


class NoCard(Move, frozen=True, tag="no_card"):
    made_by = By.NO_PUPIL
    side: Side


class Reveal(Move, frozen=True, tag="reveal"):
    """Scores the round. A missing card is wrong."""

    made_by = By.NO_PUPIL


class ReplayRound(Move, frozen=True, tag="replay_round"):
    """Drops the round in play without scoring it."""

    made_by = By.NO_PUPIL


class ShareWin(Move, frozen=True, tag="share_win"):
    """Ends sudden death with two winners."""

    made_by = By.NO_PUPIL


MOVES = (
    PickSide,
    Read,
    Draw,
    Show,
    Answer,
    Hint,
    GotIt,
    Buzzer,
    NoCard,
    Reveal,
    ReplayRound,
    ShareWin,
)
