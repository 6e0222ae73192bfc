"""A backup file: a zip of `manifest.json`, the database and any `settings.toml`."""

import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedWriter, BytesIO
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec

from controller.backups.scratch import scratch_folder
from controller.catalogue import Catalogue
from controller.contract import text
from controller.problems import Malformed
from controller.rooms.saving import recovered_rooms
from controller.setup.calendar import Calendar
from controller.setup.settings import SETTINGS_FILE, is_beyond_reading
from controller.store.errors import DamagedData, NewerData
from controller.store.folder import DATABASE_NAME, Store, hand_to_owner
from controller.store.personal import Dates

FORMAT = 1
SUFFIX = ".cybertable"
LARGEST_BYTES = 64 * 2**20
_LARGEST_UNPACKED_BYTES = 512 * 2**20
_SYNCED_BYTES = 256 * 1024
_MANIFEST = "manifest.json"
_LARGEST_MANIFEST_BYTES = 4096


class Manifest(msgspec.Struct, frozen=True):
    """`made_at` is Unix time, by the clock of the machine that made the backup.

    If it is `dated`, `dates` are those of its personal data, so erasing need not open it to look.
    """

    cybertable_backup: int
    made_at: float = 0.0
    dated: bool = False
    dates: Dates | None = None


class BadBackup(Malformed):
    code = "bad_backup"


class _SyncedAsItGoes(BufferedWriter):
    """Reaches the disk in small pieces, since a move's commit queues behind each of them."""

    _unsynced = 0

    def write(self, data: Any) -> int:
        written = super().write(data)
        self._unsynced += written
        if self._unsynced >= _SYNCED_BYTES:
            self.sync()
        return written

    def sync(self) -> None:
        self.flush()
        os.fsync(self.fileno())
        self._unsynced = 0


def write_backup(store: Store, path: Path, data: Path, made_at: float | None = None) -> None:
    """`path` is inside the `data` folder. It ends up whole or as it was, never half written."""
    store.database.check()
    with scratch_folder(data) as scratch:
        store.database.copy_to(copy := scratch / DATABASE_NAME, disposable=True)
        with Store(scratch, disposable=True) as copied:
            manifest = _manifest_of(copied, made_at)
        (packed := scratch / "packed").touch(mode=0o600)
        with _SyncedAsItGoes(packed.open("wb", buffering=0)) as file, copy.open("rb") as database:
            _pack(file, manifest, database, store.folder / SETTINGS_FILE)
            file.sync()
        packed.replace(path)


def packed_in_memory(store: Store) -> bytes:
    """A backup that needs no space on the disk, and leaves nothing there if it is cut short."""
    store.database.check()
    manifest = Manifest(FORMAT, Calendar(store.values).now())
    _pack(
        file := BytesIO(),
        manifest,
        BytesIO(store.database.as_bytes()),
        store.folder / SETTINGS_FILE,
    )
    return file.getvalue()


def _manifest_of(store: Store, made_at: float | None) -> Manifest:
    made_at = Calendar(store.values).now() if made_at is None else made_at
    store.personal.date_undated(made_at)
    return Manifest(FORMAT, made_at, dated=True, dates=store.personal.dates())


def _pack(file: IO[bytes], manifest: Manifest, database: IO[bytes], settings: Path) -> None:
    members = {_MANIFEST: BytesIO(msgspec.json.encode(manifest)), DATABASE_NAME: database}
    if settings.is_file() and not is_beyond_reading(settings):
        members[SETTINGS_FILE] = BytesIO(settings.read_bytes())
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, member in members.items():
            # Opened by name, a member gets no date, which a zip could not hold before 1980.
            with archive.open(name, "w") as packed:
                shutil.copyfileobj(member, packed)


def unpacked_size(path: Path) -> int:
    with _opened(path) as archive:
        _manifest(archive)
        return sum(member.file_size for member in archive.infolist())


def read_manifest(path: Path) -> Manifest:
    with _opened(path) as archive:
        return _manifest(archive)


@contextmanager
def unpacked(path: Path, catalogue: Catalogue | None, inside: Path) -> Iterator[Store]:
    """The backup as a store in a scratch folder, checked whole and brought up to date.

    With a `catalogue`, its rooms must be ones that those games can open.
    """
    with scratch_folder(inside) as scratch:
        with _opened(path) as archive:
            _manifest(archive)
            for name in {DATABASE_NAME} | ({SETTINGS_FILE} & set(archive.namelist())):
                target = scratch / name
                target.touch(mode=0o600)
                hand_to_owner(target)
                with archive.open(name) as packed, target.open("wb") as file:
                    shutil.copyfileobj(packed, file)
        with _checked(scratch, catalogue) as store:
            yield store


@contextmanager
def _checked(folder: Path, catalogue: Catalogue | None) -> Iterator[Store]:
    try:
        if not (folder / DATABASE_NAME).stat().st_size:
            raise DamagedData
        with Store(folder, disposable=True) as store:
            store.database.check()
            if catalogue is not None:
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
