"""The running daemon's backups: the automatic ones, downloads, and restoring either kind."""

import logging
import time
from typing import IO

import msgspec

from controller.backups import archive, restoring
from controller.backups.damage import DAMAGE_NOTE, Damage
from controller.backups.folder import BackupFolder
from controller.backups.scratch import scratch_folder
from controller.catalogue import Catalogue
from controller.contract import Text, text
from controller.problems import Conflict, NotFound, Problem
from controller.rooms.service import Rooms
from controller.setup.checklist import Checklist
from controller.store.errors import explaining_files
from controller.store.folder import Store
from controller.store.reserve import SPARE_BYTES, free_bytes

BACKUP_SECONDS = 30 * 60
_FIRST_BACKUP_SECONDS = 60
_SHOWN_SECONDS = 120
_log = logging.getLogger(__name__)


class Backups:
    def __init__(
        self, store: Store, catalogue: Catalogue, rooms: Rooms, checklist: Checklist
    ) -> None:
        self.folder = BackupFolder(store.folder)
        self.damage = msgspec.convert(store.values.get(DAMAGE_NOTE), Damage | None)
        """Set from a start on a damaged database until a backup is restored or declined."""
        self._store = store
        self._catalogue = catalogue
        self._rooms = rooms
        self._checklist = checklist
        self._backed_up = self._changes() if self.folder.backups() else None
        self._next_backup = time.monotonic() + _FIRST_BACKUP_SECONDS
        self._shown_until = 0.0

    @property
    def would_hold_secrets(self) -> bool:
        """Whether people are playing a match now."""
        rooms = (views.room for views in self._rooms.world.rooms.values())
        return any(room.in_progress for room in rooms)

    @property
    def disk_is_full(self) -> bool:
        return free_bytes(self._store.folder) < SPARE_BYTES

    @property
    def needs_restart(self) -> bool:
        """Whether the disk was too full to open the database for writing."""
        return self._store.database.in_memory

    @property
    def restore_failed(self) -> bool:
        return (self._store.folder / restoring.FAILED).exists()

    def warning(self) -> Text | None:
        """Returns the warning for the host screen and the teacher's page, if there is one."""
        if time.monotonic() < self._shown_until:
            return text("A backup was just downloaded. It holds this match’s secrets.")
        if self.damage:
            return text("The saved data was damaged. See the admin page.")
        if self.needs_restart or self.disk_is_full:
            return text("The disk is full. See the admin page.")
        return None

    @explaining_files()
    def download(self, *, during_match: bool = False) -> bytes:
        """Raises `Conflict` with the code `match_running`, so that the caller can ask first."""
        if self.would_hold_secrets:
            if not during_match:
                reason = text("A match is being played, and a backup holds its secrets.")
                raise Conflict(reason, "match_running")
            self._shown_until = time.monotonic() + _SHOWN_SECONDS
        if self.needs_restart or self.disk_is_full:
            return archive.packed_in_memory(self._store)
        with self.folder.lock, scratch_folder(self._store.folder) as scratch:
            archive.write_backup(self._store, scratch / "backup", self._store.folder)
            self._checklist.mark("backup")
            return (scratch / "backup").read_bytes()

    @explaining_files()
    def stage_upload(self, upload: IO[bytes], keep_token: str) -> None:
        """Checks and unpacks a backup, which is restored when the daemon next starts."""
        with self.folder.lock, scratch_folder(self._store.folder) as scratch:
            with (path := scratch / "backup").open("wb") as file:
                while file.tell() <= archive.LARGEST_BYTES and (chunk := upload.read(2**20)):
                    file.write(chunk)
            restoring.stage(path, self._store.folder, self._catalogue, keep_token)

    def stage_saved(self, number: int, keep_token: str) -> None:
        with self.folder.lock:
            backup = next((b for b in self.folder.backups() if b.number == number), None)
            if backup is None:
                raise NotFound(text("That backup is no longer there."))
            restoring.stage(backup.path, self._store.folder, self._catalogue, keep_token)

    def decline_recovery(self) -> None:
        self._store.values.delete(DAMAGE_NOTE)
        self.damage = None

    def forget_failed_restore(self) -> None:
        restoring.forget_failure(self._store.folder)

    def back_up_if_due(self) -> None:
        if time.monotonic() >= self._next_backup:
            self._next_backup = time.monotonic() + BACKUP_SECONDS
            self.back_up_if_changed()

    def back_up_if_changed(self) -> None:
        """Makes an automatic backup if the data has changed.

        After damage it makes none, since new ones would push out the backup that is on offer.
        """
        if self.damage or self.needs_restart:
            return
        try:
            with self.folder.lock:
                if self._backed_up != (changes := self._changes()):
                    self.folder.add(self._store)
                    self._backed_up = changes
        except (Problem, OSError) as error:
            _log.error("The automatic backup failed: %s", error)

    def _changes(self) -> tuple[int, int]:
        return self._store.database.own_changes(), self._store.database.outside_changes()
