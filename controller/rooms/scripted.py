"""Makes a `Room` from one step of a game's practice, so that pages and screens can draw it."""

from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from controller.contract import Refused, text
from controller.contract.game import AnyGame
from controller.contract.practice import PlayedStep, Practice, moments
from controller.contract.views import Coach
from controller.rooms.feeds import Feeds
from controller.rooms.names import bot_name
from controller.rooms.records import MatchProgress, Person, Seat
from controller.rooms.room import Room

_DEMO_LEARNER = "Sam"


class Script(NamedTuple):
    practice: Practice[Any]
    steps: tuple[PlayedStep, ...]


def script_for(room: Room) -> Script:
    """The practice that suits this room's game and options."""
    return _played_through(room.game, room.options)


@lru_cache(maxsize=16)
def _played_through(game: AnyGame, options: Any) -> Script:
    if game.practice is None:
        raise Refused(text("{game} has no practice or demo.", game=game.about.title))
    practice = game.practice(options)
    return Script(practice, tuple(moments(game, practice)))


def with_demo_at(room: Room, step: int | None) -> Room:
    if step is not None and step >= (steps := len(script_for(room).steps)):
        raise Refused(text("The demo's steps are numbered from 0 to {n}.", n=steps - 1))
    return room.with_progress(demo_step=step)


def staged(room: Room, step: int, learner: Person | None = None) -> Room:
    """The script at this step, for a pupil's practice or, with no `learner`, for the demo.

    The result is only ever drawn. The engine never holds it, so it has no timers and no report.
    """
    game, (practice, steps) = room.game, script_for(room)
    step = min(step, len(steps) - 1)
    moment = steps[step]
    own = Seat(learner.name, learner.number) if learner else Seat(_DEMO_LEARNER)
    seats: list[Seat] = []
    for number in range(1, practice.seats + 1):
        bot = Seat(bot_name(seat.name for seat in (own, *seats)), bot=True)
        pawn = game.pawns[number - 1] if game.pawns else None
        seats.append(replace(own if number == practice.seat else bot, pawn=pawn))
    roster = replace(
        room.roster,
        seats=tuple(seats),
        people=(learner,) if learner else (),
        stations=() if learner else room.roster.stations,
    )
    options = msgspec.to_builtins(practice.options)
    return Room(
        roster=roster,
        config=replace(room.config, number=0, options=options, deck=game.built_in_deck),
        game=game,
        options=practice.options,
        progress=MatchProgress(stamps=room.progress.stamps),
        state=moment.state,
        result=game.result(moment.state),
        feeds=Feeds().adding(moment.events),
        coach=Coach(moment.say, step, len(steps), practice.seat, moment.hand),
    )
