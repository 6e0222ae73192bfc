"""The automatic backups in the data folder. They are ordered by number, since dates jump."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from controller.backups import archive
from controller.catalogue import Catalogue
from controller.problems import Problem
from controller.store.folder import Store, hand_to_owner

KEPT_BACKUPS = 10


class SavedBackup(NamedTuple):
    """`made_at` is Unix time."""

    number: int
    path: Path
    made_at: float
    size: int


class BackupFolder:
    def __init__(self, data: Path) -> None:
        self.lock = threading.RLock()
        """Held while a backup is made, cleaned or restored."""
        self._data = data
        self._folder = data / "backups"

    def backups(self) -> list[SavedBackup]:
        """Returns the backups that look whole, newest first."""
        found = []
        for number, path in self.files():
            with suppress(Problem, OSError):
                made_at = archive.read_manifest(path).made_at
                found.append(SavedBackup(number, path, made_at, path.stat().st_size))
        return found

    def newest_good(self, catalogue: Catalogue) -> SavedBackup | None:
        """The newest that unpacks and passes every check."""
        for backup in self.backups():
            with suppress(Problem), archive.unpacked(backup.path, catalogue, self._data):
                return backup
        return None

    def add(self, store: Store, keep: int | None = KEPT_BACKUPS) -> Path:
        """Makes a backup, and only then deletes the oldest. A damaged store is refused."""
        self._folder.mkdir(mode=0o700, exist_ok=True)
        hand_to_owner(self._folder)
        path = self._folder / f"{self.last_number() + 1:06}{archive.SUFFIX}"
        archive.write_backup(store, path, self._data)
        hand_to_owner(path)
        for _, old in self.files()[keep:] if keep else ():
            old.unlink()
        return path

    def last_number(self) -> int:
        return max((number for number, _ in self.files()), default=0)

    def files(self) -> list[tuple[int, Path]]:
        """By number, newest first, whether they are whole or not."""
        paths = (path for path in self._folder.glob(f"*{archive.SUFFIX}") if path.stem.isdigit())
        return sorted(((int(path.stem), path) for path in paths), reverse=True)
