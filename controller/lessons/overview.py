"""Every room at a glance, from public facts only: it goes on the projector."""

from typing import NamedTuple

from controller.contract import Text, listed, seat_actor, text
from controller.contract.views import Countdown
from controller.lesson.classes import groups_among, hall_among
from controller.lesson.presence import Presence
from controller.problems import Problem
from controller.rooms.draft import BUG_NOTE, guarding
from controller.rooms.room import Room
from controller.rooms.service import Rooms
from controller.rooms.timers import passing_seconds

STUCK_SECONDS = 45
"""Longer than any secret window, so nobody is named for being the last to vote."""


class Glance(NamedTuple):
    """`status` may name seats, so say it with the room's names. `stuck` and `offline` are names."""

    room: Room
    status: Text
    stuck: tuple[str, ...]
    offline: tuple[str, ...]

    @property
    def trouble(self) -> Text | None:
        if self.offline:
            return text("Offline: {names}", names=listed(self.offline))
        return text("Waiting for {names}", names=listed(self.stuck)) if self.stuck else None


class ClassGlance(NamedTuple):
    """Those who wait for a group are the hall's people. `bell` counts down to the last round."""

    hall: Room
    groups: list[Glance]
    bell: Countdown | None


class Overview:
    def __init__(self, rooms: Rooms, presence: Presence) -> None:
        self._rooms = rooms
        self._presence = presence
        self._last_news: dict[str, tuple[object, float]] = {}
        rooms.subscribe(self._note_news)

    def of_class(self) -> ClassGlance | None:
        world = self._rooms.world.rooms
        rooms = [views.room for views in world.values()]
        hall = hall_among(rooms)
        if hall is None:
            return None
        groups = [self.of_room(room) for room in groups_among(rooms, hall)]
        return ClassGlance(hall, groups, world[hall.code].countdown())

    def of_room(self, room: Room) -> Glance:
        seated = (p for p in room.roster.people if room.roster.seat_of(p) is not None)
        offline = tuple(person.name for person in seated if self._presence.is_offline(person))
        try:
            with guarding(room.code):
                return Glance(room, _status(room), self._stuck(room), offline)
        except Problem:
            return Glance(room, BUG_NOTE, (), offline)

    def _stuck(self, room: Room) -> tuple[str, ...]:
        _, since = self._last_news.get(room.code, (None, room.at))
        patience = STUCK_SECONDS * max(1.0, room.roster.time_scale) + passing_seconds(room)
        if not room.in_progress or room.paused or self._rooms.clock.now() - since < patience:
            return ()
        if any(timer.fixed for timer in room.clockwork.timers.values()):
            return ()
        seats = enumerate(room.roster.seats, 1)
        return tuple(s.name for n, s in seats if room.game.decision(room.state, seat_actor(n)))

    def _note_news(self, codes: set[str]) -> None:
        """Only a public event restarts the wait, or it would show who had been shopping."""
        for code in codes:
            if (views := self._rooms.world.rooms.get(code)) is None:
                self._last_news.pop(code, None)
                continue
            news = (views.room.feeds.public[-1:], views.room.paused)
            if self._last_news.get(code, (None,))[0] != news:
                self._last_news[code] = (news, views.room.at)


def _status(room: Room) -> Text:
    if room.result:
        return room.result.headline
    if room.clockwork.pause_note == BUG_NOTE:
        return BUG_NOTE
    return room.game.progress(room.state).summary if room.started else text("Ready to start")
