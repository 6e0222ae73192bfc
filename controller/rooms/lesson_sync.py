"""Keeps each lesson and its groups in step: their people, their clock and their matches."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from controller.catalogue import Catalogue
from controller.contract import BELL_KEY, Asked, Refused, codec
from controller.problems import Problem
from controller.rooms import timers
from controller.rooms.draft import Draft, guarding
from controller.rooms.lesson import Lesson, loaded
from controller.rooms.lesson_records import GameAnswer, GroupMatch, LessonRecord, Sitting
from controller.rooms.referee import Referee
from controller.rooms.room import Room
from controller.store.errors import NewerData
from controller.store.lessons import StoredLessons
from controller.store.matches import SaveReport
from controller.store.reports import FinishedMatch

_log = logging.getLogger(__name__)
_CLOCK_SAVE_SECONDS = 10.0
_LEAST_REAL_SECONDS_BETWEEN_SAVES = 0.2


class LessonSync:
    """`date` gives the Unix time. All but `stored` and `recovered` run on the engine thread."""

    def __init__(
        self,
        store: StoredLessons,
        catalogue: Catalogue,
        referee: Referee,
        date: Callable[[], float],
    ) -> None:
        self.date = date
        self.store = store
        self._catalogue = catalogue
        self._referee = referee

    def stored(self, id: str, now: float = 0.0) -> Lesson | None:
        """A lesson as it is on the disk, open or not."""
        if (saved := self.store.get(id)) is None:
            return None
        record = codec.load(saved.record, LessonRecord)
        if record.game not in self._catalogue:
            raise NewerData
        return loaded(saved, record, self._catalogue[record.game], now)

    def recovered(self, now: float) -> Iterator[Lesson]:
        for id in self.store.ids("open"):
            try:
                if lesson := self.stored(id, now):
                    yield lesson
            except ValueError as error:
                _log.error("Lesson %s could not be opened (%s).", id, type(error).__name__)

    def follow(self, draft: Draft, room: Room) -> Room:
        """Called with each room that is put or closed. Gives the room to keep."""
        lesson = before = draft.lessons.get(room.roster.lesson_code)
        if lesson is None:
            return room
        lesson, room = _with_same_people(lesson, room)
        if room.started:
            lesson = self._with_match_recorded(lesson, room)
        if lesson is not before:
            draft.put_lesson(lesson)
        has_bell = timers.FINISH_KEY in room.progress.timers
        return room if has_bell else on_the_clock(room, lesson, draft.now)

    def file_answers_so_far(self, draft: Draft, room: Room) -> None:
        """Files the answers of a match that is not over, so that the debrief can count them."""
        lesson = draft.lessons[room.roster.lesson_code]
        match = lesson.matches[room.config.id]
        answers = tuple(_by_pupil(self._asked_so_far(room), match.sittings))
        draft.put_lesson(lesson.with_match(replace(match, answers=answers)))

    def _with_match_recorded(self, lesson: Lesson, room: Room) -> Lesson:
        known = lesson.matches.get(room.config.id)
        if known and known.over and room.result:
            return lesson
        match = known or GroupMatch(room.config.id, room.game.id, room.code, room.roster.group)
        pupils = {person.number: person.pupil for person in room.roster.people}
        holders = {n: pupils.get(seat.holder or 0) for n, seat in enumerate(room.roster.seats, 1)}
        sitting = {sitting.seat: sitting.pupil for sitting in match.sittings}
        if changed := [seat for seat in holders if holders[seat] != sitting.get(seat)]:
            asked = self._asked_so_far(room) if known else ()
            given = Counter(each.seat for each in asked if each.right is not None)
            taken = (Sitting(seat, holders[seat], given[seat]) for seat in changed)
            match = replace(match, sittings=(*match.sittings, *taken))
        if room.result:
            answers = tuple(_by_pupil(_asked(room), match.sittings))
            seats = () if room.progress.unplayed else room.result.winners
            winners = tuple(filter(None, map(holders.get, seats)))
            match = replace(match, answers=answers, winners=winners, over=True)
        elif match.over:
            match = replace(match, answers=(), winners=(), over=False)
        return lesson if match is known else lesson.with_match(match)

    def _asked_so_far(self, room: Room) -> tuple[Asked, ...]:
        """What the report would list if the match ended now."""
        with suppress(Refused, Problem), guarding(room.code):
            return _asked(self._referee.ended(room))
        return ()


def on_the_clock(room: Room, lesson: Lesson | None, now: float) -> Room:
    """Returns the group with the lesson's bell in place of the game's own time limit."""
    seconds = lesson.seconds_to_bell(now) if lesson else None
    if seconds is None or not room.in_progress or room.state.last_round:
        return room
    running = dict(room.progress.timers)
    if BELL_KEY in running:
        running[BELL_KEY] = replace(running[BELL_KEY], spent=True)
    return timers.finishing_in(room.with_progress(timers=running), seconds)


def set_group_clocks(draft: Draft, lesson: Lesson) -> None:
    for room in lesson.groups_among(draft.rooms.values()):
        draft.put(on_the_clock(draft.room(room.code), lesson, draft.now))


def enrol_grouped_pupils(draft: Draft) -> None:
    """Adds to their lesson the pupils whom the first release stored in a group alone."""
    for code, room in list(draft.rooms.items()):
        if room.roster.lesson_code and not all(person.pupil for person in room.roster.people):
            draft.put(draft.room(code))


def next_tick(lesson: Lesson, rate: float) -> float | None:
    """The game time at which the clock is next stored, for as long as anything counts down."""
    record = lesson.record
    ends = record.began + record.minutes * 60 if record.began is not None and record.minutes else 0
    ahead = [round(moment - lesson.elapsed, 2) for moment in (record.bell_at or 0, ends)]
    if max(ahead) <= 0:
        return None
    interval = max(_CLOCK_SAVE_SECONDS, _LEAST_REAL_SECONDS_BETWEEN_SAVES * rate)
    return lesson.at + min(interval, *(seconds for seconds in ahead if seconds > 0))


def tend_clocks(draft: Draft, rate: float) -> None:
    """Stores each clock that is due, and clears a bell once the last round is over."""
    for code, lesson in list(draft.lessons.items()):
        if (due := next_tick(lesson, rate)) is not None and due <= draft.now:
            draft.lessons[code] = lesson = lesson.wound_on(draft.now)
        if lesson.seconds_to_bell(draft.now) == 0 and not any(
            room.in_progress for room in lesson.groups_among(draft.rooms.values())
        ):
            draft.put_lesson(lesson.with_record(bell_at=None))


def _with_same_people(lesson: Lesson, room: Room) -> tuple[Lesson, Room]:
    """Copies a new name or token to the lesson.

    Somebody who was handed a seat becomes the pupil of that name, or else a new pupil.
    """
    for person in (p for p in room.roster.people if not p.pupil):
        known = next((pupil for pupil in lesson.pupils if pupil.name == person.name), None)
        if known is None:
            lesson = lesson.with_newcomer(person)
        id = (known or lesson.record.pupils[-1]).id
        others = (p for p in room.roster.people if p.pupil != id)
        room = room.with_roster(
            people=tuple(replace(p, pupil=id) if p is person else p for p in others)
        )
    stored = {pupil.id: pupil.person for pupil in lesson.record.pupils}
    for person in room.roster.people:
        if (own := replace(person, number=person.pupil)) != stored.get(person.pupil):
            lesson = lesson.with_pupil(person.pupil, person=own)
    return lesson, room


def _asked(room: Room) -> tuple[Asked, ...]:
    """From the report that the end of the match has just put in the room's journal."""
    for write in reversed(room.journal):
        if isinstance(write, SaveReport) and write.match == room.config.id:
            return codec.load(write.report, FinishedMatch).report.asked
    return ()


def _by_pupil(asked: Iterable[Asked], sittings: tuple[Sitting, ...]) -> Iterator[GameAnswer]:
    given: Counter[int] = Counter()
    for each in asked:
        held = [s for s in sittings if s.seat == each.seat and s.since <= given[each.seat]]
        if held and (pupil := held[-1].pupil):
            yield GameAnswer(pupil, each.objective, each.idea, each.right)
        given[each.seat] += each.right is not None
