"""Restores a backup in two steps, so that a power cut leaves the old data or the new.

`stage` checks and unpacks a backup, and can run beside the daemon. `apply_staged` swaps it in, and
needs the folder to itself.
"""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from controller.backups import archive
from controller.backups.damage import set_aside
from controller.backups.folder import BackupFolder
from controller.backups.taken_names import take_names_away
from controller.catalogue import Catalogue
from controller.contract import text
from controller.setup.calendar import carry_dates_over
from controller.setup.settings import SETTINGS_FILE, is_beyond_reading
from controller.setup.staff import carry_revocations_over
from controller.store.errors import CannotSave, DamagedData, NewerData, explaining_files
from controller.store.folder import DATABASE_NAME, Store, hand_to_owner
from controller.store.personal import UNFINISHED_ERASURES
from controller.store.reserve import SPARE_BYTES, free_bytes
from controller.tokens import token_key

FAILED = "restore-failed"
"""An empty folder that marks a restore as given up. Even a full disk has room for it."""
_STAGED = "restore-staged"
_SWAPPING = "restore-swapping"
_NO_SETTINGS = "no-settings"
_log = logging.getLogger(__name__)


@explaining_files()
def stage(backup: Path, data: Path, catalogue: Catalogue, keep_token: str = "") -> None:
    """Checks and unpacks a backup, or raises a `Problem` and changes nothing.

    `keep_token` stays signed in as a technician after the restore.
    """
    _check_space(backup, data)
    with archive.unpacked(backup, catalogue, data) as store:
        settings = store.folder / SETTINGS_FILE
        if is_beyond_reading(settings):
            reason = text("The {file} inside this backup cannot be read.", file=SETTINGS_FILE)
            raise archive.BadBackup(reason)
        store.staff.remove_links()
        store.values.delete(UNFINISHED_ERASURES)
        with suppress(DamagedData, NewerData), _present(data) as present:
            if present:
                if since := present.staff.revoked() - store.staff.revoked():
                    take_names_away(store, since)
                carry_revocations_over(present, store)
                carry_dates_over(present.values, store.values)
                store.values.put({UNFINISHED_ERASURES: present.values.get(UNFINISHED_ERASURES)})
        if keep_token:
            store.staff.add(token_key(keep_token), "technician", "browser")
        ready = store.folder / _STAGED
        ready.mkdir(mode=0o700)
        hand_to_owner(ready)
        store.database.copy_to(ready / DATABASE_NAME)
        hand_to_owner(ready / DATABASE_NAME)
        with (ready / DATABASE_NAME).open("r+b") as file:
            os.fsync(file.fileno())
        if settings.exists():
            settings.replace(ready / SETTINGS_FILE)
        else:
            (ready / _NO_SETTINGS).touch()
        shutil.rmtree(data / _STAGED, ignore_errors=True)
        ready.replace(data / _STAGED)


def apply_staged(data: Path) -> bool:
    """What was there becomes the newest automatic backup, or is set aside if it cannot be read.

    If there is no room for that, the restore is given up, nothing changes, and this gives False.
    """
    staged = data / _STAGED
    if (staged / DATABASE_NAME).exists():
        try:
            _keep_present_data(data)
        except CannotSave as problem:
            _log.error("The backup was not restored. %s", problem.reason)
            for path in list(staged.iterdir()):
                path.unlink()
            forget_failure(data)
            staged.replace(data / FAILED)
            return False
        staged.replace(data / _SWAPPING)
    shutil.rmtree(staged, ignore_errors=True)
    if (data / _SWAPPING).exists():
        _swap_in(data / _SWAPPING, data)
    return True


def forget_failure(data: Path) -> None:
    shutil.rmtree(data / FAILED, ignore_errors=True)


def _swap_in(new: Path, data: Path) -> None:
    """Moves the staged files into place. It needs no space, and can be repeated after a crash."""
    if (new / _NO_SETTINGS).exists():
        (data / SETTINGS_FILE).unlink(missing_ok=True)
    if (new / SETTINGS_FILE).exists():
        (new / SETTINGS_FILE).replace(data / SETTINGS_FILE)
    if (new / DATABASE_NAME).exists():
        for suffix in ("-wal", "-shm"):
            (data / f"{DATABASE_NAME}{suffix}").unlink(missing_ok=True)
        (new / DATABASE_NAME).replace(data / DATABASE_NAME)
    shutil.rmtree(new)
    forget_failure(data)


def _check_space(backup: Path, data: Path) -> None:
    """Raises `CannotSave` without room for three copies of the backup and two of the database."""
    present = sum(path.stat().st_size for path in data.glob(f"{DATABASE_NAME}*"))
    needed = 3 * archive.unpacked_size(backup) + 2 * present + 2 * SPARE_BYTES
    if (missing := needed - free_bytes(data)) > 0:
        raise CannotSave(
            text(
                "The disk is too full to restore this backup. Free {n} MB more, then try again.",
                n=missing // 10**6 + 1,
            )
        )


@contextmanager
def _present(data: Path) -> Iterator[Store | None]:
    database = data / DATABASE_NAME
    if database.exists() and database.stat().st_size:
        with Store(data) as store:
            yield store
    else:
        yield None


@explaining_files()
def _keep_present_data(data: Path) -> None:
    try:
        with _present(data) as store:
            if store:
                BackupFolder(data).add(store, keep=None)
    except (DamagedData, NewerData):
        set_aside(data)
