"""A damaged database is set aside, never overwritten, and the table starts all the same."""

import logging
import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from controller.backups import archive
from controller.backups.folder import BackupFolder
from controller.backups.scratch import sweep
from controller.catalogue import Catalogue
from controller.contract import Frozen
from controller.setup.calendar import Calendar
from controller.store.database import check_untouched
from controller.store.errors import CannotSave, DamagedData, explaining_files
from controller.store.folder import DATABASE_NAME, Store, hand_to_owner, open_even_if_full

SET_ASIDE_FOLDER = "set-aside"
DAMAGE_NOTE = "damage"
_log = logging.getLogger(__name__)


class Damage(Frozen, frozen=True):
    """Where the damaged files went, and the number of the newest good backup, if there is one."""

    set_aside: str
    backup: int | None


def open_sound_store(data: Path, catalogue: Catalogue) -> Store:
    """Opens the store, or an empty one if the database is damaged. The caller holds the folder."""
    sweep(data)
    try:
        return open_even_if_full(data, _checked)
    except DamagedData:
        place = set_aside(data)
    _log.error("The database was damaged, and is now in %s. Restore a backup at /admin.", place)
    store = open_even_if_full(data)
    with suppress(CannotSave), explaining_files():
        backup = BackupFolder(data).newest_good(catalogue)
        if backup:
            # With the old passwords, the technician can sign in to restore it without a terminal.
            with archive.unpacked(backup.path, catalogue, data) as old:
                store.values.put(old.values.all())
                store.staff.copy_from(old.staff)
                if dates := old.personal.dates():
                    # The folder's date tells erasing how old its oldest nickname may be.
                    oldest = dates.oldest - Calendar(old.values).corrected(0)
                    os.utime(place, (oldest, oldest))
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


def _checked(data: Path) -> Store:
    path = data / DATABASE_NAME
    # A power cut can leave an empty file, which SQLite would take for a new database.
    if path.exists() and not path.stat().st_size and BackupFolder(data).backups():
        raise DamagedData
    check_untouched(path)
    return Store(data)
