"""Runs the deadlines that a game declares. Only the time left is kept, never a date."""

from msgspec.structs import replace

from controller.contract import BELL_KEY, TABLE, Bell, Move, Refused, Timer, seat_actor, text
from controller.contract.views import Countdown
from controller.rooms.own_settings import MORE_TIME
from controller.rooms.records import RunningTimer
from controller.rooms.room import Room

FINISH_KEY = "room:finish"
"""The teacher's own finishing time, which rings the bell in any game. A pause does not move it."""
_BELLS = (BELL_KEY, FINISH_KEY)
_SECONDS_A_SHARER = 10


def wound_on(room: Room, now: float) -> Room:
    """The same room, with the time since it last changed taken off its timers."""
    if not room.progress.timers:
        return replace(room, at=now)
    timers = {
        key: replace(timer, left=max(0.0, timer.left - _gone(room, key, now)))
        for key, timer in room.progress.timers.items()
    }
    return replace(room.with_progress(timers=timers), at=now)


def _gone(room: Room, key: str, now: float) -> float:
    return 0.0 if room.paused and key != FINISH_KEY else now - room.at


def in_step(room: Room) -> Room:
    """Starts the timers whose keys have appeared, and drops those whose keys have gone."""
    running = room.progress.timers
    timers = {}
    for timer in room.game.timers(room.state) if room.started else ():
        if seconds := _length(room, timer):
            timers[timer.key] = running.get(timer.key) or RunningTimer(
                seconds, seconds, timer.fixed
            )
    if FINISH_KEY in running and room.result is None:
        timers[FINISH_KEY] = running[FINISH_KEY]
    return room.with_progress(timers=timers)


def _length(room: Room, timer: Timer) -> float:
    """In game seconds, or 0 for a timer that does not run in this room."""
    scale = room.roster.time_scale
    if timer.unattended and not room.runs_itself:
        return 0
    if timer.key == BELL_KEY:
        return timer.seconds
    if timer.fixed:
        scale = max(1.0, scale)
    elif scale == 0 and not _awaits_somebody(room):
        scale = 1.0
    if room.roster.needs_more_time:
        scale *= MORE_TIME
    return timer.seconds * scale + passing_seconds(room) if scale else 0


def _awaits_somebody(room: Room) -> bool:
    """If not, a countdown hurries nobody, and the game would stall without it."""
    seats = map(seat_actor, range(1, len(room.roster.seats) + 1))
    actors = seats if room.runs_itself else (TABLE, *seats)
    return any(room.game.decision(room.state, actor) for actor in actors)


def passing_seconds(room: Room) -> float:
    """What a countdown gains, so that a shared tablet can get to everybody who plays on it."""
    return 0 if room.result else _SECONDS_A_SHARER * room.roster.most_sharing


def next_due(room: Room) -> tuple[float, str] | None:
    """The game time at which a timer next fires, and its key."""
    if room.paused or not room.started:
        return None
    timers = room.progress.timers.items()
    return min(((room.at + t.left, key) for key, t in timers if not t.spent), default=None)


def spent(room: Room, key: str) -> tuple[Room, Move]:
    """Marks a timer as fired, and gives its move."""
    timers = room.progress.timers
    room = room.with_progress(timers={**timers, key: replace(timers[key], spent=True)})
    if key == FINISH_KEY:
        return room, Bell()
    return room, next(timer.move for timer in room.game.timers(room.state) if timer.key == key)


def with_more_time(room: Room, seconds: float, *, bell: bool) -> Room:
    """Lengthens the running countdowns, or the bell when asked or when nothing else runs."""
    live = {key: timer for key, timer in room.progress.timers.items() if not timer.spent}
    steps = [key for key in live if key not in _BELLS]
    keys = [key for key in live if key in _BELLS] if bell or not steps else steps
    if not keys:
        raise Refused(text("No countdown is running, so there is no time to add to."))
    longer = {
        key: replace(live[key], seconds=live[key].seconds + seconds, left=live[key].left + seconds)
        for key in keys
    }
    return room.with_progress(timers={**room.progress.timers, **longer})


def finishing_in(room: Room, seconds: float) -> Room:
    return room.with_progress(
        timers={**room.progress.timers, FINISH_KEY: RunningTimer(seconds, seconds)}
    )


def bells(room: Room) -> dict[str, RunningTimer]:
    """The bells that have yet to ring."""
    return {key: t for key, t in room.progress.timers.items() if key in _BELLS and not t.spent}


def after_undo(room: Room, earlier: dict[str, RunningTimer]) -> Room:
    """Countdowns will start afresh. A bell runs on, or if it stopped, is as it was `earlier`."""
    return room.with_progress(timers={} if room.state.last_round else {**earlier, **bells(room)})


def without_bells(room: Room) -> Room:
    """Once the bell has rung, by any hand, neither limit counts down any more."""
    timers = room.progress.timers.items()
    return room.with_progress(
        timers={key: replace(t, spent=True) if key in _BELLS else t for key, t in timers},
    )


def countdown(room: Room, now: float, rate: float) -> Countdown | None:
    live = [
        (round(max(0.0, timer.left - _gone(room, key, now)), 2), timer.seconds, key)
        for key, timer in room.progress.timers.items()
        if not timer.spent
    ]
    bell = min((timer for timer in live if timer[2] in _BELLS), default=None)
    shown = min((timer for timer in live if timer[2] not in _BELLS), default=bell)
    if shown is None:
        return None
    return Countdown(
        seconds_left=shown[0],
        seconds=shown[1],
        kind="bell" if shown is bell else "step",
        rate=0.0 if room.paused else rate,
        bell_left=None if bell is None else bell[0],
    )
