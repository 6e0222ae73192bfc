"""The data folder, which only its owner can read."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

from controller.contract import text
from controller.store.database import Database
from controller.store.decks import Decks
from controller.store.errors import CannotSave
from controller.store.lessons import StoredLessons
from controller.store.matches import Matches
from controller.store.names import StoredNames
from controller.store.personal import PersonalData
from controller.store.reports import Reports
from controller.store.reserve import Reserve
from controller.store.staff import StaffTokens
from controller.store.tags import Tags
from controller.store.values import Values

DATABASE_NAME = "cybertable.db"
LOG_NAME = "cybertable.log"


class Store:
    """Opens the folder, making and migrating whatever is needed. Commands may share it."""

    def __init__(self, folder: Path, *, in_memory: bool = False, disposable: bool = False) -> None:
        self.folder = folder
        prepare_folder(folder)
        self.database = Database(folder / DATABASE_NAME, in_memory=in_memory, disposable=disposable)
        self.reserve = Reserve(self.database.path)
        self.personal = PersonalData(self.database)
        self.values = Values(self.database)
        self.staff = StaffTokens(self.database)
        self.decks = Decks(self.database)
        self.tags = Tags(self.database)
        self.matches = Matches(self.database)
        self.lessons = StoredLessons(self.database)
        self.reports = Reports(self.database)
        self.names = StoredNames(self.database)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_even_if_full(folder: Path, opening: Callable[[Path], Store] = Store) -> Store:
    """On a full disk it draws on the reserve. Failing that, the store can only be read."""
    with suppress(CannotSave):
        return opening(folder)
    Reserve(folder / DATABASE_NAME).give_a_little()
    with suppress(CannotSave):
        return opening(folder)
    return Store(folder, in_memory=True)


def prepare_folder(folder: Path) -> None:
    database = folder / DATABASE_NAME
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not database.exists():
            # A folder that holds other things is not ours to lock others out of.
            if not any(folder.iterdir()):
                folder.chmod(0o700)
            database.touch(mode=0o600)
            hand_to_owner(database)
    except OSError as error:
        raise CannotSave(
            text(
                "The data folder {folder} cannot be used: {cause}.",
                folder=str(folder),
                cause=error.strerror or str(error),
            )
        ) from error


def hand_to_owner(path: Path) -> None:
    """A file that root makes in a service's folder must stay usable by that service.

    It gets the owner's own group. The folder's may be root, which Mosquitto objects to.
    """
    if sys.platform != "win32" and os.geteuid() == 0:
        import pwd

        parent = path.parent.stat()
        try:
            group = pwd.getpwuid(parent.st_uid).pw_gid
        except KeyError:
            group = parent.st_gid
        os.chown(path, parent.st_uid, group, follow_symlinks=False)
