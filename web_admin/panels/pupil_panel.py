"""The page of a pupil who is in a lesson and is not playing."""

from hashlib import blake2s
from typing import NamedTuple

from controller.lessons.flow import STEP_NAMES
from controller.lessons.service import stamp_of
from controller.lessons.views import LessonViews
from controller.rooms.callers import Caller
from controller.rooms.lesson import Lesson
from controller.rooms.lesson_records import Pupil
from controller.rooms.room import Room
from controller.rooms.service import Rooms
from web_admin.rendering.pages import Pages
from web_admin.rendering.regions import Regions

PUPIL_STREAM = "/lesson/events"


class Place(NamedTuple):
    """Where a pupil is. They have a `group` only while the class is playing."""

    caller: Caller
    lesson: Lesson
    pupil: Pupil
    group: Room | None

    @property
    def moment(self) -> str:
        """It changes when the pupil is wanted elsewhere, and with public facts alone."""
        record, room = self.lesson.record, self.group
        match = room and (
            room.code,
            room.config.number,
            room.started,
            room.in_progress,
            room.paused,
        )
        return blake2s(repr((record.id, record.turn, match)).encode(), digest_size=6).hexdigest()

    @property
    def mark(self) -> object:
        """A value that changes whenever their page would, and not with a classmate's answer."""
        return (stamp_of(self.lesson, self.pupil), self.pupil, self.lesson.game.id)


def place_of(rooms: Rooms, caller: Caller | None) -> Place | None:
    """None for anybody who is in no lesson."""
    world = rooms.world
    if caller is None or (code := world.people.get(caller.key)) is None:
        return None
    group = world.rooms[code].room if code in world.rooms else None
    lesson = world.lessons.get(group.roster.lesson_code if group else code)
    pupil = lesson.pupil(caller.key) if lesson else None
    return Place(caller, lesson, pupil, group) if lesson and pupil else None


def pupil_regions(rooms: Rooms, pages: Pages, place: Place, *, scams: bool) -> Regions:
    game = place.lesson.game
    return pages.renderer.page_regions(
        "lesson/scams.html" if scams else "lesson/pupil.html",
        pages.context.output,
        own=LessonViews(rooms, place.lesson).for_pupil(place.caller),
        about=game.about,
        lesson_id=place.lesson.record.id,
        step_name=STEP_NAMES[place.lesson.step],
        shared=bool(place.pupil.person.device),
        can_practise=bool(game.practice),
    )
