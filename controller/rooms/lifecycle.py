"""Changes that reach across rooms: opening and closing them, and moving people and stations."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum
from typing import Any

from msgspec.structs import replace

from controller.catalogue import Catalogue
from controller.contract import Move, Refused, text
from controller.problems import Conflict, Problem
from controller.rooms import lesson_names, moves, play, seats
from controller.rooms.callers import HOST_IDENTITY
from controller.rooms.codes import ROOM_CODE_LENGTH, new_code
from controller.rooms.draft import Draft, guarding
from controller.rooms.lesson import Lesson
from controller.rooms.lobby import Lobbies
from controller.rooms.names import checked_name, made_up_name
from controller.rooms.own_settings import USUAL, OwnSettings
from controller.rooms.records import Person, Roster
from controller.rooms.referee import Referee
from controller.rooms.room import Room
from controller.theme.portraits import PORTRAITS, deal_portrait

MAIN_STATION = "main"
MOST_ROOMS = 24
"""A lesson's groups are not counted."""
MOST_LESSONS = 24
MOST_PEOPLE = 300
"""Past it, only a seat or one of a lesson's `SURE_PLACES` can be taken."""
SURE_PLACES = 60
MOST_PUPILS = 150
"""In one lesson, so that it cannot use up the table's places."""


class StationChoice(Enum):
    MAIN_IF_FREE = "main, unless it serves a match in progress"


