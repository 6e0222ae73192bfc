"""The moves that a room handles itself, and the reading of any move from JSON."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from controller.contract import Bell, By, End, Move, Skip, Text, text
from controller.contract.game import AnyGame
from controller.contract.moves import move_name
from controller.problems import Malformed

Seconds = Annotated[float, Meta(gt=0, le=4 * 3600)]
_DEEPEST = 8
_LARGEST_NUMBER = 2**53


class Start(Move, frozen=True, tag="start"):
    made_by = By.TABLE | By.HOST


class Pause(Move, frozen=True, tag="pause"):
    made_by = By.TABLE | By.HOST


class Resume(Move, frozen=True, tag="resume"):
    made_by = By.TABLE | By.HOST


class Undo(Move, frozen=True, tag="undo"):
    made_by = By.TABLE | By.HOST


class AddBot(Move, frozen=True, tag="add_bot"):
    made_by = By.TABLE | By.HOST


class AddSeat(Move, frozen=True, tag="add_seat", omit_defaults=True):
    """A seat for somebody who has no phone."""

    made_by = By.TABLE | By.HOST

    name: str | None = None


class Remove(Move, frozen=True, tag="remove"):
    made_by = By.TABLE | By.HOST
    seat: int


class RemoveSharers(Move, frozen=True, tag="remove_sharers"):
    """Removes a player, and all who joined on their shared tablet after them."""

    made_by = By.HOST
    seat: int


class Rename(Move, frozen=True, tag="rename"):
    made_by = By.HOST
    seat: int
    name: str


class Reorder(Move, frozen=True, tag="reorder"):
    """The present seat numbers, in their new order."""

    made_by = By.HOST

    seats: tuple[int, ...]


class HandOver(Move, frozen=True, tag="hand_over"):
    """A bot takes the seat, and its holder watches."""

    made_by = By.HOST

    seat: int


class Lock(Move, frozen=True, tag="lock"):
    made_by = By.HOST
    locked: bool = True


class MadeUpNames(Move, frozen=True, tag="made_up_names"):
    """Gives every pupil a made-up name, and lets nobody type one."""

    made_by = By.HOST

    required: bool = True


class RemoveWatchers(Move, frozen=True, tag="remove_watchers", omit_defaults=True):
    """Removes all who have no seat, or only the `person` with this number, and their name."""

    made_by = By.HOST

    person: int | None = None


class SetOptions(Move, frozen=True, tag="options"):
    """Changes the named options, in the lobby."""

    made_by = By.TABLE | By.HOST

    options: dict[str, Any]


class Again(Move, frozen=True, tag="again", omit_defaults=True):
    """A new lobby with the same code and people, for this game or another."""

    made_by = By.TABLE | By.HOST

    game: str | None = None
    options: dict[str, Any] | None = None


class Demo(Move, frozen=True, tag="demo"):
    """Shows this step of the game's practice at the front. None goes back to the lobby."""

    made_by = By.TABLE | By.HOST

    step: Annotated[int, Meta(ge=0)] | None = 0


class AddTime(Move, frozen=True, tag="add_time"):
    made_by = By.HOST
    seconds: Seconds = 30
    bell: bool = False


class ScaleTimers(Move, frozen=True, tag="timers"):
    """Stretches the countdowns that start from now on. 0 switches them off."""

    made_by = By.HOST

    scale: Annotated[float, Meta(ge=0, le=10)]


class FinishIn(Move, frozen=True, tag="finish_in"):
    made_by = By.HOST
    seconds: Seconds


class Tap(Move, frozen=True, tag="tap", omit_defaults=True):
    """Means what the tag of `card`, written `DECK/ID`, means on a reader."""

    made_by = ~By.CLOCK

    card: str
    place: str | None = None


class Sit(Move, frozen=True, tag="sit"):
    """A spectator takes a free seat in the lobby."""

    made_by = By.SEAT | By.WATCHER


class Watch(Move, frozen=True, tag="watch"):
    """A player gives up their seat in the lobby."""

    made_by = By.SEAT | By.WATCHER


ROOM_MOVES: frozenset[type[Move]] = frozenset({
    Start, Pause, Resume, Undo, AddBot, AddSeat, Remove, Rename, Reorder, HandOver, Lock,
    SetOptions, Again, AddTime, ScaleTimers, FinishIn, Tap, Sit, Watch, Skip, Bell, End, Demo,
    MadeUpNames, RemoveWatchers, RemoveSharers,
})  # fmt: skip


@cache
def _move_types(game: AnyGame) -> dict[str, type[Move]]:
    kinds: list[type[Move]] = [*game.move_types, *ROOM_MOVES]
    return {move_name(kind): kind for kind in kinds}


def read_move(game: AnyGame, sent: object) -> Move:
    return read_one_of(_move_types(game), sent, game.about.title)


def read_one_of(kinds: Mapping[str, type[Move]], sent: object, owner: Text) -> Move:
    """A move from plain JSON values. One that is already a `Move` passes through."""
    if isinstance(sent, Move):
        return sent
    name = sent.get("type") if isinstance(sent, dict) else None
    if not isinstance(name, str):
        raise Malformed(text("A move must be an object with a “type”."))
    if name not in kinds:
        reason = text("{game} has no move called “{name}”.", game=owner, name=name[:40])
        raise Malformed(reason)
    if not _is_modest(sent):
        raise Malformed(text("That move is nested too deeply, or holds too large a number."))
    try:
        return msgspec.convert(sent, kinds[name])
    except msgspec.ValidationError as error:
        reason = text("The move “{name}” is malformed: {cause}.", name=name, cause=str(error)[:200])
        raise Malformed(reason) from None


def _is_modest(value: object, depth: int = 0) -> bool:
    """Whether a value's depth and numbers are small enough to store and to quote in a refusal."""
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return depth < _DEEPEST and all(_is_modest(part, depth + 1) for part in parts)
    return not isinstance(value, int) or abs(value) <= _LARGEST_NUMBER
