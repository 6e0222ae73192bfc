"""Takes a lesson from step to step. Each method is part of an engine job."""

from typing import get_args

from msgspec.structs import replace

from controller.contract import Refused, Text, ptext, text
from controller.contract.teaching import Step
from controller.lessons import asking, marks
from controller.lessons.groups import Groups
from controller.rooms.draft import Draft
from controller.rooms.lesson import Lesson
from controller.rooms.lesson_sync import LessonSync

STEPS: tuple[Step, ...] = get_args(Step)
STEP_NAMES: dict[Step, Text] = {
    "join": text("Welcome"),
    "before": text("First quiz"),
    "practice": text("Practice"),
    "play": ptext("lesson step", "Play"),
    "debrief": text("Debrief"),
    "after": text("Last quiz"),
    "finale": text("Finale"),
}
LAST_ROUND_SECONDS = 120
"""The bell starts the last round, so it rings this long before the games must be over."""
_LEAST_PLAY_SECONDS = 180


def steps_of(lesson: Lesson) -> tuple[Step, ...]:
    return STEPS if lesson.record.taught else ("join", "play")


def planned_seconds(lesson: Lesson, *steps: Step) -> float:
    """What the game's script allows for those of these steps that the lesson has."""
    script = lesson.game.teaching.script if lesson.game.teaching else ()
    return 60 * sum(p.minutes for p in script if p.step in steps and p.step in steps_of(lesson))


def seconds_to_end(lesson: Lesson, now: float) -> float | None:
    """Until the whole lesson should be over, if the teacher has said how long it is."""
    record = lesson.record
    if record.minutes is None or record.began is None:
        return None
    return max(0.0, record.began + record.minutes * 60 - lesson.clock(now))


class Flow:
    def __init__(self, draft: Draft, code: str, groups: Groups, sync: LessonSync) -> None:
        self._draft = draft
        self._code = code
        self._groups = groups
        self._sync = sync

    def next(self) -> None:
        lesson = self._lesson
        if lesson.record.slide + 1 < len(asking.slides(lesson)):
            self._show(lesson.record.slide + 1)
        elif lesson.step == steps_of(lesson)[-1]:
            raise Refused(text("This is the lesson’s last step."))
        else:
            self.go(steps_of(lesson)[steps_of(lesson).index(lesson.step) + 1])

    def back(self) -> None:
        lesson = self._lesson
        if lesson.record.slide:
            self._show(lesson.record.slide - 1)
        elif lesson.step == "join":
            raise Refused(text("This is the lesson’s first step."))
        else:
            self.go(steps_of(lesson)[steps_of(lesson).index(lesson.step) - 1])
            self._show(max(0, len(asking.slides(self._lesson)) - 1))

    def go(self, step: Step) -> None:
        """Games only pause when play is left, so that Back loses nothing. They end with `after`."""
        left = self._lesson.step
        if step not in steps_of(self._lesson):
            raise Refused(text("This class has only joining and play."))
        if step == left:
            return
        if step in ("after", "finale"):
            self._groups.end()
        self._groups.pause()
        for room in self._groups.rooms:
            if room.in_progress:
                self._sync.file_answers_so_far(self._draft, room)
        self._draft.put_lesson(self._entering(step, forwards=STEPS.index(step) > STEPS.index(left)))
        self._show(0)
        if step == "play" and self._lesson.record.bell_at is None:
            self._time_play()

    def set_length(self, minutes: float) -> None:
        lesson = self._draft.put_lesson(self._lesson.with_record(minutes=minutes))
        if lesson.step == "play" or lesson.record.bell_at is not None:
            self._time_play()

    @property
    def _lesson(self) -> Lesson:
        return self._draft.lesson(self._code)

    def _entering(self, step: Step, *, forwards: bool) -> Lesson:
        lesson = self._lesson.with_record(step=step, slide=0)
        if lesson.record.began is None:
            # A teacher may open the lesson long before the class comes in.
            began = lesson.clock(self._draft.now) - planned_seconds(lesson, "join")
            lesson = lesson.with_record(began=began)
        if step in ("before", "after"):
            pupils = (
                p if p.gone or step in p.asked_in else replace(p, asked_in=(*p.asked_in, step))
                for p in lesson.record.pupils
            )
            lesson = lesson.with_record(pupils=tuple(pupils))
        if step == "debrief" and (forwards or not lesson.record.topics):
            lesson = lesson.with_record(topics=marks.most_missed(lesson))
        return lesson

    def _show(self, slide: int) -> None:
        lesson = self._lesson
        self._draft.put_lesson(lesson.with_record(slide=slide, turn=lesson.record.turn + 1))

    def _time_play(self) -> None:
        if (left := seconds_to_end(self._lesson, self._draft.now)) is not None:
            later = planned_seconds(self._lesson, "debrief", "after", "finale")
            self._groups.ring_in(max(_LEAST_PLAY_SECONDS, left - later - LAST_ROUND_SECONDS))
