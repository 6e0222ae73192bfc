"""Small named values: settings, password hashes and keys."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from controller.store.database import Database


class Values:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str) -> Any:
        """Plain JSON values, or None if nothing has this name."""
        stored = self._database.value("SELECT value FROM settings WHERE name = ?", name)
        return None if stored is None else msgspec.json.decode(stored)

    def all(self) -> dict[str, Any]:
        rows = self._database.rows("SELECT name, value FROM settings")
        return {name: msgspec.json.decode(value) for name, value in rows}

    def put(self, values: Mapping[str, object]) -> None:
        with self._database.transaction() as connection:
            connection.executemany(
                "INSERT OR REPLACE INTO settings VALUES (?, ?)",
                [(name, msgspec.json.encode(value)) for name, value in values.items()],
            )

    def update(self, name: str, change: Callable[[Any], object]) -> None:
        """Reads, changes and writes one value in one transaction."""
        with self._database.transaction():
            self.put({name: change(self.get(name))})

    def delete(self, name: str) -> None:
        self._database.write("DELETE FROM settings WHERE name = ?", name)
