"""Temporary folders inside the data folder, where erasing can reach what a kill leaves behind."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from controller.store.folder import hand_to_owner

SCRATCH = ".cybertable-scratch-"
"""How the name of every temporary file and folder begins."""
_IN_USE = "in-use.lock"


@contextmanager
def scratch_folder(data: Path) -> Iterator[Path]:
    with TemporaryDirectory(dir=data, prefix=SCRATCH) as name, FileLock(Path(name, _IN_USE)):
        hand_to_owner(Path(name))
        yield Path(name)


def sweep(data: Path) -> None:
    """Deletes every temporary file that no living process is using."""
    for path in (*data.glob(f"{SCRATCH}*"), *data.glob(f"backups/{SCRATCH}*")):
        with suppress(OSError):
            if path.is_dir():
                with FileLock(path / _IN_USE, timeout=0):
                    pass
                shutil.rmtree(path)
            else:
                path.unlink()
