"""Erasing from the copies of the database: backups, copies from before an upgrade, damaged ones.

A copy that can be read loses the erased rows and keeps all else. One that cannot be read cannot be
cleaned either, so it is deleted once anything that it may hold is due.
"""

import logging
import mmap
import os
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from controller.backups import archive
from controller.backups.damage import SET_ASIDE_FOLDER
from controller.backups.folder import BackupFolder
from controller.backups.scratch import scratch_folder, sweep
from controller.contract import Frozen
from controller.setup.calendar import DAY, Calendar
from controller.store.database import explaining_sqlite
from controller.store.errors import DamagedData, NewerData
from controller.store.folder import DATABASE_NAME, Store, hand_to_owner
from controller.store.personal import Dates, Erasure, Keys, delete_from

_log = logging.getLogger(__name__)


class Order(Frozen, frozen=True):
    """An erasure that staff asked for. It reaches the backups that there were at the time."""

    erasure: Erasure
    last_backup: int


class Copies:
    def __init__(self, data: Path, folder: BackupFolder, calendar: Calendar) -> None:
        self._data = data
        self._folder = folder
        self._calendar = calendar
        self._dates: dict[Path, Dates | None] = {}
        """For the copies that do not state their own dates, once they have been opened."""

    def clean(self, expired: Erasure, orders: Sequence[Order], today: float) -> None:
        """Opens only the copies that may hold something to erase, or a date after `today`."""
        sweep(self._data)
        asked = [order.erasure for order in orders]
        for place in self._data.glob(f"{SET_ASIDE_FOLDER}/*"):
            self._delete_if_due(place, [expired, *asked])
        for number, path in self._folder.files():
            reaching = [order.erasure for order in orders if number <= order.last_backup]
            self._clean(path, [expired, *reaching], today)
        for path in self._data.glob("*.version-*.db"):
            self._clean(path, [expired, *asked], today)

    def _clean(self, path: Path, erasures: list[Erasure], today: float) -> None:
        try:
            if len(erasures) > 1 or self._may_be_due(path, erasures[0], today):
                if path.suffix == archive.SUFFIX:
                    self._clean_backup(path, erasures, today)
                else:
                    self._clean_database(path, erasures, today)
        except (archive.BadBackup, DamagedData, NewerData):
            self._delete_if_due(path, erasures)

    def _may_be_due(self, path: Path, expired: Erasure, today: float) -> bool:
        manifest = archive.read_manifest(path) if path.suffix == archive.SUFFIX else None
        if manifest and manifest.dated:
            dates = manifest.dates
        elif path in self._dates:
            dates = self._dates[path]
        else:
            return True
        return dates is not None and (dates.oldest < expired.before or dates.newest > today + DAY)

    def _clean_backup(self, path: Path, erasures: list[Erasure], today: float) -> None:
        manifest = archive.read_manifest(path)
        # The first release's backups can hold traces of deleted rows, which only a rewrite removes.
        made_at = min(manifest.made_at, today)
        has_traces = not manifest.dated and any(made_at < each.before for each in erasures)
        with archive.unpacked(path, None, self._data) as store:
            store.personal.date_undated(made_at)
            redated = store.personal.date_no_later_than(today)
            if _erase(store, erasures) or has_traces or redated:
                archive.write_backup(store, path, self._data, manifest.made_at)
                hand_to_owner(path)
            elif not manifest.dated:
                dates = store.personal.dates()
                self._dates[path] = dates or Dates(made_at, made_at)

    def _clean_database(self, path: Path, erasures: list[Erasure], today: float) -> None:
        """It keeps its version, so that the release which wrote it can still open it."""
        before, made_at = path.stat(), min(self._written_at(path), today)
        with scratch_folder(self._data) as scratch:
            shutil.copy(path, scratch / DATABASE_NAME)
            with Store(scratch, disposable=True) as store:
                store.personal.date_undated(made_at)
                store.personal.date_no_later_than(made_at)
                keys, dates = _erase(store, erasures), store.personal.dates()
            if keys:
                shutil.copy(path, cleaned := scratch / DATABASE_NAME)
                with explaining_sqlite(), closing(sqlite3.connect(cleaned)) as connection:
                    with connection:
                        delete_from(connection, keys)
                    connection.execute("VACUUM")
                os.utime(cleaned, (before.st_atime, before.st_mtime))
                cleaned.replace(path)
                hand_to_owner(path)
        self._dates[path] = dates

    def _delete_if_due(self, path: Path, erasures: list[Erasure]) -> None:
        oldest = self._written_at(path)
        with suppress(archive.BadBackup):
            if path.suffix == archive.SUFFIX and (dates := archive.read_manifest(path).dates):
                oldest = dates.oldest
        named = [key for each in erasures for keys in each.named.values() for key in keys]
        files = list(path.iterdir()) if path.is_dir() else [path]
        if any(oldest < each.before for each in erasures) or _mention(files, named):
            _log.warning("%s cannot be read or cleaned, so it was erased whole.", path.name)
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()

    def _written_at(self, path: Path) -> float:
        return self._calendar.corrected(path.stat().st_mtime)


def _erase(store: Store, erasures: list[Erasure]) -> Keys:
    keys: dict[str, set[str]] = {}
    for erasure in erasures:
        for table, taken in store.personal.taken_by(erasure).items():
            keys.setdefault(table, set()).update(taken)
    store.personal.delete(keys)
    return keys


def _mention(files: list[Path], keys: list[str]) -> bool:
    """Whether any file may hold one of the keys. A damaged zip cannot be searched, so it may."""
    for path in (path for path in files if keys and path.stat().st_size):
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            if path.suffix == archive.SUFFIX or any(data.find(key.encode()) >= 0 for key in keys):
                return True
    return False
