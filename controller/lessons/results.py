"""All the evidence of a lesson, open or finished, for its reports. Only staff may see it."""

from collections import Counter
from typing import NamedTuple

from controller.contract import codec
from controller.contract.teaching import Objective, Question
from controller.lessons import asking, marks
from controller.lessons.marks import Quiz, Score
from controller.rooms.lesson import Lesson, Pairs
from controller.rooms.lesson_records import (
    Answer,
    GameAnswer,
    GroupMatch,
    LessonRecord,
    Pupil,
    Round,
    Topic,
)
from controller.rooms.lesson_sync import LessonSync


class Mark(NamedTuple):
    """A question that was set for a pupil. `option` is None if they did not answer."""

    step: Quiz
    question: Question
    option: str | None

    @property
    def right(self) -> bool | None:
        return None if self.option is None else self.option == self.question.right


class PupilResults(NamedTuple):
    """`in_play` is what the game asked them. One who `left` was removed, or joined elsewhere."""

    id: int
    name: str
    left: bool
    practised: bool
    marks: tuple[Mark, ...]
    in_play: tuple[GameAnswer, ...]
    before: Score
    after: Score
    scam: Score


class LessonResults(NamedTuple):
    """`shared` are the answers of teams and of the whole class. `opened_at` is Unix time.

    `names` has every pupil's, by id, for reading the `sittings` of `matches`. `votes` are by round
    and question, then by option. `debriefed` are the questions that went to the debrief.
    """

    id: str
    code: str
    name: str
    game: str
    opened_at: float
    taught: bool
    devices: bool
    objectives: tuple[Objective, ...]
    pairs: Pairs
    pupils: tuple[PupilResults, ...]
    names: dict[int, str]
    shared: tuple[Answer, ...]
    before: Score
    after: Score
    topics: tuple[Topic, ...]
    matches: tuple[GroupMatch, ...]
    votes: dict[tuple[Round, str], Counter[str]]
    debriefed: tuple[str, ...]


class LessonArchive:
    def __init__(self, sync: LessonSync) -> None:
        self._sync = sync

    def ids(self) -> list[str]:
        """Newest first."""
        return self._sync.store.ids()[::-1]

    def record(self, id: str) -> LessonRecord | None:
        """Reads none of its answers."""
        stored = self._sync.store.record(id)
        return codec.load(stored, LessonRecord) if stored else None

    def match(self, lesson: str, match: str) -> GroupMatch | None:
        stored = self._sync.store.match(lesson, match)
        return codec.load(stored, GroupMatch) if stored else None

    def with_answers_alone(self, limit: int, skipping: int) -> list[LessonRecord]:
        """The lessons that have answers but no finished match, newest first."""
        stored = self._sync.store.with_answers_alone(limit, skipping)
        return [codec.load(record, LessonRecord) for record in stored]

    def results(self, id: str) -> LessonResults | None:
        lesson = self._sync.stored(id)
        return results_of(lesson) if lesson else None


def results_of(lesson: Lesson) -> LessonResults:
    """A pupil who left without answering anything has no row."""
    record, teaching = lesson.record, lesson.game.teaching
    pupils = (_pupil_results(lesson, pupil) for pupil in record.pupils)
    rounds: tuple[Round, ...] = ("before", "after", "vote", "revote")
    return LessonResults(
        id=record.id,
        code=record.code,
        name=record.name,
        game=record.game,
        opened_at=record.opened_at,
        taught=record.taught,
        devices=record.devices,
        objectives=teaching.objectives if teaching else (),
        pairs=lesson.pairs,
        pupils=tuple(
            p for p in pupils if not p.left or p.before.answered or p.after.answered or p.in_play
        ),
        names={pupil.id: pupil.name for pupil in record.pupils},
        shared=tuple(answer for answer in lesson.answers.values() if answer.source != "pupil"),
        before=marks.class_score(lesson, "before"),
        after=marks.class_score(lesson, "after"),
        topics=record.topics or marks.most_missed(lesson),
        matches=tuple(lesson.matches.values()),
        votes={(r, id): marks.votes(lesson, r, id) for r in rounds for id in lesson.questions},
        debriefed=tuple(topic.question for topic in record.topics),
    )


def _pupil_results(lesson: Lesson, pupil: Pupil) -> PupilResults:
    steps: tuple[Quiz, ...] = ("before", "after")
    return PupilResults(
        id=pupil.id,
        name=pupil.name,
        left=pupil.gone,
        practised=pupil.practised,
        marks=tuple(
            Mark(step, question, asking.chosen(lesson, pupil, step, question.id))
            for step in steps
            for question in asking.set_for(lesson, pupil, step)
        ),
        in_play=tuple(answer for answer in marks.game_answers(lesson) if answer.pupil == pupil.id),
        before=marks.pupil_score(lesson, pupil, "before"),
        after=marks.pupil_score(lesson, pupil, "after"),
        scam=marks.scam_score(lesson, pupil),
    )
