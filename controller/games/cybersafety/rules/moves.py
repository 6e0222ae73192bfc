"""The moves of CyberSafety."""

from controller.contract import By, Move
from controller.games.cybersafety.content.card import Category


class Lay(Move, frozen=True, tag="lay"):
    """One card, as a tap plays it. After a numbered card the turn stays open for more."""

    made_by = By.SEAT | By.NO_PUPIL

    card: str


class Play(Move, frozen=True, tag="play"):
    """Cards in the order given, all or none. Only a change card leaves the turn open."""

    made_by = By.SEAT | By.NO_PUPIL

    cards: tuple[str, ...]


class EndTurn(Move, frozen=True, tag="end_turn"):
    made_by = By.SEAT | By.NO_PUPIL


class Draw(Move, frozen=True, tag="draw"):
    made_by = By.SEAT | By.NO_PUPIL


class NameCategory(Move, frozen=True, tag="name_category"):
    made_by = By.SEAT | By.NO_PUPIL
    category: Category


class Answer(Move, frozen=True, tag="answer"):
    """In Think mode, this seat's choice among the question's options, counted from 0."""

    option: int


class GotIt(Move, frozen=True, tag="got_it"):
    """In Think mode, this seat has read the advice or the verdict."""


class SetHand(Move, frozen=True, tag="set_hand"):
    """The host corrects how many real cards a seat holds."""

    made_by = By.HOST

    seat: int
    size: int


class TimeOut(Move, frozen=True, tag="time_out"):
    """Whoever the game waits for has done nothing for too long."""

    made_by = By.CLOCK


MOVES = (Lay, Play, EndTurn, Draw, NameCategory, Answer, GotIt, SetHand, TimeOut)
