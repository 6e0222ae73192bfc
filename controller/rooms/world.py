"""All the rooms and lessons at one committed moment, and who is in which."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from controller.rooms.lesson import Lesson
from controller.rooms.own_settings import OwnSettings
from controller.rooms.room import Room
from controller.rooms.views import RoomViews


class World(NamedTuple):
    """`rooms` and `lessons` are by code, oldest first.

    `people` gives a code for a token's hash. A pupil is in their group during play, if they have
    one, and otherwise in their lesson. `own` gives each person's own settings.
    """

    rooms: Mapping[str, RoomViews]
    lessons: Mapping[str, Lesson]
    people: Mapping[str, str]
    own: Mapping[str, OwnSettings]

    def following(
        self,
        rooms: Mapping[str, Room],
        lessons: Mapping[str, Lesson],
        views_of: Callable[[Room], RoomViews],
    ) -> "World":
        """The next moment. Rooms that did not change keep the views already made of them."""
        views = {}
        same_people = len(rooms) == len(self.rooms) and len(lessons) == len(self.lessons)
        for code, room in rooms.items():
            old = self.rooms.get(code)
            views[code] = old if old and old.room is room else views_of(room)
            same_people &= old is not None and old.room.roster.people is room.roster.people
        for code, lesson in lessons.items():
            same_people &= code in self.lessons and self.lessons[code].record is lesson.record
        if same_people:
            return World(views, lessons, self.people, self.own)
        people = {p.person.key: code for code, lesson in lessons.items() for p in lesson.pupils}
        for code, room in rooms.items():
            own_lesson = lessons.get(room.roster.lesson_code)
            if own_lesson is None or own_lesson.step == "play":
                people.update((person.key, code) for person in room.roster.people)
        own = {p.person.key: p.person.own for lesson in lessons.values() for p in lesson.pupils}
        own.update((p.key, p.own) for room in rooms.values() for p in room.roster.people)
        return World(views, lessons, people, own)

    def groups(self, lesson: Lesson) -> list[Room]:
        return lesson.groups_among(views.room for views in self.rooms.values())

    def lesson_at(self, station: str) -> Lesson | None:
        return next((x for x in self.lessons.values() if station in x.record.stations), None)

    def makes_up_names(self, code: str) -> bool:
        """Whether the lesson or room with this code lets nobody type a nickname."""
        if code in self.lessons:
            return self.lessons[code].record.made_up_names
        return code in self.rooms and self.rooms[code].room.roster.made_up_names

    def lesson_of(self, code: str | None) -> Lesson | None:
        """The lesson with this code, or the one that has a group with it."""
        views = self.rooms.get(code or "")
        return self.lessons.get(views.room.roster.lesson_code if views else code or "")


EMPTY_WORLD = World({}, {}, {}, {})
