"""Summarises the class and each room. It uses only public facts, because it is projected."""

from typing import NamedTuple

from controller.contract import Text, listed, seat_actor, text
from controller.contract.views import Countdown
from controller.lessons.presence import Presence
from controller.lessons.service import Lessons
from controller.problems import Problem
from controller.rooms.draft import BUG_NOTE, guarding
from controller.rooms.lesson import Lesson
from controller.rooms.records import Person
from controller.rooms.room import Room
from controller.rooms.service import Rooms
from controller.rooms.timers import passing_seconds

STUCK_SECONDS = 45
"""This is longer than any secret vote, so nobody is named for being the last to vote."""


class RoomSummary(NamedTuple):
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


class ClassSummary(NamedTuple):
    """`waiting` have no group. `bell` counts down to the last round."""

    lesson: Lesson
    waiting: list[Person]
    groups: list[RoomSummary]
    bell: Countdown | None


class Overview:
    def __init__(self, rooms: Rooms, lessons: Lessons, presence: Presence) -> None:
        self._lessons = lessons
        self._rooms = rooms
        self._presence = presence
        self._last_news: dict[str, tuple[object, float]] = {}
        rooms.subscribe(self._note_news)

    def of_class(self, code: str | None = None) -> ClassSummary | None:
        """The lesson with this code, or else the current one."""
        world, clock = self._rooms.world, self._rooms.clock
        lesson = world.lessons.get(code) if code else self._lessons.current()
        if lesson is None:
            return None
        rooms = world.groups(lesson)
        placed = {person.pupil for room in rooms for person in room.roster.people}
        waiting = [pupil.person for pupil in lesson.pupils if pupil.id not in placed]
        left = lesson.seconds_to_bell(clock.now())
        bell = None if left is None else Countdown(left, left, "bell", clock.rate, left)
        return ClassSummary(lesson, waiting, [self.of_room(room) for room in rooms], bell)

    def of_room(self, room: Room) -> RoomSummary:
        seated = (p for p in room.roster.people if room.roster.seat_of(p) is not None)
        offline = tuple(person.name for person in seated if self._presence.is_offline(person))
        try:
            with guarding(room.code):
                return RoomSummary(room, _status(room), self._stuck(room), offline)
        except Problem:
            return RoomSummary(room, BUG_NOTE, (), offline)

    def _stuck(self, room: Room) -> tuple[str, ...]:
        _, since = self._last_news.get(room.code, (None, room.at))
        patience = STUCK_SECONDS * max(1.0, room.roster.time_scale) + passing_seconds(room)
        if not room.in_progress or room.paused or self._rooms.clock.now() - since < patience:
            return ()
        if any(timer.fixed for timer in room.progress.timers.values()):
            return ()
        seats = enumerate(room.roster.seats, 1)
        return tuple(s.name for n, s in seats if room.game.decision(room.state, seat_actor(n)))

    def _note_news(self, codes: set[str]) -> None:
        """Only a public event restarts the wait, so that secret moves stay secret."""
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
    if room.progress.pause_note == BUG_NOTE:
        return BUG_NOTE
    return room.game.progress(room.state).summary if room.started else text("Ready to start")
