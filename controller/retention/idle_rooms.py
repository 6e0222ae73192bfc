"""Rooms that nobody has used for a day. They leave the screen, and wait to be resumed or erased."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from controller.catalogue import Catalogue
from controller.contract import Text, codec, text, verbatim
from controller.problems import Conflict, NotFound
from controller.rooms.draft import Draft
from controller.rooms.lesson import Lesson
from controller.rooms.lesson_sync import LessonSync, set_group_clocks
from controller.rooms.lifecycle import lesson_at, room_at
from controller.rooms.records import Roster
from controller.rooms.room import Room
from controller.rooms.saving import recovered_rooms
from controller.rooms.service import Rooms
from controller.setup.calendar import DAY, Calendar
from controller.store.matches import Matches

_IN_USE_SECONDS = 10 * 60
_GONE = text("That room is no longer there.")


class IdleRoom(NamedTuple):
    """One room, or a whole class under the code that it joined with."""

    code: str
    game: Text
    whole_class: bool
    people: int
    used: datetime
    matches: frozenset[str]
    lesson: str | None = None
    has_answers: bool = False


class IdleRooms:
    def __init__(
        self,
        matches: Matches,
        sync: LessonSync,
        catalogue: Catalogue,
        rooms: Rooms,
        calendar: Calendar,
    ) -> None:
        self._matches = matches
        self._sync = sync
        self._catalogue = catalogue
        self._rooms = rooms
        self._calendar = calendar
        self._opened_at = rooms.clock.now()
        self._recovered = {views.room.config.id for views in rooms.world.rooms.values()}
        self._recovered |= {lesson.record.id for lesson in rooms.world.lessons.values()}

    def all(self) -> list[IdleRoom]:
        """Newest first."""
        found: dict[str, IdleRoom] = {}
        for id in self._sync.store.ids("idle"):
            if (lesson := self._sync.stored(id)) and (saved := self._sync.store.get(id)):
                found[lesson.code] = IdleRoom(
                    lesson.code, lesson.game.about.title, True, len(lesson.pupils),
                    self._calendar.local(saved.used_at), frozenset(), id, bool(lesson.answers),
                )  # fmt: skip
        for row in self._matches.idle_rooms():
            roster = codec.load(row.roster, Roster)
            if whole := found.get(roster.lesson_code):
                found[whole.code] = whole._replace(matches=whole.matches | {row.match})
                continue
            game, used = self._catalogue.get(row.game), self._calendar.local(row.used_at)
            title = game.about.title if game else verbatim(row.game)
            people, matches = len(set(roster.names)), frozenset([row.match])
            found[roster.code] = IdleRoom(roster.code, title, False, people, used, matches)
        return sorted(found.values(), key=lambda room: room.used, reverse=True)

    def get(self, code: str) -> IdleRoom:
        for room in self.all():
            if room.code == code.upper():
                return room
        raise NotFound(_GONE)

    def resume(self, code: str) -> None:
        """Its match is paused. It gets back its table, unless another room has that now."""
        idle = self.get(code)

        def job(draft: Draft) -> None:
            rooms = recovered_rooms(self._matches, self._catalogue, draft.now, idle=idle.matches)
            lesson = self._sync.stored(idle.lesson, draft.now) if idle.lesson else None
            if not (rooms or lesson) or idle.code in draft.lessons:
                raise NotFound(_GONE)
            if lesson and draft.lessons:
                raise Conflict(text("Another class is open. End its lesson first."))
            keys = {person.key for room in draft.rooms.values() for person in room.roster.people}
            keys |= {pupil.person.key for x in draft.lessons.values() for pupil in x.pupils}
            if any(person.key in keys for room in rooms for person in room.roster.people):
                raise Conflict(text("Some of its pupils are in another room. Close that first."))

            def free(stations: tuple[str, ...]) -> tuple[str, ...]:
                return tuple(s for s in stations if not (room_at(draft, s) or lesson_at(draft, s)))

            if lesson:
                record = lesson.record
                draft.put_lesson(
                    lesson.with_record(stations=free(record.stations), lent=free(record.lent))
                )
            for room in rooms:
                own = room if lesson else room.with_roster(lesson_code="", group=0)
                draft.put(
                    replace(own.with_roster(stations=free(own.roster.stations)), at=draft.now)
                )
            if lesson:
                set_group_clocks(draft, lesson)

        self._rooms.run(job)

    def put_away(self, today: float) -> None:
        """A lesson and its groups go together, once all of them are idle."""

        def job(draft: Draft) -> None:
            rooms, lessons = list(draft.rooms.values()), list(draft.lessons.values())
            used = self._used_since(today - DAY) | self.lessons_in_use(lessons)
            used |= self.in_use(rooms)
            busy = {r.roster.lesson_code or r.code for r in rooms if r.config.id in used}
            busy |= {lesson.code for lesson in lessons if lesson.record.id in used}
            for room in rooms:
                if (room.roster.lesson_code or room.code) not in busy:
                    draft.put_away(room)
            for lesson in lessons:
                if lesson.code not in busy:
                    draft.put_away_lesson(lesson)

        world = self._rooms.world
        ids = {views.room.config.id for views in world.rooms.values()}
        if (ids | {x.record.id for x in world.lessons.values()}) - self._used_since(today - DAY):
            self._rooms.run(job)

    def lessons_in_use(self, lessons: Iterable[Lesson]) -> set[str]:
        """The ids of those that changed in the last few minutes."""
        return {x.record.id for x in lessons if self._is_recent(x.record.id, x.at)}

    def in_use(self, rooms: Iterable[Room]) -> set[str]:
        """The matches of the rooms and classes that changed in the last few minutes.

        This goes by the monotonic clock, so that no change of date takes a room from its players.
        """
        return self._together(rooms, self.changed_lately)

    def changed_lately(self, room: Room) -> bool:
        return self._is_recent(room.config.id, room.at)

    def _is_recent(self, id: str, changed_at: float) -> bool:
        untouched = id in self._recovered and changed_at <= self._opened_at
        return not untouched and self._rooms.clock.now() - changed_at < _IN_USE_SECONDS

    def _used_since(self, date: float) -> set[str]:
        return self._matches.used_since(date) | self._sync.store.used_since(date)

    @staticmethod
    def _together(rooms: Iterable[Room], chosen: Callable[[Room], bool]) -> set[str]:
        listed = list(rooms)
        codes = {room.roster.lesson_code or room.code for room in listed if chosen(room)}
        return {
            room.config.id for room in listed if (room.roster.lesson_code or room.code) in codes
        }