class RoomLifecycle:
    """Each method is part of an engine job."""

    def __init__(self, catalogue: Catalogue, lobbies: Lobbies, referee: Referee) -> None:
        self._catalogue = catalogue
        self._lobbies = lobbies
        self._referee = referee

    def open(
        self,
        draft: Draft,
        game: str,
        options: Mapping[str, Any],
        station: str | StationChoice | None = None,
        **roster: Any,
    ) -> Room:
        """`roster` sets fields of the new room's `Roster`."""
        if isinstance(station, StationChoice):
            busy = lesson_at(draft, MAIN_STATION) or _main_is_in_play(draft)
            station = None if busy else MAIN_STATION
        if station:
            self.release(draft, station)
        if not roster.get("group"):
            self._make_space(draft)
            shared = (room.roster.lesson for room in _outside_lessons(draft))
            roster["lesson"] = next(shared, secrets.token_hex(8))
        serial = max((room.roster.serial for room in draft.rooms.values()), default=0) + 1
        stations = (station,) if station else ()
        record = Roster(_free_code(draft), serial, stations=stations, **roster)
        return draft.put(self._lobbies.opened(record, game, options))

    def open_demo(
        self, draft: Draft, game: str, options: Mapping[str, Any], station: str | StationChoice
    ) -> Room:
        """Shows the demo in the station's lobby if that waits for this game, or in a new one.

        A lesson of this game lends its station to a room that nobody can join.
        """
        name = MAIN_STATION if isinstance(station, StationChoice) else station
        room, lesson = room_at(draft, name), lesson_at(draft, name)
        if lesson and lesson.game.id == game:
            given, code = lesson.record.given, lesson.code
            room = self.open(draft, game, given, name, locked=True, demo_for=code)
        elif room is None or room.started or room.game.id != game:
            room = self.open(draft, game, options, station)
        return self.play_as_host(draft, room, moves.Demo(0))

    def take_back_tables(self, draft: Draft, lesson: str) -> None:
        """Closes each demo or match that the lesson lent a table to."""
        for room in list(draft.rooms.values()):
            if lesson in (room.roster.demo_for, room.roster.played_for):
                self.close(draft, room.code)

    def open_lesson(self, draft: Draft, lesson: Lesson) -> Lesson:
        """Gives it a code, and the main table unless games are being played there."""
        if len(draft.lessons) >= MOST_LESSONS:
            reason = text("{n} lessons are open, which is the most. End one first.", n=MOST_LESSONS)
            raise Conflict(reason, "too_many_lessons")
        code = draft.put_lesson(lesson.with_record(code=_free_code(draft))).code
        if not _main_is_in_play(draft):
            self.attach(draft, MAIN_STATION, code)
        return draft.lesson(code)

    def close_lesson(self, draft: Draft, code: str) -> None:
        self.take_back_tables(draft, code)
        for room in draft.lesson(code).groups_among(draft.rooms.values()):
            self.close(draft, room.code)
        draft.close_lesson(draft.lesson(code))

    def play_as_host(self, draft: Draft, room: Room, move: Move) -> Room:
        with guarding(room.code):
            after = self._referee.judged(room, HOST_IDENTITY, move)
        return draft.put(after or room, HOST_IDENTITY.name)

    def close(self, draft: Draft, code: str) -> None:
        """A match in progress is ended first, so that the teacher still gets its report.

        A group's pupils and tables go back to its lesson. A lesson's code closes the lesson.
        """
        if code in draft.lessons:
            self.close_lesson(draft, code)
            return
        room = draft.room(code)
        with suppress(Refused, Problem), guarding(code):
            room = self._referee.ended(room)
        draft.close(room)
        lender = room.roster.demo_for or room.roster.played_for
        for station in room.roster.stations if lender in draft.lessons else ():
            self.attach(draft, station, lender)
        if (lesson := draft.lessons.get(room.roster.lesson_code)) and room.roster.stations:
            record, stations = lesson.record, room.roster.stations
            lent = (*record.lent, *(name for name in stations if name != MAIN_STATION))
            draft.put_lesson(lesson.with_record(stations=record.stations + stations, lent=lent))

    def attach(self, draft: Draft, station: str, code: str) -> None:
        """Gives a station to a room or a lesson."""
        if code in draft.lessons:
            self.release(draft, station)
            lesson = draft.lesson(code)
            draft.put_lesson(lesson.with_record(stations=(*lesson.record.stations, station)))
        elif station not in draft.room(code).roster.stations:
            self.release(draft, station)
            room = draft.room(code)
            draft.put(room.with_roster(stations=(*room.roster.stations, station)))

    def release(self, draft: Draft, station: str) -> None:
        """Takes a station from its room. A match left with none pauses; a bare demo closes."""
        if lesson := lesson_at(draft, station):
            stations = tuple(name for name in lesson.record.stations if name != station)
            lent = tuple(name for name in lesson.record.lent if name != station)
            draft.put_lesson(lesson.with_record(stations=stations, lent=lent))
        room = room_at(draft, station)
        if room is None:
            return
        others = tuple(name for name in room.roster.stations if name != station)
        if room.only_demo and not others:
            draft.close(room)
            return
        room = room.with_roster(stations=others)
        if room.in_progress and not others:
            room = play.paused(
                room, text("The table went to another room, so this game is paused.")
            )
        draft.put(room)

    def _make_space(self, draft: Draft) -> None:
        if len(_outside_lessons(draft)) < MOST_ROOMS:
            return
        finished = next((room for room in _outside_lessons(draft) if room.result), None)
        if finished is None:
            reason = text("{n} rooms are open, which is the most. Close one first.", n=MOST_ROOMS)
            raise Conflict(reason, "too_many_rooms")
        self.close(draft, finished.code)


def room_at(draft: Draft, station: str) -> Room | None:
    codes = (code for code, room in draft.rooms.items() if station in room.roster.stations)
    return next(map(draft.room, codes), None)


def lesson_at(draft: Draft, station: str) -> Lesson | None:
    return next((x for x in draft.lessons.values() if station in x.record.stations), None)


def take_out(draft: Draft, key: str) -> None:
    """Takes a person out of whichever room and lesson they are in."""
    for code, room in list(draft.rooms.items()):
        if person := room.roster.person(key):
            draft.put(seats.without_person(draft.room(code), person))
    for lesson in list(draft.lessons.values()):
        if pupil := lesson.pupil(key):
            person = replace(pupil.person, own=USUAL)
            draft.put_lesson(lesson.with_pupil(pupil.id, person=person, gone=True))


