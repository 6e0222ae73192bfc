"""The automatic backups in the data folder. They are ordered by number, since dates jump."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from controller.catalogue import Catalogue
from controller.keeping import archive
from controller.problems import Problem
from controller.store.folder import Store, hand_to_owner

KEPT_BACKUPS = 10


class Shelved(NamedTuple):
    """`made_at` is Unix time."""

    number: int
    path: Path
    made_at: float
    size: int


class Shelf:
    def __init__(self, data: Path) -> None:
        self._data = data
        self._folder = data / "backups"

    def backups(self) -> list[Shelved]:
        """Those that look whole, newest first."""
        found = []
        for number, path in self._files():
            with suppress(Problem, OSError):
                made_at = archive.read_manifest(path).made_at
                found.append(Shelved(number, path, made_at, path.stat().st_size))
        return found

    def newest_good(self, catalogue: Catalogue) -> Shelved | None:
        """The newest that unpacks and passes every check."""
        for backup in self.backups():
            with suppress(Problem), archive.unpacked(backup.path, catalogue, self._data):
                return backup
        return None

    def add(self, store: Store, keep: int | None = KEPT_BACKUPS) -> Path:
        """Older ones go only once the new one is on the disk. A damaged store is never shelved."""
        self._folder.mkdir(mode=0o700, exist_ok=True)
        hand_to_owner(self._folder)
        number = max((number for number, _ in self._files()), default=0) + 1
        path = self._folder / f"{number:06}{archive.SUFFIX}"
        archive.write_backup(store, path)
        hand_to_owner(path)
        for _, old in self._files()[keep:] if keep else ():
            old.unlink()
        return path

    def _files(self) -> list[tuple[int, Path]]:
        paths = (path for path in self._folder.glob(f"*{archive.SUFFIX}") if path.stem.isdigit())
        return sorted(((int(path.stem), path) for path in paths), reverse=True)
