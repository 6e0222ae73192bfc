"""Stores rooms and matches in progress. `controller.rooms.saving` encodes and decodes them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from controller.store import lessons
from controller.store.database import Database
from controller.store.tags import free_unused_tags


class SaveRoom(NamedTuple):
    code: str
    roster: bytes
    match: str


class DropRoom(NamedTuple):
    code: str


class PutAwayRoom(NamedTuple):
    """It stays in the store, but is not opened at a start. Saving it brings it back."""

    code: str


class SaveConfig(NamedTuple):
    match: str
    config: bytes
    deck: str | None = None
    cards: bytes | None = None


class SaveState(NamedTuple):
    match: str
    game: str
    version: int
    progress: bytes
    state: bytes | None


class AddMove(NamedTuple):
    match: str
    number: int
    caller: str
    id: str | None
    move: bytes


class AddEvent(NamedTuple):
    match: str
    number: int
    event: bytes


class UndoEvents(NamedTuple):
    match: str
    after: int


class AddCheckpoint(NamedTuple):
    match: str
    number: int
    version: int
    marks: bytes
    state: bytes


class DropCheckpoint(NamedTuple):
    match: str
    number: int


class SaveReport(NamedTuple):
    match: str
    report: bytes


class RenameInReports(NamedTuple):
    """Changes a name in one room's reports, or with no `code` in all of a lesson's.

    If `numbered`, `{n}` in `new` stands for the seat's number.
    """

    lesson: str
    code: str
    old: str
    new: str
    numbered: bool = False


class DropReport(NamedTuple):
    match: str


class DropMatch(NamedTuple):
    """Deletes everything of a match but its report."""

    match: str


Write = (
    SaveRoom | DropRoom | PutAwayRoom
    | SaveConfig | SaveState | AddMove | AddEvent | UndoEvents
    | AddCheckpoint | DropCheckpoint | SaveReport | RenameInReports | DropReport | DropMatch
    | lessons.LessonWrite
)  # fmt: skip

_STATEMENTS: dict[type, tuple[str, ...]] = {
    **lessons.STATEMENTS,
    # A room is not used by merely losing its table to another.
    SaveRoom: (
        """INSERT INTO rooms (code, roster, match, used_at) VALUES (?1, ?2, ?3, today())
        ON CONFLICT (code) DO UPDATE SET roster = ?2, match = ?3, idle = 0, used_at = iif(
            NOT idle AND match = ?3 AND json_remove(CAST(roster AS TEXT), '$.stations')
                = json_remove(CAST(?2 AS TEXT), '$.stations'),
            used_at, today())""",
    ),
    PutAwayRoom: ("UPDATE rooms SET idle = 1 WHERE code = ?",),
    DropRoom: ("DELETE FROM rooms WHERE code = ?",),
    SaveConfig: ("INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?)",),
    SaveState: (
        "INSERT INTO states VALUES (?, ?, ?, ?, ?) ON CONFLICT (match) DO UPDATE SET "
        "version = excluded.version, clockwork = excluded.clockwork, state = excluded.state",
    ),
    AddMove: ("INSERT OR REPLACE INTO moves VALUES (?, ?, ?, ?, ?)",),
    AddEvent: ("INSERT OR REPLACE INTO events VALUES (?, ?, ?, 0)",),
    UndoEvents: ("UPDATE events SET undone = 1 WHERE match = ? AND number > ?",),
    AddCheckpoint: ("INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?)",),
    DropCheckpoint: ("DELETE FROM checkpoints WHERE match = ? AND number = ?",),
    # Closing an old room must not restart the days for which its nicknames are kept.
    SaveReport: (
        """INSERT OR REPLACE INTO reports (match, report, used_at) VALUES (?1, ?2, coalesce(
            (SELECT used_at FROM rooms WHERE match = ?1 AND used_at < today() - 86400), today()
        ))""",
    ),
    RenameInReports: (
        """UPDATE reports SET report = CAST(json_set(CAST(report AS TEXT), '$.names', json((
            SELECT json_group_array(
                iif(value != ?3, value, iif(?5, replace(?4, '{n}', key + 1), ?4))
            ) FROM json_each(CAST(report AS TEXT), '$.names')
        ))) AS BLOB) WHERE lesson = ?1 AND ?2 IN (code, '')""",
    ),
    DropReport: ("DELETE FROM reports WHERE match = ?",),
    DropMatch: (
        "DELETE FROM matches WHERE id = ?",
        "DELETE FROM states WHERE match = ?",
        "DELETE FROM moves WHERE match = ?",
        "DELETE FROM events WHERE match = ?",
        "DELETE FROM checkpoints WHERE match = ?",
    ),
}
DROP_MATCH = _STATEMENTS[DropMatch]
_MOVED_IN = (
    """UPDATE reports SET used_at = today()
        WHERE match = ?1 AND EXISTS (SELECT 1 FROM rooms WHERE match = ?1)""",
    f"""UPDATE rooms SET used_at = today() WHERE match = ?
        AND (used_at IS NULL OR abs(today() - used_at) >= {lessons.DATE_LAG_SECONDS})""",
)
_DECK_OF_MATCH = "SELECT deck FROM matches WHERE id = ? AND deck IS NOT NULL"


class SavedRoom(NamedTuple):
    code: str
    roster: bytes
    config: bytes
    game: str
    version: int
    progress: bytes
    state: bytes | None
    deck: str | None
    cards: bytes | None


class IdleRow(NamedTuple):
    match: str
    roster: bytes
    game: str
    used_at: float


class Matches:
    def __init__(self, database: Database) -> None:
        self._database = database

    def commit(self, writes: Iterable[Write], syncing: Callable[[], object] = lambda: None) -> None:
        """One transaction, on the disk when this returns. `syncing` is called before that wait."""
        with self._database.transaction() as connection:
            moved_in = set()
            for write in writes:
                if isinstance(write, AddMove):
                    moved_in.add((write.match,))
                dropped = isinstance(write, DropMatch)
                decks = connection.execute(_DECK_OF_MATCH, write).fetchall() if dropped else []
                for statement in _STATEMENTS[type(write)]:
                    connection.execute(statement, write)
                for (deck,) in decks:
                    free_unused_tags(connection, deck)
            for statement in _MOVED_IN:
                connection.executemany(statement, moved_in)
            syncing()

    def has_room(self, code: str) -> bool:
        """Also true of a room that is idle, or that could not be opened."""
        return bool(self._database.value("SELECT 1 FROM rooms WHERE code = ?", code))

    def used_since(self, date: float) -> set[str]:
        rows = self._database.rows("SELECT match FROM rooms WHERE used_at >= ?", date)
        return {match for (match,) in rows}

    def idle_rooms(self) -> list[IdleRow]:
        """Newest first."""
        rows = self._database.rows(
            "SELECT match, roster, game, used_at FROM rooms JOIN states USING (match) "
            "WHERE idle ORDER BY used_at DESC"
        )
        return [IdleRow(*row) for row in rows]

    def rooms(self, idle: Iterable[str] | None = None) -> list[SavedRoom]:
        """The open rooms, or else the idle rooms that hold these matches."""
        query = (
            "SELECT code, roster, terms, game, version, clockwork, state, deck, cards FROM rooms "
            "JOIN matches ON matches.id = rooms.match JOIN states ON states.match = rooms.match "
        )
        if idle is None:
            rows = self._database.rows(query + "WHERE NOT idle")
        else:
            query += "WHERE idle AND matches.id = ?"
            rows = [row for match in idle for row in self._database.rows(query, match)]
        return [SavedRoom(*row) for row in rows]

    def accepted_move(self, match: str, caller: str, id: str) -> bytes | None:
        move: bytes | None = self._database.value(
            "SELECT move FROM moves WHERE match = ? AND id = ? AND caller = ?", match, id, caller
        )
        return move

    def events(self, match: str, *, with_undone: bool) -> list[AddEvent]:
        rows = self._database.rows(
            "SELECT match, number, event FROM events "
            "WHERE match = ? AND undone <= ? ORDER BY number",
            *(match, with_undone),
        )
        return [AddEvent(*row) for row in rows]

    def checkpoints(self, match: str) -> list[AddCheckpoint]:
        query = "SELECT * FROM checkpoints WHERE match = ? ORDER BY number"
        return [AddCheckpoint(*row) for row in self._database.rows(query, match)]
