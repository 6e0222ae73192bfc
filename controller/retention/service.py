"""Erases nicknames and answers when they are due, or when staff ask."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

import msgspec

from controller.backups.folder import BackupFolder
from controller.contract import Text, text
from controller.problems import Problem
from controller.retention.copies import Copies, Order
from controller.retention.dates import TrustedDate
from controller.retention.idle_rooms import IdleRooms
from controller.rooms.draft import Draft
from controller.rooms.room import Room
from controller.rooms.service import Rooms
from controller.setup.calendar import DAY, Calendar
from controller.setup.settings import SettingsStore
from controller.store.errors import CannotSave, explaining_files
from controller.store.folder import Store
from controller.store.lessons import DATE_LAG_SECONDS
from controller.store.personal import UNFINISHED_ERASURES, Erasure
from controller.store.reserve import SPARE_BYTES, free_bytes

_END_OF_TIME = 1e12
_QUICK_REWRITE_BYTES = 2**20
_log = logging.getLogger(__name__)


class Retention:
    """An erasure that a power cut interrupts is finished by the next `tend`."""

    def __init__(
        self,
        store: Store,
        rooms: Rooms,
        idle_rooms: IdleRooms,
        backups: BackupFolder,
        settings: SettingsStore,
        calendar: Calendar,
    ) -> None:
        self.date = TrustedDate(store, calendar.now)
        store.database.today = self.date.for_stamping
        self._store = store
        self._rooms = rooms
        self._idle_rooms = idle_rooms
        self._backups = backups
        self._settings = settings
        self._copies = Copies(store.folder, backups, calendar)
        self._scrubbed_at: float | None = None
        """None while the database's files may hold traces of something that was erased."""
        self._failure = ""

    def warning(self) -> Text | None:
        """For the teacher's page."""
        if (days := self.date.leap_days) is None:
            return None
        return text(
            "The date has leapt {n} days. In case it is wrong, erasing waits until the next start.",
            n=days,
        )

    def start(self) -> None:
        """Puts idle rooms away at start-up, so that a new class is not shown an old room."""
        with self._logging_failure():
            self._look()

    def tend(self) -> None:
        """Erases whatever is due. It costs a few small reads when nothing is."""
        if self._store.database.in_memory:
            return
        with self._logging_failure(), self._backups.lock:
            with suppress(CannotSave):
                self._look()
            self._erase(None)
            self._store.reserve.fill()

    def trust_date(self) -> None:
        with self._backups.lock:
            self.date.look(trusting=True)
        self.tend()

    def erase_all(self) -> None:
        """Spares only the matches that are being played, with the rest of their class."""
        rooms = [views.room for views in self._rooms.world.rooms.values()]
        playing = [room for room in rooms if self._is_played(room)]
        classes = {room.roster.lesson_code or room.code for room in playing}
        spared = [r for r in rooms if (r.roster.lesson_code or r.code) in classes and not r.result]
        self._erase(Erasure(_END_OF_TIME, spared=_keys_of(spared)))

    def erase_matches(self, matches: Collection[str], lesson: str | None = None) -> None:
        """Erases their reports and any room that shows one, and the lesson if one is named."""
        named = {"reports": frozenset(matches), "rooms": frozenset(matches)}
        self._erase(Erasure(named=named | ({"lessons": frozenset([lesson])} if lesson else {})))

    def discard_room(self, code: str) -> None:
        """Erases an idle room or class. Its finished matches' reports and its answers stay."""
        idle = self._idle_rooms.get(code)
        named = {"rooms": idle.matches}
        if idle.lesson and idle.has_answers:
            self._store.lessons.close_idle(idle.lesson)
        elif idle.lesson:
            named["lessons"] = frozenset([idle.lesson])
        self._erase(Erasure(named=named))

    def _look(self) -> None:
        self.date.look()
        today = self.date.for_stamping()
        self._store.personal.date_undated(today)
        self._store.personal.date_no_later_than(today)
        self._idle_rooms.put_away(today)

    @explaining_files()
    def _erase(self, asked: Erasure | None) -> None:
        """Does what is asked, what is due, and whatever an earlier call left unfinished."""
        with self._backups.lock:
            with suppress(CannotSave):
                self._erase_everywhere(asked)
                if not asked or free_bytes(self._store.folder) >= SPARE_BYTES:
                    return
            with self._store.reserve.lent():
                self._store.database.empty_log()
                self._erase_everywhere(asked)

    @explaining_files()
    def _erase_everywhere(self, asked: Erasure | None) -> None:
        values = self._store.values
        orders = msgspec.convert(values.get(UNFINISHED_ERASURES) or [], list[Order])
        expired, today = self._expired(), self.date.for_stamping()
        if asked:
            orders.append(Order(asked, self._backups.last_number()))
            values.put({UNFINISHED_ERASURES: orders})
            self._erase_from_database(asked)
        self._erase_from_database(expired)
        self._copies.clean(Erasure(expired.before), orders, today)
        if orders:
            values.delete(UNFINISHED_ERASURES)
        self._scrub_if_due(today)

    def _expired(self) -> Erasure:
        rooms = [views.room for views in self._rooms.world.rooms.values()]
        in_use = self._idle_rooms.in_use(rooms)
        spared = _keys_of([r for r in rooms if r.config.id in in_use and not r.result])
        spared["lessons"] |= self._idle_rooms.lessons_in_use(self._rooms.world.lessons.values())
        kept_for = self._settings.current.retention_days * DAY + DATE_LAG_SECONDS
        return Erasure(self.date.for_erasing() - kept_for, spared=spared)

    def _erase_from_database(self, erasure: Erasure) -> None:
        keys = self._store.personal.taken_by(erasure)
        if not keys:
            return

        def drop_rooms(draft: Draft) -> None:
            lessons = [x for x in draft.lessons.values() if x.record.id in keys.get("lessons", ())]
            codes = {lesson.code for lesson in lessons}
            for lesson in lessons:
                draft.put_away_lesson(lesson)
            for room in list(draft.rooms.values()):
                if room.config.id in keys.get("rooms", ()) or room.roster.lesson_code in codes:
                    draft.close(room)

        self._scrubbed_at = None
        if "rooms" in keys or "lessons" in keys:
            self._rooms.run(drop_rooms)
        self._store.personal.delete(keys)
        self._store.database.empty_log()

    def _scrub_if_due(self, today: float) -> None:
        """Rewrites the database after an erasure, and daily for the rooms that closed.

        A large database is rewritten only while nobody is playing.
        """
        if self._scrubbed_at is not None and abs(today - self._scrubbed_at) < DAY:
            return
        database = self._store.database
        rooms = (views.room for views in self._rooms.world.rooms.values())
        is_quick = database.path.stat().st_size <= _QUICK_REWRITE_BYTES
        if (is_quick or not any(map(self._is_played, rooms))) and database.scrub():
            self._scrubbed_at = today

    def _is_played(self, room: Room) -> bool:
        if not room.in_progress:
            return False
        return not room.paused or self._idle_rooms.changed_lately(room)

    @contextmanager
    def _logging_failure(self) -> Iterator[None]:
        """The next round tries again, so the same failure is logged only once."""
        try:
            yield
            self._failure = ""
        except Problem as problem:
            if self._failure != str(problem):
                _log.error("Erasing old data failed: %s", problem)
            self._failure = str(problem)


def _keys_of(rooms: Collection[Room]) -> dict[str, frozenset[str]]:
    return {
        "rooms": frozenset(room.config.id for room in rooms),
        "lessons": frozenset(room.roster.lesson for room in rooms),
    }
