"""A damaged database is set aside, never overwritten, and the table starts all the same."""

import logging
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from controller.catalogue import Catalogue
from controller.contract import Frozen
from controller.keeping import archive
from controller.keeping.shelf import Shelf
from controller.store.database import check_untouched
from controller.store.errors import DamagedData
from controller.store.folder import DATABASE_NAME, Store, hand_to_owner

SET_ASIDE_FOLDER = "set-aside"
DAMAGE_NOTE = "damage"
_log = logging.getLogger(__name__)


class Damage(Frozen, frozen=True):
    """Where the damaged files went, and the number of the newest good backup, if there is one."""

    set_aside: str
    backup: int | None


def open_sound_store(data: Path, catalogue: Catalogue) -> Store:
    """For the daemon, which must hold the folder."""
    _sweep(data)
    try:
        return _checked(data)
    except DamagedData:
        place = set_aside(data)
    _log.error("The database was damaged, and is now in %s. Restore a backup at /admin.", place)
    store, backup = Store(data), Shelf(data).newest_good(catalogue)
    if backup:
        # With the old passwords, the technician can sign in to restore it without a terminal.
        with archive.unpacked(backup.path, catalogue, data) as old:
            store.values.put(old.values.all())
            store.staff.copy_from(old.staff)
    store.values.put({DAMAGE_NOTE: Damage(str(place), backup.number if backup else None)})
    return store


def set_aside(data: Path) -> Path:
    parent = data / SET_ASIDE_FOLDER
    place = next(path for n in count(1) if not (path := parent / str(n)).exists())
    for folder in (parent, place):
        folder.mkdir(mode=0o700, exist_ok=True)
        hand_to_owner(folder)
    for suffix in ("-wal", "-shm", ""):
        if (path := data / f"{DATABASE_NAME}{suffix}").exists():
            path.replace(place / path.name)
    return place


def _sweep(data: Path) -> None:
    """A power cut can leave half-made copies of the database, which no erasing would reach."""
    for path in (*data.glob(f"{archive.SCRATCH}*"), *data.glob(f"backups/{archive.SCRATCH}*")):
        with suppress(OSError):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def _checked(data: Path) -> Store:
    path = data / DATABASE_NAME
    # A power cut can leave an empty file, which SQLite would take for a new database.
    if path.exists() and not path.stat().st_size and Shelf(data).backups():
        raise DamagedData
    check_untouched(path)
    return Store(data)
