"""A backup file: a zip of `manifest.json`, the database and any `settings.toml`."""

import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec

from controller.catalogue import Catalogue
from controller.contract import text
from controller.problems import Malformed
from controller.rooms.saving import recovered_rooms
from controller.setup.calendar import Calendar
from controller.setup.settings import SETTINGS_FILE
from controller.store.errors import DamagedData, NewerData
from controller.store.folder import DATABASE_NAME, Store, hand_to_owner

FORMAT = 1
SUFFIX = ".cybertable"
SCRATCH = ".cybertable-scratch-"
"""How the name of every temporary file and folder begins."""
LARGEST_BYTES = 64 * 2**20
_LARGEST_UNPACKED_BYTES = 512 * 2**20
_MANIFEST = "manifest.json"
_LARGEST_MANIFEST_BYTES = 4096


class Manifest(msgspec.Struct, frozen=True):
    """`made_at` is Unix time, by the clock of the machine that made the backup."""

    cybertable_backup: int
    made_at: float = 0.0


class BadBackup(Malformed):
    code = "bad_backup"


def write_backup(store: Store, path: Path) -> None:
    """Works beside a running daemon. `path` is whole, or as it was: never half written."""
    store.database.check()
    partial = path.with_name(SCRATCH + path.name + ".partial")
    try:
        with TemporaryDirectory(dir=path.parent, prefix=SCRATCH) as scratch:
            store.database.copy_to(Path(scratch, DATABASE_NAME))
            partial.touch(mode=0o600)
            with partial.open("wb") as file:
                _pack(file, Path(scratch, DATABASE_NAME), store)
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _pack(file: IO[bytes], database: Path, store: Store) -> None:
    manifest, settings = (
        Manifest(FORMAT, Calendar(store.values).now()),
        store.folder / SETTINGS_FILE,
    )
    with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(_MANIFEST, msgspec.json.encode(manifest))
        archive.write(database, DATABASE_NAME)
        if settings.exists():
            archive.write(settings, SETTINGS_FILE)


def read_manifest(path: Path) -> Manifest:
    with _opened(path) as archive:
        return _manifest(archive)


@contextmanager
def unpacked(path: Path, catalogue: Catalogue, inside: Path) -> Iterator[Store]:
    """The backup as a store in a scratch folder, checked whole and brought up to date."""
    with TemporaryDirectory(dir=inside, prefix=SCRATCH) as scratch:
        hand_to_owner(Path(scratch))
        with _opened(path) as archive:
            _manifest(archive)
            for name in {DATABASE_NAME} | ({SETTINGS_FILE} & set(archive.namelist())):
                target = Path(scratch, name)
                target.touch(mode=0o600)
                hand_to_owner(target)
                with archive.open(name) as packed, target.open("wb") as file:
                    shutil.copyfileobj(packed, file)
        with _checked(Path(scratch), catalogue) as store:
            yield store


@contextmanager
def _checked(folder: Path, catalogue: Catalogue) -> Iterator[Store]:
    try:
        if not (folder / DATABASE_NAME).stat().st_size:
            raise DamagedData
        with Store(folder) as store:
            store.database.check()
            recovered_rooms(store.matches, catalogue, 0)
            yield store
    except DamagedData:
        raise BadBackup(text("The database inside this backup is damaged.")) from None
    except NewerData:
        raise _newer() from None


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    if path.stat().st_size > LARGEST_BYTES:
        raise too_large()
    try:
        with ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _LARGEST_UNPACKED_BYTES:
                raise too_large()
            yield archive
    except (KeyError, msgspec.DecodeError):
        raise _not_ours() from None
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
        with path.open("rb") as file:
            began_well = _MANIFEST.encode() in file.read(64)
        damaged = BadBackup(text("This backup is cut short or damaged. Try another copy."))
        raise (damaged if began_well else _not_ours()) from None


def _manifest(archive: ZipFile) -> Manifest:
    with archive.open(_MANIFEST) as file:
        manifest = msgspec.json.decode(file.read(_LARGEST_MANIFEST_BYTES), type=Manifest)
    if manifest.cybertable_backup > FORMAT:
        raise _newer()
    return manifest


def too_large() -> BadBackup:
    reason = text("This file is too large: a backup has at most {n} MiB.", n=LARGEST_BYTES // 2**20)
    return BadBackup(reason, "too_large")


def _not_ours() -> BadBackup:
    return BadBackup(text("This file is not a cybertable backup."))


def _newer() -> BadBackup:
    return BadBackup(text("This backup was made by a newer cybertable. Upgrade, then restore it."))
