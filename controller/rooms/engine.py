"""The one thread that changes rooms and lessons. It commits a change before anybody hears of it."""

import logging
import threading
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from controller.contract import Refused, Text, text
from controller.problems import Problem, Unavailable
from controller.rooms import timers
from controller.rooms.clock import Clock
from controller.rooms.draft import Draft, RoomFault, guarding
from controller.rooms.lesson import Lesson
from controller.rooms.lesson_sync import LessonSync, next_tick, on_the_clock, tend_clocks
from controller.rooms.referee import Referee
from controller.rooms.room import Room
from controller.store.matches import Matches

T = TypeVar("T")
Publish = Callable[[Mapping[str, Room], Mapping[str, Lesson], set[str]], None]
_Job = tuple[Callable[[Draft], Any], "Future[Any]"]

_log = logging.getLogger(__name__)
_RETRY_SECONDS = 2.0
_LARGEST_BATCH = 256


class Engine:
    """Takes every waiting job, runs them in order, commits once, then publishes and answers."""

    def __init__(
        self,
        rooms: Iterable[Room],
        matches: Matches,
        referee: Referee,
        sync: LessonSync,
        clock: Clock,
        foretell: Callable[[Mapping[str, Room]], None],
    ) -> None:
        self.lessons: Mapping[str, Lesson] = {x.code: x for x in sync.recovered(clock.now())}
        # A lesson's clock was stored later than its groups' copies of it.
        self.rooms: Mapping[str, Room] = {
            room.code: on_the_clock(room, self.lessons.get(room.roster.lesson_code), room.at)
            for room in rooms
        }
        self.trouble: Text | None = None
        """Why the last commit failed, until one succeeds."""
        self._matches = matches
        self._referee = referee
        self._sync = sync
        self._clock = clock
        self._foretell = foretell
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._stopping = False
        self._door = threading.Lock()

    def start(self, publish: Publish) -> None:
        self._thread = threading.Thread(
            target=self._run, args=(publish,), name="engine", daemon=True
        )
        self._thread.start()

    def submit(self, job: Callable[[Draft], T]) -> "Future[T]":
        """The future is answered once the job's changes are on the disk and published."""
        future: Future[T] = Future()
        with self._door:
            if self._stopping:
                future.set_exception(Unavailable(text("The table is shutting down.")))
            else:
                self._jobs.put((job, future))
        return future

    def stop(self) -> None:
        """Finishes the waiting jobs, and saves the time left on every timer."""
        self.submit(_save_timers)
        with self._door:
            self._stopping = True
            self._jobs.put(None)
        if self._thread:
            self._thread.join()

    def _run(self, publish: Publish) -> None:
        while True:
            taken = self._take()
            self._work([job for job in taken if job], publish)
            if None in taken:
                return

    def _take(self) -> list[_Job | None]:
        taken: list[_Job | None] = []
        with suppress(Empty):
            taken.append(self._jobs.get(timeout=self._seconds_to_wait()))
            while len(taken) < _LARGEST_BATCH:
                taken.append(self._jobs.get_nowait())
        return taken

    def _seconds_to_wait(self) -> float | None:
        moments = [due[0] for due in map(timers.next_due, self.rooms.values()) if due]
        moments += filter(None, (next_tick(x, self._clock.rate) for x in self.lessons.values()))
        seconds = self._clock.real_seconds_until(min(moments)) if moments else None
        if self.trouble and seconds is not None:
            # A timer that cannot be saved stays due. Do not hammer a failing disk with it.
            return max(seconds, _RETRY_SECONDS)
        return seconds

    def _work(self, jobs: list[_Job], publish: Publish, *, with_timers: bool = True) -> None:
        draft = Draft(self.rooms, self.lessons, self._sync, self._clock.now(), self._is_stored)
        if with_timers:
            self._fire_timers(draft)
        outcomes = [_attempt(draft, job) for job, _ in jobs]
        tend_clocks(draft, self._clock.rate)
        had_trouble, changed = self.trouble, draft.changed()
        failure = self._commit(draft) if changed else None
        if isinstance(failure, RoomFault):
            if len(jobs) + with_timers > 1:
                self._work_singly(jobs, publish)
                return
            pausing = partial(Draft.pause_for_fault, code=failure.room_code)
            self._work([(pausing, Future())], publish, with_timers=False)
        if changed and (failure is None or had_trouble != self.trouble):
            publish(self.rooms, self.lessons, changed)
        for (_, future), (value, error, wrote) in zip(jobs, outcomes, strict=True):
            if not future.set_running_or_notify_cancel():
                continue
            if error := error or (failure if wrote else None):
                future.set_exception(error)
            else:
                future.set_result(value)

    def _is_stored(self, code: str) -> bool:
        return self._matches.has_room(code) or self._sync.store.has_code(code)

    def _work_singly(self, jobs: list[_Job], publish: Publish) -> None:
        """Commits each job alone, so that a state which cannot be stored fails only one move."""
        self._work([], publish)
        for job in jobs:
            self._work([job], publish, with_timers=False)

    def _fire_timers(self, draft: Draft) -> None:
        for code in list(draft.rooms):
            due = timers.next_due(draft.rooms[code])
            if due and due[0] <= draft.now:
                try:
                    with guarding(code):
                        draft.put(self._referee.after_timer(draft.room(code), due[1]))
                except (Refused, Problem):
                    # Left running, the timer would be due again at once, for ever.
                    draft.pause_for_fault(code)

    def _commit(self, draft: Draft) -> Problem | None:
        rooms = draft.as_committed()
        try:
            self._matches.commit(draft.writes(), partial(self._foretell, rooms))
        except RoomFault as fault:
            return fault
        except Exception as error:
            failure = error if isinstance(error, Problem) else _unexpected(error)
            if self.trouble is None:
                _log.error("%s", failure.reason)
            self.trouble = failure.reason
            return failure
        self.rooms, self.trouble = rooms, None
        self.lessons = draft.lessons_as_committed()
        return None


def _attempt(draft: Draft, job: Callable[[Draft], Any]) -> tuple[Any, Exception | None, bool]:
    """The job's value or error, and whether it gave a value that depends on the commit."""
    try:
        with draft.all_or_nothing():
            value = job(draft)
    except (Refused, Problem) as error:
        return None, error, False
    except Exception as error:
        return None, _unexpected(error), False
    return value, None, job is not heartbeat


def heartbeat(_: Draft) -> None:
    """A job that shows the engine is alive, even while the disk is not."""


def _unexpected(error: Exception) -> Unavailable:
    _log.error("The engine met a fault.", exc_info=error)
    return Unavailable(text("Something went wrong at the table. Nothing was changed."))


def _save_timers(draft: Draft) -> None:
    for code, lesson in list(draft.lessons.items()):
        if next_tick(lesson, rate=1) is not None:
            draft.lessons[code] = lesson.wound_on(draft.now)
    for code, room in list(draft.rooms.items()):
        if (wound := draft.room(code)).progress != room.progress:
            draft.rooms[code] = wound
