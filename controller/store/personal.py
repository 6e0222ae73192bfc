"""The rows that hold a nickname or an answer, and how each kind of them is deleted.

A kind has a table with a key and a `used_at` date, which its statements set to `today()`. Listing
it in `KINDS` is all that it takes to have it erased, from the database and from every copy.
"""

import sqlite3
from collections.abc import Collection, Mapping
from typing import NamedTuple

from controller.contract import Frozen
from controller.store.database import Database
from controller.store.lessons import DROP_LESSON
from controller.store.matches import DROP_MATCH

Keys = Mapping[str, Collection[str]]
"""Keys by the name of their table."""

UNFINISHED_ERASURES = "erasures"
"""The name of the stored value that lists the erasures which have yet to reach every copy."""
_ROWS_A_COMMIT = 25
_IS_GROUP_OF_LESSON = """iif(json_valid(CAST(roster AS TEXT)),
    json_extract(CAST(roster AS TEXT), '$.lesson') = ?
    AND json_extract(CAST(roster AS TEXT), '$.lesson_code') != '', 0)"""


class Kind(NamedTuple):
    """Each of `deletes` takes one key."""

    table: str
    key: str
    deletes: tuple[str, ...]


_REPORT = ("DELETE FROM reports WHERE match = ?", "DELETE FROM lesson_matches WHERE match = ?")
KINDS = (
    Kind("rooms", "match", (*DROP_MATCH, "DELETE FROM rooms WHERE match = ?")),
    Kind("reports", "match", _REPORT),
    Kind("lessons", "id", DROP_LESSON),
)


class Erasure(Frozen, frozen=True):
    """Takes whatever was last used `before` a date or is `named`, but nothing that is `spared`."""

    before: float = -1.0
    named: dict[str, frozenset[str]] = {}
    spared: dict[str, frozenset[str]] = {}


class Dates(Frozen, frozen=True):
    """When the oldest and the newest personal data were last used, in Unix time."""

    oldest: float
    newest: float


class PersonalData:
    def __init__(self, database: Database) -> None:
        self._database = database

    def dates(self) -> Dates | None:
        found = [
            date
            for kind in KINDS
            for end in ("min", "max")
            if (date := self._database.value(f"SELECT {end}(used_at) FROM {kind.table}"))
            is not None
        ]
        return Dates(min(found), max(found)) if found else None

    def date_undated(self, date: float) -> None:
        """Rooms that the first release stored have no date."""
        self._redate("used_at IS NULL", date)

    def date_no_later_than(self, date: float) -> bool:
        """Mends the dates that a wrong clock put in the future, and says if there were any."""
        return self._redate("used_at > ?1 + 86400", date)

    def _redate(self, wrong: str, date: float) -> bool:
        query = "SELECT ?1 FROM {} WHERE {} LIMIT 1"
        tables = [k.table for k in KINDS if self._database.rows(query.format(k.table, wrong), date)]
        for table in tables:
            self._database.write(f"UPDATE {table} SET used_at = ?1 WHERE {wrong}", date)
        return bool(tables)

    def taken_by(self, erasure: Erasure) -> dict[str, set[str]]:
        """The keys that are here and that the erasure would take. It is empty if there are none."""
        taken = {}
        for table, key, _ in KINDS:
            query = f"SELECT {key} FROM {table} WHERE "
            rows = self._database.rows(query + "used_at < ?", erasure.before)
            for name in erasure.named.get(table, ()):
                rows += self._database.rows(query + f"{key} = ?", name)
            for lesson in erasure.named.get("lessons", ()) if table == "rooms" else ():
                rows += self._database.rows(query + _IS_GROUP_OF_LESSON, lesson)
            if keys := {row[0] for row in rows} - erasure.spared.get(table, frozenset()):
                taken[table] = keys
        return taken

    def delete(self, keys: Keys) -> None:
        """Deletes in small commits, so that no move waits long and the disk needs little room."""
        for kind in KINDS:
            listed = list(keys.get(kind.table, ()))
            for start in range(0, len(listed), _ROWS_A_COMMIT):
                with self._database.transaction() as connection:
                    delete_from(connection, {kind.table: listed[start : start + _ROWS_A_COMMIT]})
                self._database.checkpoint()


def delete_from(connection: sqlite3.Connection, keys: Keys) -> None:
    """Also works on a database of an older version, which may lack some of the tables."""
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    for kind in KINDS:
        for statement in kind.deletes:
            if tables & set(statement.split()[1:3]):
                connection.executemany(statement, [(key,) for key in keys.get(kind.table, ())])
