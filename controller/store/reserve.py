"""Disk space that is held back, so that a table on a full disk can still start and erase."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SPARE_BYTES = 2**20
"""With less than this free, the disk counts as full."""
_FILE = "reserve"
_STEP_BYTES = 256 * 1024
_LARGEST_BYTES = 128 * 2**20


def free_bytes(folder: Path) -> int:
    return shutil.disk_usage(folder).free


class Reserve:
    """A file of zeros with room for two more copies of the database."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._path = database.with_name(_FILE)

    def fill(self, leaving: int = 4 * SPARE_BYTES) -> None:
        with suppress(OSError):
            wanted = min(3 * SPARE_BYTES + 2 * self._database.stat().st_size, _LARGEST_BYTES)
            missing = min(wanted - self._size(), free_bytes(self._path.parent) - leaving)
            if steps := max(0, missing // _STEP_BYTES):
                self._path.touch(mode=0o600)
                with self._path.open("ab", buffering=0) as file:
                    for _ in range(steps):
                        if sys.platform == "linux":
                            # Writing the zeros would keep the disk from moves' commits.
                            os.posix_fallocate(file.fileno(), self._size(), _STEP_BYTES)
                        else:
                            file.write(bytes(_STEP_BYTES))

    def give_a_little(self) -> None:
        """Frees enough to open the database."""
        with suppress(OSError):
            os.truncate(self._path, max(0, self._size() - _STEP_BYTES))

    @contextmanager
    def lent(self) -> Iterator[None]:
        """Frees all of it for the block. It then takes back only what leaves room to play."""
        had_some = self._size() > 0
        self._path.unlink(missing_ok=True)
        try:
            yield
        finally:
            if had_some:
                self.fill(leaving=2 * SPARE_BYTES)

    def _size(self) -> int:
        return self._path.stat().st_size if self._path.exists() else 0
