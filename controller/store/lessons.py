"""Stores lessons as rows. `controller.rooms.lesson` encodes and decodes their contents."""

from typing import Literal, NamedTuple

from controller.store.database import Database

DATE_LAG_SECONDS = 60
"""A new date costs a page, so a lesson or a room in play is dated only this often."""

State = Literal["open", "idle", "closed"]
"""An idle lesson was left open and unused. It is not opened at a start, but can be resumed."""


class AddLesson(NamedTuple):
    lesson: str
    questions: bytes


class SaveLesson(NamedTuple):
    """`elapsed` is what the lesson's own clock reads."""

    record: bytes
    state: State
    elapsed: float
    lesson: str


class SaveLessonClock(NamedTuple):
    elapsed: float
    lesson: str


class PutAwayLesson(NamedTuple):
    lesson: str


class AddLessonMove(NamedTuple):
    lesson: str
    entry: bytes


class SaveLessonMatch(NamedTuple):
    lesson: str
    match: str
    record: bytes


class NoteNameTaken(NamedTuple):
    """The hash is kept beside those of revoked tokens, which a restore carries over."""

    note: str


class DropLesson(NamedTuple):
    lesson: str


LessonWrite = (
    AddLesson
    | SaveLesson
    | SaveLessonClock
    | PutAwayLesson
    | AddLessonMove
    | SaveLessonMatch
    | NoteNameTaken
    | DropLesson
)

STATEMENTS: dict[type, tuple[str, ...]] = {
    AddLesson: ("INSERT OR IGNORE INTO lessons VALUES (?, 'open', NULL, 0, x'', ?)",),
    SaveLesson: (
        "UPDATE lessons SET record = ?, state = ?, used_at = today(), elapsed = ? WHERE id = ?",
    ),
    SaveLessonClock: ("UPDATE lessons SET elapsed = ? WHERE id = ?",),
    PutAwayLesson: ("UPDATE lessons SET state = 'idle' WHERE id = ?",),
    AddLessonMove: (
        "INSERT INTO lesson_moves VALUES (?, ?)",
        "UPDATE lessons SET used_at = today() "
        f"WHERE id = ?1 AND length(?2) AND used_at < today() - {DATE_LAG_SECONDS}",
    ),
    SaveLessonMatch: (
        "INSERT INTO lesson_matches VALUES (?, ?, ?) "
        "ON CONFLICT (lesson, match) DO UPDATE SET record = excluded.record",
    ),
    NoteNameTaken: ("INSERT OR IGNORE INTO revoked VALUES (?)",),
    DropLesson: (
        "DELETE FROM lessons WHERE id = ?",
        "DELETE FROM lesson_moves WHERE lesson = ?",
        "DELETE FROM lesson_matches WHERE lesson = ?",
    ),
}
DROP_LESSON = STATEMENTS[DropLesson]


class SavedLesson(NamedTuple):
    """`moves` and `matches` are oldest first."""

    used_at: float
    elapsed: float
    record: bytes
    questions: bytes
    moves: list[bytes]
    matches: list[bytes]


class StoredLessons:
    def __init__(self, database: Database) -> None:
        self._database = database

    def ids(self, state: State | None = None) -> list[str]:
        """Oldest first."""
        query = "SELECT id FROM lessons WHERE state = coalesce(?, state) ORDER BY rowid"
        return [id for (id,) in self._database.rows(query, state)]

    def used_since(self, date: float) -> set[str]:
        rows = self._database.rows("SELECT id FROM lessons WHERE used_at >= ?", date)
        return {id for (id,) in rows}

    def has_code(self, code: str) -> bool:
        """Whether a lesson that is open or idle has this code."""
        query = """SELECT 1 FROM lessons
            WHERE state != 'closed' AND instr(CAST(record AS TEXT), '"code":"' || ? || '"')"""
        return bool(self._database.value(query, code))

    def get(self, id: str) -> SavedLesson | None:
        query = "SELECT used_at, elapsed, record, questions FROM lessons WHERE id = ?"
        for used_at, elapsed, record, questions in self._database.rows(query, id):
            moves = self._column("SELECT entry FROM lesson_moves", id)
            matches = self._column("SELECT record FROM lesson_matches", id)
            return SavedLesson(used_at, elapsed, record, questions, moves, matches)
        return None

    def record(self, id: str) -> bytes | None:
        found: bytes | None = self._database.value("SELECT record FROM lessons WHERE id = ?", id)
        return found

    def match(self, lesson: str, match: str) -> bytes | None:
        query = "SELECT record FROM lesson_matches WHERE lesson = ? AND match = ?"
        found: bytes | None = self._database.value(query, lesson, match)
        return found

    def with_answers_alone(self, limit: int, skipping: int) -> list[bytes]:
        """The records of the lessons that have an answer and no match's report, newest first."""
        query = """SELECT record FROM lessons
            WHERE NOT EXISTS (SELECT 1 FROM reports WHERE lesson = lessons.id)
            AND EXISTS (SELECT 1 FROM lesson_moves WHERE lesson = lessons.id
                AND json_extract(CAST(entry AS TEXT), '$[3][2]') IN ('before', 'after'))
            ORDER BY rowid DESC LIMIT ? OFFSET ?"""
        return [record for (record,) in self._database.rows(query, limit, skipping)]

    def close_idle(self, id: str) -> None:
        query = "UPDATE lessons SET state = 'closed' WHERE id = ? AND state = 'idle'"
        self._database.write(query, id)

    def _column(self, select: str, lesson: str) -> list[bytes]:
        rows = self._database.rows(f"{select} WHERE lesson = ? ORDER BY rowid", lesson)
        return [value for (value,) in rows]
