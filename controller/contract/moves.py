"""The base of all moves, who may make each, and the four that every game accepts."""

from enum import Flag, auto
from typing import ClassVar

from controller.contract.actors import Actor
from controller.contract.frozen import Frozen
from sentences import Text, text


class By(Flag):
    """The kinds of actor that may make a move. Combine them with `|`."""

    SEAT = auto()
    WATCHER = auto()
    TABLE = auto()
    HOST = auto()
    CLOCK = auto()
    NO_PUPIL = TABLE | HOST | CLOCK


class Move(Frozen, frozen=True, tag_field="type"):
    """Subclass with the public name as its tag: `class Roll(Move, frozen=True, tag="roll")`.

    A game may not use a name from `controller.rooms.moves`, which the room keeps for itself.
    """

    made_by: ClassVar[By] = By.SEAT
    after_end: ClassVar[bool] = False
    """Whether the move is still accepted once the match has a result, as a replay's moves are."""


class Skip(Move, frozen=True, tag="skip"):
    """The host moves the game past whoever it is waiting for."""

    made_by = By.NO_PUPIL


class Leave(Move, frozen=True, tag="leave"):
    """The host takes a seat out of the game. The other seats keep their numbers."""

    made_by = By.HOST
    seat: int


class Bell(Move, frozen=True, tag="bell"):
    """Time is up: finish the round, then score. `state.last_round` is set before the rules run."""

    made_by = By.NO_PUPIL


class End(Move, frozen=True, tag="end"):
    """The host stops the game. It has a result at once, by the standings or with no winner."""

    made_by = By.NO_PUPIL


def move_name(move: Move | type[Move]) -> str:
    return str(move.__struct_config__.tag)


def why_not_theirs(actor: Actor, move: Move) -> Text | None:
    """The reason that this kind of actor may not make this move, or None if they may."""
    if By[actor.kind.upper()] in move.made_by:
        return None
    if By.SEAT in move.made_by:
        if actor.runs_table:
            return text("Players make that move on their own phones.")
        return text("You are watching this game. Join the next one to play.")
    if By.HOST in move.made_by:
        return text("Only the teacher can do that.")
    return text("Only the clock can do that.")
