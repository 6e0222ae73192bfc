"""A match from its start to its report: moves, events, pause and undo."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from controller.contract import (
    Actor,
    Bell,
    Cue,
    End,
    Event,
    Move,
    Refused,
    Result,
    Rng,
    Setup,
    Text,
    codec,
    ntext,
    text,
)
from controller.contract.translator import ENGLISH
from controller.rooms import timers, undo
from controller.rooms.history import History
from controller.rooms.room import Room
from controller.store import matches as rows
from controller.store.reports import FinishedMatch


def announcing(room: Room, *events: Event) -> Room:
    if not events:
        return room
    for event in events:
        ENGLISH.say(event.text)  # Once stored, one that cannot be said would spoil every view.
    first = room.progress.events + 1
    writes = (
        rows.AddEvent(room.config.id, number, codec.dump(event))
        for number, event in enumerate(events, first)
    )
    room = room.writing(*writes).with_progress(events=first + len(events) - 1)
    return replace(room, feeds=room.feeds.adding(events))


def pawns_at_start(room: Room) -> Iterator[str | None]:
    """Each seat's pawn: the one that was tapped for it, or else the first that is free."""
    chosen = [seat.pawn for seat in room.roster.seats]
    free = (pawn for pawn in room.game.pawns if pawn not in chosen)
    return (pawn or next(free, None) for pawn in chosen)


def started(room: Room, history: History) -> Room:
    count, least = len(room.roster.seats), room.seating.least
    if count < least:
        raise Refused(
            ntext(
                "{game} needs {n} more player to start.",
                "{game} needs {n} more players to start.",
                least - count,
                game=room.game.about.title,
            )
        )
    pawns = list(pawns_at_start(room))
    seats = tuple(replace(s, pawn=pawn) for s, pawn in zip(room.roster.seats, pawns, strict=True))
    rng = Rng(room.config.seed)
    setup = Setup(room.options, count, room.config.deck, tuple(filter(None, pawns)))
    state, events = room.game.start(setup, rng)
    return _advanced(
        room.with_roster(seats=seats).with_progress(unplayed=True), state, events, rng, history
    )


def played(room: Room, actor: Actor, move: Move, history: History) -> Room:
    rng = Rng(room.config.seed, room.progress.draws)
    state, events = room.game.play(room.state, actor, move, rng)
    room = undo.before_move(room, actor, move)
    if isinstance(move, Bell):
        room = timers.without_bells(room)
    elif room.progress.unplayed and actor.kind != "clock" and not isinstance(move, End):
        room = room.with_progress(unplayed=False)
    return _advanced(room, state, events, rng, history)


def _advanced(
    room: Room, state: object, events: Sequence[Event], rng: Rng, history: History
) -> Room:
    was_over = room.result is not None
    room = replace(room, state=state, result=room.game.result(state))
    room = announcing(room.with_progress(draws=rng.counters), *events)
    return _reported(room, room.result, history) if room.result and not was_over else room


def _reported(room: Room, result: Result, history: History) -> Room:
    report = room.game.report(room.state, history.events(room))
    room = room.with_progress(questions=report.questions, paused=False, pause_note=None)
    if room.progress.unplayed:
        outcome = (result.headline, result.reason)
        report = replace(report, summary=tuple(s for s in report.summary if s not in outcome))
        result = Result(text("Not played"), text("The match ended before anybody made a move."))
    finished = FinishedMatch(
        id=room.config.id,
        game=room.game.id,
        code=room.code,
        lesson=room.roster.lesson,
        finished_at=history.date(),
        names=tuple(seat.name for seat in room.roster.seats),
        result=result,
        report=report,
        bots=tuple(n for n, s in enumerate(room.roster.seats, 1) if s.bot and not s.stand_in),
    )
    return room.writing(rows.SaveReport(finished.id, codec.dump(finished)))


def paused(room: Room, note: Text | None = None) -> Room:
    return room.with_progress(paused=True, pause_note=note)


def resumed(room: Room) -> Room:
    return room.with_progress(paused=False, pause_note=None)


def undone(room: Room) -> Room:
    room, what = undo.undone(room)
    return announcing(room, Event(text("Taken back: {what}.", what=what), cue=Cue("change")))