def change_person(draft: Draft, whose: str, /, **changes: Any) -> None:
    """Sets fields of the person with this key, in their room and their lesson."""
    for code, room in list(draft.rooms.items()):
        if room.roster.person(whose):
            people = (replace(p, **changes) if p.key == whose else p for p in room.roster.people)
            draft.put(draft.room(code).with_roster(people=tuple(people)))
            return
    for lesson in list(draft.lessons.values()):
        if pupil := lesson.pupil(whose):
            draft.put_lesson(lesson.with_pupil(pupil.id, person=replace(pupil.person, **changes)))


def admit(
    draft: Draft,
    code: str,
    key: str,
    name: str | None,
    *,
    watch: bool,
    portrait: str = "",
    own: OwnSettings = USUAL,
) -> Room:
    """Adds a person and returns their room. One who is already in this room stays."""
    room = draft.room(code)
    if room.roster.person(key):
        return room
    if room.roster.lesson_code:
        reason = text("That code is for one group of a class. Join with the class’s code.")
        raise Conflict(reason, "group_of_a_lesson")
    _make_way(draft, key, locked=room.roster.locked, sure=not (watch or room.started))
    portrait = portrait if portrait in PORTRAITS else deal_portrait(room.roster.portraits)
    newcomer = Person(key, 0, "", portrait=portrait, own=own)
    return draft.put(seats.joined(room, newcomer, name, watch=watch))


def enrol(
    draft: Draft,
    code: str,
    key: str,
    name: str | None,
    portrait: str = "",
    own: OwnSettings = USUAL,
) -> None:
    """Adds a pupil to a lesson, where they wait for a group. One who is already in it stays."""
    lesson = draft.lesson(code)
    if lesson.pupil(key):
        return
    _make_way(draft, key, locked=lesson.record.locked, sure=len(lesson.pupils) < SURE_PLACES)
    if len(lesson.pupils) >= MOST_PUPILS:
        reason = text("{n} pupils have joined this lesson, which is the most.", n=MOST_PUPILS)
        raise Conflict(reason, "too_many_people")
    taken, record = lesson_names.taken(draft, lesson), lesson.record
    if name is None:
        name = made_up_name(taken, own.language)
    else:
        name = checked_name(name, taken, record.barred, made_up_only=record.made_up_names)
    portrait = portrait if portrait in PORTRAITS else deal_portrait(lesson.portraits)
    draft.put_lesson(lesson.with_newcomer(Person(key, 0, name, portrait=portrait, own=own)))


def _make_way(draft: Draft, key: str, *, locked: bool, sure: bool) -> None:
    """A `sure` place is theirs however many people have joined elsewhere."""
    if locked:
        raise Conflict(text("This room is locked. Ask the teacher to unlock it."), "locked")
    take_out(draft, key)
    people = sum(len(room.roster.people) for room in _outside_lessons(draft))
    people += sum(len(lesson.pupils) for lesson in draft.lessons.values())
    if people >= MOST_PEOPLE and not sure:
        reason = text("{n} people have joined this table, which is the most.", n=MOST_PEOPLE)
        raise Conflict(reason, "too_many_people")


def _outside_lessons(draft: Draft) -> list[Room]:
    return [room for room in draft.rooms.values() if not room.roster.lesson_code]


def _main_is_in_play(draft: Draft) -> bool:
    if lesson := lesson_at(draft, MAIN_STATION):
        return any(room.in_progress for room in lesson.groups_among(draft.rooms.values()))
    room = room_at(draft, MAIN_STATION)
    return room is not None and room.in_progress


def _free_code(draft: Draft) -> str:
    while True:
        code = new_code(ROOM_CODE_LENGTH)
        if draft.is_free(code):
            return code
