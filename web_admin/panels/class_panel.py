"""The summary of a class, for the teacher's page and the smart board."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec.structs import replace

from controller.catalogue import Catalogue
from controller.contract import Text
from controller.lessons import asking
from controller.lessons.flow import STEP_NAMES
from controller.lessons.front import class_scene
from controller.lessons.group_names import group_colour, group_name
from controller.lessons.leading import lead_of
from controller.lessons.overview import ClassSummary, Overview, RoomSummary
from controller.lessons.presence import Presence
from controller.lessons.views import LessonViews, TeacherView
from controller.rooms.records import Person
from controller.rooms.service import Rooms
from controller.station.display import Classroom
from controller.station.music import lobby_music
from web_admin.http.replies import html, pages

State = Literal["ready", "playing", "paused", "over"]


class PupilRow(NamedTuple):
    id: int
    name: str
    note: Literal["offline", "stuck", "watching", "tablet"] | None


class GroupRow(NamedTuple):
    code: str
    name: Text
    colour: str
    state: State
    status: str
    pupils: list[PupilRow]
    bots: int
    tables: tuple[str, ...]

    @property
    def needs_help(self) -> bool:
        return self.state != "over" and any(p.note in ("offline", "stuck") for p in self.pupils)


class ClassPanel:
    """Only `teacher` holds anything that the class must not see yet."""

    def __init__(
        self, rooms: Rooms, summary: ClassSummary, presence: Presence, catalogue: Catalogue
    ) -> None:
        self._rooms = rooms
        self._summary = summary
        self._views = LessonViews(rooms, summary.lesson)
        self._catalogue = catalogue
        self.lesson = summary.lesson
        self.bell = summary.bell
        self.waiting = [_waiting(person, presence) for person in summary.waiting]
        self.groups = [_group(group, presence) for group in summary.groups]

    @property
    def joined(self) -> int:
        return len(self.waiting) + sum(len(group.pupils) for group in self.groups)

    @property
    def mark(self) -> object:
        """A page counts down by itself, so the passing of time changes nothing here."""
        record = self.lesson.record
        taught = (
            (self.teacher, asking.counted(self.lesson), record.stations) if record.taught else ()
        )
        settings = (record.id, record.game, record.step, record.locked, record.time_scale)
        return (settings, record.made_up_names, self.waiting, self.groups, self._bell_mark, taught)

    @property
    def front_mark(self) -> object:
        return (replace(self._scene, seconds_left=None), self._bell_mark)

    @cached_property
    def teacher(self) -> TeacherView:
        return self._views.for_teacher()

    @property
    def _bell_mark(self) -> object:
        return self.bell and (self.lesson.record.bell_at, self.bell.seconds_left > 0)

    @cached_property
    def _scene(self) -> Classroom:
        return class_scene(self._rooms, self._summary, pages().translator)

    def count(self, *states: State) -> int:
        return sum(group.state in states for group in self.groups)

    def groups_without(self, pupil: int) -> list[GroupRow]:
        return [group for group in self.groups if all(p.id != pupil for p in group.pupils)]

    def drawn(self) -> str:
        """For the teacher."""
        lesson = self.lesson
        return html(
            "class/panel.html",
            panel=self,
            about=lesson.game.about,
            games=self._catalogue,
            lead=lead_of(self._summary),
            step_names=STEP_NAMES,
            time_left=self._views.time_left(),
            counted=asking.counted(lesson),
        )

    def front(self) -> str:
        """For the board, which shows what the host screen does."""
        scene = self._scene
        return html(
            "lesson/board.html",
            scene=scene,
            surface="board",
            about=self.lesson.game.about,
            code=self.lesson.code,
            bell=self.bell if scene.seconds_left is not None else None,
            music=lobby_music(scene, pages().context.output),
        )


@dataclass(frozen=True)
class ClassPanels:
    rooms: Rooms
    overview: Overview
    presence: Presence
    catalogue: Catalogue

    def current(self, code: str | None = None) -> ClassPanel | None:
        """The class with this code, or else the current one. None if there is no such class."""
        summary = self.overview.of_class(code)
        return summary and ClassPanel(self.rooms, summary, self.presence, self.catalogue)


def _waiting(person: Person, presence: Presence) -> PupilRow:
    if presence.is_offline(person):
        return PupilRow(person.pupil, person.name, "offline")
    return PupilRow(person.pupil, person.name, "tablet" if person.device else None)


def _group(summary: RoomSummary, presence: Presence) -> GroupRow:
    roster = summary.room.roster
    names = roster.seat_names
    return GroupRow(
        code=roster.code,
        name=group_name(roster.group),
        colour=group_colour(roster.group),
        state=_state(summary),
        status=pages().translator.say(summary.status, names),
        pupils=[_placed(_waiting(person, presence), person, summary) for person in roster.people],
        bots=sum(seat.bot for seat in roster.seats),
        tables=roster.stations,
    )


def _placed(pupil: PupilRow, person: Person, summary: RoomSummary) -> PupilRow:
    if summary.room.roster.seat_of(person) is None:
        return pupil._replace(note="watching")
    stuck = person.name in summary.stuck and pupil.note != "offline"
    return pupil._replace(note="stuck") if stuck else pupil


def _state(summary: RoomSummary) -> State:
    room = summary.room
    if room.in_progress:
        return "paused" if room.paused else "playing"
    return "over" if room.started else "ready"
