"""What can go wrong with the data folder."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from controller.contract import text
from controller.problems import Unavailable

FULL = text("The disk is full, so nothing was saved. Free some space.")
_READ_ONLY = text("The data folder is read-only, so nothing was saved.")


class NewerData(Unavailable):
    code = "newer_data"

    def __init__(self) -> None:
        super().__init__(
            text(
                "This data was saved by a newer cybertable, so it was left untouched. "
                "Upgrade cybertable to open it."
            )
        )


class DamagedData(Unavailable):
    code = "damaged_data"

    def __init__(self) -> None:
        super().__init__(text("The database is damaged, or is not cybertable's."))


class CannotSave(Unavailable):
    code = "cannot_save"


def explained(error: sqlite3.Error) -> Unavailable:
    """SQLite's error as its cause and cure."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return DamagedData()
    if code == sqlite3.SQLITE_FULL:
        return CannotSave(FULL)
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
        return CannotSave(_READ_ONLY)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return CannotSave(text("Another program is holding the database. Try again in a moment."))
    return _failed(str(error))


@contextmanager
def explaining_files() -> Iterator[None]:
    """Gives the data folder's other files the same words as the database."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise CannotSave(FULL) from error
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            raise CannotSave(_READ_ONLY) from error
        raise _failed(error.strerror or str(error)) from error


def _failed(cause: str) -> CannotSave:
    return CannotSave(
        text("The disk failed or is full, so nothing was saved ({cause}).", cause=cause)
    )
