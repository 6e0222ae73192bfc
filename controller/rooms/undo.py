"""Undo: the states that a match can go back to, and going back."""

from msgspec.structs import replace

from controller.contract import HOST, Actor, Bell, End, Move, Refused, Rng, Text, codec, text
from controller.rooms import stamps, timers
from controller.rooms.records import UndoPosition
from controller.rooms.room import Checkpoint, Room
from controller.store import matches as rows

UNDO_DEPTH = 30


def next_undo(room: Room) -> Text | None:
    """What Undo would take back. It never goes back to before a player was removed."""
    marks = room.checkpoints[-1].marks if room.checkpoints else None
    return marks.what if marks and marks.seats_left == _seats_left(room) else None


def before_move(room: Room, actor: Actor, move: Move) -> Room:
    """Keeps the present state, if the game lets this move be taken back.

    A bell can be taken back only if a person rang it, and only until play goes on.
    """
    what, bell = room.game.undo_point(room.state, move), isinstance(move, Bell)
    if room.checkpoints and room.checkpoints[-1].marks.bell and not isinstance(move, End):
        room = _without_last(room)
    if what is None or (bell and actor.kind == "clock"):
        return room
    progress = room.progress
    marks = UndoPosition(
        progress.events, progress.draws, what, _seats_left(room), bell, timers.bells(room)
    )
    number = room.checkpoints[-1].number + 1 if room.checkpoints else 1
    kept = (*room.checkpoints[1 - UNDO_DEPTH :], Checkpoint(number, marks, room.state))
    match, version = room.config.id, room.game.state_version
    return replace(room, checkpoints=kept).writing(
        rows.AddCheckpoint(match, number, version, codec.dump(marks), codec.dump_small(room.state)),
        rows.DropCheckpoint(match, number - UNDO_DEPTH),
    )


def undone(room: Room) -> tuple[Room, Text]:
    """The room one step back, and what was taken back. A bell that has rung since stays rung."""
    what = next_undo(room)
    if what is None:
        if room.checkpoints:
            raise Refused(text("Undo cannot go back to before a player was removed."))
        raise Refused(text("There is nothing to undo."))
    _, marks, state = room.checkpoints[-1]
    if room.state.last_round and not state.last_round and not marks.bell:
        state, _ = room.game.play(state, HOST, Bell(), Rng(room.config.seed, marks.draws))
    room = replace(_without_last(room), state=state, result=None)
    room = room.with_progress(draws=marks.draws, questions=()).writing(
        rows.UndoEvents(room.config.id, marks.events), rows.DropReport(room.config.id)
    )
    return stamps.all_stale(timers.after_undo(room, marks.bells)), what


def _without_last(room: Room) -> Room:
    dropped = rows.DropCheckpoint(room.config.id, room.checkpoints[-1].number)
    return replace(room, checkpoints=room.checkpoints[:-1]).writing(dropped)


def _seats_left(room: Room) -> int:
    return sum(seat.left for seat in room.roster.seats)
