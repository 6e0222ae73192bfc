"""What is kept of a match once it is over."""

from typing import NamedTuple

from controller.contract import Frozen, Report, Result, codec
from controller.store.database import Database


class FinishedMatch(Frozen, frozen=True):
    """`names` are in seat order. `finished_at` is Unix time, but a Pi's date may be off."""

    id: str
    game: str
    code: str
    lesson: str
    finished_at: float
    names: tuple[str, ...]
    result: Result
    report: Report
    bots: tuple[int, ...] = ()
    """The seats of bots that stood in for nobody."""


class ReportEntry(NamedTuple):
    """What the index knows of a report, without reading it."""

    id: str
    lesson: str
    finished_at: float


class Reports:
    """Every query goes by an index, and decodes only the reports that it gives."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, match: str) -> FinishedMatch | None:
        stored = self._database.value("SELECT report FROM reports WHERE match = ?", match)
        return None if stored is None else codec.load(stored, FinishedMatch)

    def count(self) -> int:
        return int(self._database.value("SELECT count(*) FROM reports"))

    def all(self, limit: int = -1, skipping: int = 0) -> list[FinishedMatch]:
        """Newest first."""
        query = "SELECT report FROM reports ORDER BY rowid DESC LIMIT ? OFFSET ?"
        rows = self._database.rows(query, limit, skipping)
        return [codec.load(stored, FinishedMatch) for (stored,) in rows]

    def of_lesson(self, lesson: str) -> list[ReportEntry]:
        """Oldest first."""
        query = "SELECT match, lesson, finished_at FROM reports WHERE lesson = ? ORDER BY rowid"
        return [ReportEntry(*row) for row in self._database.rows(query, lesson)]

    def latest_of_room(self, code: str) -> str | None:
        query = "SELECT match FROM reports WHERE code = ? ORDER BY rowid DESC LIMIT 1"
        match: str | None = self._database.value(query, code)
        return match
