"""The rooms and lessons as they will be once the engine's next commit succeeds."""

import logging
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Protocol

from msgspec.structs import replace

from controller.contract import Refused, text
from controller.problems import NotFound, Problem, Unavailable
from controller.rooms import play, saving, stamps, timers
from controller.rooms.lesson import Lesson, rows_to_save
from controller.rooms.room import Room
from controller.store.lessons import PutAwayLesson
from controller.store.matches import DropMatch, DropRoom, PutAwayRoom, Write

_log = logging.getLogger(__name__)

BUG_NOTE = text("Something went wrong in this game, so it is paused. Resume, skip or end it.")


class RoomFault(Unavailable):
    """A bug in a game's rules. It pauses that room and no other."""

    code = "game_fault"

    def __init__(self, room_code: str) -> None:
        super().__init__(BUG_NOTE)
        self.room_code = room_code


def no_such_room(code: str) -> NotFound:
    return NotFound(text("There is no room with the code {code}.", code=code[:12]), "unknown_room")


def no_such_lesson(code: str) -> NotFound:
    reason = text("There is no lesson with the code {code}.", code=code[:12])
    return NotFound(reason, "unknown_lesson")


@contextmanager
def guarding(code: str) -> Iterator[None]:
    """Turns a bug into a `RoomFault`."""
    try:
        yield
    except (Refused, Problem):
        raise
    except Exception as error:
        log_fault(code, error)
        raise RoomFault(code) from None


def log_fault(code: str, error: Exception) -> None:
    """Its place is logged, but its message may hold a secret."""
    where = "".join(traceback.format_tb(error.__traceback__))
    _log.error("A fault in room %s: %s\n%s", code, type(error).__name__, where)


class Follower(Protocol):
    """Is told of each changed room, and updates the lesson that the room belongs to."""

    def follow(self, draft: "Draft", room: Room) -> Room: ...


class Draft:
    """Used on the engine thread only. A job reads rooms with `room` and changes them with `put`."""

    def __init__(
        self,
        rooms: Mapping[str, Room],
        lessons: Mapping[str, Lesson],
        follower: Follower,
        now: float,
        is_stored: Callable[[str], bool],
    ) -> None:
        self.now = now
        self._is_stored = is_stored
        self.rooms = dict(rooms)
        self.lessons = dict(lessons)
        self._committed = rooms
        self._committed_lessons = lessons
        self._closed_lessons: tuple[Lesson, ...] = ()
        self._follower = follower
        self._closing: dict[str, tuple[Write, ...]] = {}

    def room(self, code: str) -> Room:
        """The room with its timers brought up to now."""
        if code not in self.rooms:
            raise no_such_room(code)
        return timers.wound_on(self.rooms[code], self.now)

    def put(self, room: Room, mover: str = "") -> Room:
        """Stores the room in the draft, with its timers and stamps updated. `mover` made a move."""
        with guarding(room.code):
            room = self._follower.follow(self, timers.in_step(replace(room, at=self.now)))
            room = stamps.restamped(room, mover)
        self.rooms[room.code] = room
        return room

    def lesson(self, code: str) -> Lesson:
        if code not in self.lessons:
            raise no_such_lesson(code)
        return self.lessons[code]

    def put_lesson(self, lesson: Lesson) -> Lesson:
        """Stores the lesson in the draft. If its record changed, its clock is updated too."""
        old = self.lessons.get(lesson.code)
        if old is None or old.record is not lesson.record:
            lesson = lesson.wound_on(self.now)
        self.lessons[lesson.code] = lesson
        return lesson

    def close_lesson(self, lesson: Lesson) -> None:
        self._closed_lessons += (lesson,)
        del self.lessons[lesson.code]

    def put_away_lesson(self, lesson: Lesson) -> None:
        """Takes a lesson out of play, and leaves it in the store as it was last committed."""
        self._closing[lesson.code] = (PutAwayLesson(lesson.record.id),)
        del self.lessons[lesson.code]

    def pause_for_fault(self, code: str) -> None:
        """Runs none of the game's code, which cannot be trusted now."""
        if code in self.rooms and self.rooms[code].progress.pause_note != BUG_NOTE:
            self.rooms[code] = play.paused(self.room(code), BUG_NOTE)

    def close(self, room: Room) -> None:
        self._follower.follow(self, room)
        self._closing[room.code] = (*room.journal, DropMatch(room.config.id), DropRoom(room.code))
        del self.rooms[room.code]

    def put_away(self, room: Room) -> None:
        """Takes a room out of play, and leaves it in the store as it was last committed."""
        self._closing[room.code] = (PutAwayRoom(room.code),)
        del self.rooms[room.code]

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """A job that raises leaves no trace, except that a room with a bug is paused."""
        rooms, closing = dict(self.rooms), dict(self._closing)
        lessons, closed_lessons = dict(self.lessons), self._closed_lessons
        try:
            yield
        except BaseException as error:
            self.rooms, self._closing = rooms, closing
            self.lessons, self._closed_lessons = lessons, closed_lessons
            if isinstance(error, RoomFault):
                self.pause_for_fault(error.room_code)
            raise

    def is_free(self, code: str) -> bool:
        taken = (self.rooms, self._closing, self.lessons, self._committed_lessons)
        return all(code not in codes for codes in taken) and not self._is_stored(code)

    def changed(self) -> set[str]:
        """The codes of rooms and lessons. A lesson's change of step concerns its groups too."""
        codes = {*self._changed_rooms(), *self._closing, *(x.code for x in self._closed_lessons)}
        for before, lesson in self._changed_lessons():
            codes.add(lesson.code)
            if before and before.step != lesson.step:
                codes.update(room.code for room in lesson.groups_among(self.rooms.values()))
        return codes

    def writes(self) -> list[Write]:
        writes = [write for closing in self._closing.values() for write in closing]
        for code in self._changed_rooms():
            with guarding(code):
                writes.extend(saving.rows_to_save(self._committed.get(code), self.rooms[code]))
        for lesson in self._closed_lessons:
            before = self._committed_lessons.get(lesson.code)
            writes.extend(rows_to_save(before, lesson, open=False))
        for before, lesson in self._changed_lessons():
            writes.extend(rows_to_save(before, lesson))
        return writes

    def _changed_rooms(self) -> list[str]:
        return [code for code, room in self.rooms.items() if room is not self._committed.get(code)]

    def _changed_lessons(self) -> list[tuple[Lesson | None, Lesson]]:
        pairs = ((self._committed_lessons.get(code), new) for code, new in self.lessons.items())
        return [(before, lesson) for before, lesson in pairs if lesson is not before]

    def lessons_as_committed(self) -> dict[str, Lesson]:
        return {
            code: replace(lesson, journal=()) if lesson.journal else lesson
            for code, lesson in self.lessons.items()
        }

    def as_committed(self) -> dict[str, Room]:
        return {
            code: replace(room, journal=()) if room.journal else room
            for code, room in self.rooms.items()
        }
