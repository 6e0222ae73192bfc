"""The stored rows that hold nicknames, for changing one outside the engine."""

from controller.store.database import Database


class StoredNames:
    """Rewriting a row here does not count as using it, so it is erased no later."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def rosters(self) -> list[bytes]:
        return [roster for (roster,) in self._database.rows("SELECT roster FROM rooms")]

    def in_reports(self) -> list[tuple[str, str, str]]:
        """Each name, after the id of its lesson and the code of its room."""
        return self._database.rows(
            "SELECT DISTINCT lesson, code, value FROM reports, "
            "json_each(CAST(report AS TEXT), '$.names') WHERE lesson IS NOT NULL"
        )

    def put_roster(self, code: str, roster: bytes) -> None:
        self._database.write("UPDATE rooms SET roster = ? WHERE code = ?", roster, code)

    def put_lesson(self, id: str, record: bytes) -> None:
        self._database.write("UPDATE lessons SET record = ? WHERE id = ?", record, id)
