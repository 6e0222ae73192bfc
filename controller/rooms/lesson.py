"""A lesson at one moment. It never changes, so any thread may read it."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from controller.contract import Seating, codec
from controller.contract.game import AnyGame
from controller.contract.options import read_options
from controller.contract.teaching import Question, Step
from controller.rooms.lesson_records import (
    Answer,
    GroupMatch,
    LessonEntry,
    LessonRecord,
    Pupil,
    Round,
    Source,
)
from controller.rooms.records import Person
from controller.rooms.room import Room
from controller.store import lessons as rows
from controller.store.matches import Write

Pairs = tuple[tuple[Question, Question], ...]


class Lesson(Struct, frozen=True):
    """Its clock read `elapsed` at game time `at`. `journal` holds rows yet to be committed.

    `accepted` gives a move by its caller and id, and `moves_by` counts each caller's moves.
    """

    record: LessonRecord
    game: AnyGame
    pairs: Pairs = ()
    elapsed: float = 0.0
    at: float = 0.0
    answers: dict[tuple[Source, int, Round, str], Answer] = {}
    accepted: dict[tuple[str, str], str] = {}
    moves_by: dict[str, int] = {}
    matches: dict[str, GroupMatch] = {}
    journal: tuple[Write, ...] = ()

    @property
    def code(self) -> str:
        return self.record.code

    @property
    def step(self) -> Step:
        return self.record.step

    @property
    def seating(self) -> Seating:
        return self.game.seating(read_options(self.game, self.record.given))

    @property
    def pupils(self) -> list[Pupil]:
        """Those who are still in the lesson."""
        return [pupil for pupil in self.record.pupils if not pupil.gone]

    @property
    def portraits(self) -> list[str]:
        return [pupil.person.portrait for pupil in self.pupils]

    @property
    def questions(self) -> dict[str, Question]:
        return {question.id: question for pair in self.pairs for question in pair}

    def pupil(self, key: str) -> Pupil | None:
        """By the hash of their token."""
        return next((pupil for pupil in self.pupils if pupil.person.key == key), None)

    def groups_among(self, rooms: Iterable[Room]) -> list[Room]:
        return [room for room in rooms if room.roster.lesson_code == self.code]

    def clock(self, now: float) -> float:
        return self.elapsed + now - self.at

    def seconds_to_bell(self, now: float) -> float | None:
        bell_at = self.record.bell_at
        return None if bell_at is None else max(0.0, round(bell_at - self.clock(now), 2))

    def wound_on(self, now: float) -> "Lesson":
        return replace(self, elapsed=self.clock(now), at=now)

    def with_record(self, **changes: Any) -> "Lesson":
        return replace(self, record=replace(self.record, **changes))

    def with_pupil(self, id: int, **changes: Any) -> "Lesson":
        pupils = (replace(p, **changes) if p.id == id else p for p in self.record.pupils)
        return self.with_record(pupils=tuple(pupils))

    def with_newcomer(self, person: Person) -> "Lesson":
        """They come last among the pupils, with a new id, in the smaller half of the class."""
        id = max((pupil.id for pupil in self.record.pupils), default=0) + 1
        halves = [pupil.half for pupil in self.pupils]
        pupil = Pupil(
            replace(person, number=id, pupil=id),
            half=min((0, 1), key=halves.count),
            asked_in=(self.step,) if self.step in ("before", "after") else (),
        )
        return self.with_record(pupils=(*self.record.pupils, pupil))

    def with_entry(self, entry: LessonEntry) -> "Lesson":
        write = rows.AddLessonMove(self.record.id, codec.dump(entry))
        return replace(self._knowing([entry]), journal=(*self.journal, write))

    def with_match(self, match: GroupMatch) -> "Lesson":
        write = rows.SaveLessonMatch(self.record.id, match.id, codec.dump(match))
        matches = {**self.matches, match.id: match}
        return replace(self, matches=matches, journal=(*self.journal, write))

    def _knowing(self, entries: Iterable[LessonEntry]) -> "Lesson":
        answers, accepted, moves_by = dict(self.answers), dict(self.accepted), dict(self.moves_by)
        for entry in entries:
            moves_by[entry.caller] = moves_by.get(entry.caller, 0) + 1
            if entry.id is not None:
                accepted[entry.caller, entry.id] = entry.move
            if answer := entry.answer:
                answers[answer.source, answer.who, answer.round, answer.question] = answer
        return replace(self, answers=answers, accepted=accepted, moves_by=moves_by)


def rows_to_save(before: Lesson | None, after: Lesson, *, open: bool = True) -> Iterator[Write]:
    """An answer is one row of the journal, and leaves the lesson's own row alone."""
    id = after.record.id
    if before is None or before.record.id != id:
        yield rows.AddLesson(id, codec.dump(after.pairs))
    yield from after.journal
    if not (open or after.record.pupils or after.answers):
        yield rows.DropLesson(id)
    elif before is None or before.record is not after.record or not open:
        yield rows.SaveLesson(
            codec.dump(after.record), "open" if open else "closed", after.elapsed, id
        )
    elif before.elapsed != after.elapsed:
        yield rows.SaveLessonClock(after.elapsed, id)


def loaded(saved: rows.SavedLesson, record: LessonRecord, game: AnyGame, now: float) -> Lesson:
    """Its clock goes on from the last reading that was stored."""
    matches = (codec.load(row, GroupMatch) for row in saved.matches)
    pairs = codec.load(saved.questions, tuple[tuple[Question, Question], ...])
    lesson = Lesson(record, game, pairs, saved.elapsed, now, matches={m.id: m for m in matches})
    return lesson._knowing(codec.load(row, LessonEntry) for row in saved.moves)
