"""The SQLite file: durable commits, reads that never wait for one, and migrations."""

import secrets
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from controller.store import schema
from controller.store.errors import FULL, CannotSave, DamagedData, NewerData, explained

_BUSY_SECONDS = 5
# A move changes a few bytes on each of about eight pages, and each is written whole.
_PAGE_BYTES = 1024
_DURABLE = ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON")
_DISPOSABLE = ("journal_mode=MEMORY", "synchronous=OFF")


class Database:
    """Safe on any thread, and beside other processes.

    With `in_memory`, it is a copy of the file that can only be read, for a disk too full to open
    the file. A `disposable` one is about to be thrown away, so it is not protected from a crash.
    """

    def __init__(self, path: Path, *, in_memory: bool = False, disposable: bool = False) -> None:
        self.path = path
        self.in_memory = False
        self.today: Callable[[], float] = time.time
        """Gives the value of the SQL function `today()`, which dates personal data."""
        self._address = (
            f"file:/{secrets.token_hex(8)}?vfs=memdb" if in_memory else path.resolve().as_uri()
        )
        self._write_lock = threading.Lock()
        self._read_lock = threading.Lock()
        self._writing_thread: int | None = None
        self._unnoticed = 0
        self._writer = self._connect()
        try:
            self._writer.create_function("today", 0, lambda: self.today())
            if in_memory:
                self._load()
            self._migrate(disposable=disposable or in_memory)
            self._reader = self._connect()
        except BaseException:
            self._writer.close()
            raise
        self.in_memory = in_memory

    def rows(self, query: str, *values: object) -> list[Any]:
        """Committed rows or, inside this thread's transaction, the rows as it has left them."""
        if self._writing_thread == threading.get_ident():
            return self._writer.execute(query, values).fetchall()
        with self._read_lock, explaining_sqlite():
            return self._reader.execute(query, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk when the block ends. An inner block joins the outer."""
        if self._writing_thread == threading.get_ident():
            yield self._writer
            return
        if self.in_memory:
            raise CannotSave(FULL)
        with self._write_lock, explaining_sqlite():
            self._writer.execute("BEGIN IMMEDIATE")
            self._writing_thread = threading.get_ident()
            try:
                yield self._writer
                self._writer.commit()
            except BaseException:
                self._writer.rollback()
                raise
            finally:
                self._writing_thread = None

    def write(self, statement: str, *values: object) -> int:
        """One statement as a transaction. Gives the number of rows changed."""
        with self.transaction() as connection:
            return connection.execute(statement, values).rowcount

    def outside_changes(self) -> int:
        """Returns a number that changes whenever another process commits."""
        with self._write_lock, explaining_sqlite():
            return int(self._writer.execute("PRAGMA data_version").fetchone()[0])

    def any_changes(self) -> int:
        """Returns a number that changes with every commit, and never waits for one."""
        return int(self.value("PRAGMA data_version"))

    def own_changes(self) -> int:
        return self._writer.total_changes - self._unnoticed

    @contextmanager
    def unnoticed(self) -> Iterator[None]:
        """A transaction that `own_changes` does not count, since it is not worth a backup."""
        with self.transaction():
            before = self._writer.total_changes
            yield
            self._unnoticed += self._writer.total_changes - before

    def check(self) -> None:
        """Reads every page, without holding up other reads. Raises `DamagedData`."""
        with explaining_sqlite(), closing(self._connect()) as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise DamagedData

    def copy_to(self, path: Path, *, disposable: bool = False) -> None:
        """A consistent copy with no trace of deleted rows, taken without holding up commits.

        A `disposable` one is not forced to the disk, where a commit would queue behind it.
        """
        path.unlink(missing_ok=True)
        path.touch(mode=0o600)
        with explaining_sqlite(), closing(self._connect()) as source:
            source.execute(f"PRAGMA synchronous={'OFF' if disposable else 'FULL'}")
            source.execute("VACUUM INTO ?", (path.resolve().as_uri(),))

    def as_bytes(self) -> bytes:
        """The same as `copy_to`, but it writes nothing to any disk."""
        address = f"file:/{secrets.token_hex(8)}?vfs=memdb"
        with (
            explaining_sqlite(),
            closing(self._connect()) as source,
            closing(sqlite3.connect(address, uri=True)) as copy,
        ):
            source.execute("VACUUM INTO ?", (address,))
            return copy.serialize()

    def checkpoint(self) -> None:
        """Moves the write-ahead log into the file without holding up commits, to keep it short."""
        with explaining_sqlite(), closing(self._connect()) as connection:
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def empty_log(self) -> bool:
        """Empties the write-ahead log. Gives False at once if another process is reading it."""
        self.checkpoint()
        with self._write_lock, self._read_lock, explaining_sqlite():
            self._writer.execute("PRAGMA busy_timeout=0")
            try:
                return not self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
            finally:
                self._writer.execute(f"PRAGMA busy_timeout={_BUSY_SECONDS * 1000}")

    def scrub(self) -> bool:
        """Rewrites the file, which holds up commits, and says whether every trace has gone.

        Deleted rows are zeroed at once, but SQLite may have left stray copies when it moved them.
        """
        if self.in_memory:
            return False
        with self._write_lock, explaining_sqlite():
            self._writer.execute("VACUUM")
        return self.empty_log()

    def close(self) -> None:
        with self._read_lock, self._write_lock:
            self._reader.close()
            self._writer.close()

    def _connect(self, patience: float = _BUSY_SECONDS) -> sqlite3.Connection:
        with explaining_sqlite():
            return sqlite3.connect(
                self._address, patience, isolation_level=None, check_same_thread=False, uri=True
            )

    def _load(self) -> None:
        if self.path.exists() and self.path.stat().st_size:
            with explaining_sqlite(), closing(sqlite3.connect(self.path, uri=True)) as source:
                # In this mode SQLite needs no index file, for which the disk has no room.
                source.execute("PRAGMA locking_mode=EXCLUSIVE")
                source.execute("VACUUM INTO ?", (self._address,))

    def _migrate(self, *, disposable: bool) -> None:
        with explaining_sqlite():
            version = self._version()
            if not disposable:
                self._use_small_pages()
            for pragma in _DISPOSABLE if disposable else _DURABLE:
                self._writer.execute(f"PRAGMA {pragma}")
            if version == len(schema.MIGRATIONS):
                return
        if version and not disposable:
            copy = self.path.with_suffix(f".version-{version}.db")
            try:
                self.copy_to(copy)
            except CannotSave:
                copy.unlink(missing_ok=True)
                raise
        with self.transaction() as connection:
            # Asked again under the write lock: another process may have got here first.
            _take_steps(connection, schema.MIGRATIONS[self._version() :])

    def _use_small_pages(self) -> None:
        """A file with other pages is rewritten. If it is in use or the disk is full, it stays."""
        if self._writer.execute("PRAGMA page_size").fetchone() != (_PAGE_BYTES,):
            with suppress(sqlite3.OperationalError):
                self._writer.executescript(
                    f"PRAGMA journal_mode=DELETE; PRAGMA page_size={_PAGE_BYTES}; VACUUM"
                )

    def _version(self) -> int:
        owner, version, tables = self._writer.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and owner != schema.APPLICATION_ID:
            raise DamagedData
        if version > len(schema.MIGRATIONS):
            raise NewerData
        return int(version)


def check_untouched(path: Path) -> None:
    """Raises `DamagedData`. The file is opened read-only, so nothing can make things worse."""
    if path.exists() and path.stat().st_size:
        address = f"{path.resolve().as_uri()}?mode=ro"
        with explaining_sqlite(), closing(sqlite3.connect(address, uri=True)) as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise DamagedData


def _take_steps(connection: sqlite3.Connection, steps: Sequence[Sequence[str]]) -> None:
    for step in steps:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id={schema.APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version={len(schema.MIGRATIONS)}")


@contextmanager
def explaining_sqlite() -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise  # These are bugs, not the disk's doing.
    except sqlite3.Error as error:
        raise explained(error) from error
