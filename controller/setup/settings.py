"""The table's settings: defaults, then `settings.toml`, then what staff have changed."""

import threading
import tomllib
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from controller.contract import Frozen, Text, text
from controller.contract.board import POINT_BY_ID, POINTS
from controller.languages import languages
from controller.network.typed_addresses import public_url, pupils_address
from controller.problems import Malformed, NotFound
from controller.station.display import OutputSettings
from controller.store.errors import explaining_files
from controller.store.values import Values
from hardware.config import HardwareConfig, ReaderConfig
from hardware.problems import problems

SETTINGS_FILE = "settings.toml"
FAULTY_SETTINGS_FILE = "settings.toml.faulty"
_STORED_AS = "settings"


class Settings(Frozen, frozen=True, dict=True):
    """`led_map` names the point under each LED in strip order, or "" for an LED under none.

    `address` replaces the detected address in join links, and `public_url` all of their start.
    """

    language: str = "en"
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.8
    muted: bool = False
    calm: bool = False
    music: bool = True
    read_aloud: bool = False
    light_screen: bool = False
    address: str = ""
    public_url: str = ""
    plain_sign_in: bool = False
    help_contact: Annotated[str, Meta(max_length=60)] = ""
    helpline: Annotated[str, Meta(max_length=60)] = ""
    retention_days: Annotated[int, Meta(ge=1, le=3650)] = 30
    led_map: tuple[str, ...] = tuple(point.id for point in POINTS)
    hardware: HardwareConfig = HardwareConfig()

    @cached_property
    def output(self) -> OutputSettings:
        shown = (getattr(self, name) for name in OutputSettings.__struct_fields__)
        return OutputSettings(*shown)


def _changed(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    """Raises `Malformed`, naming the setting. A table of `hardware` may be given in part."""
    try:
        after = msgspec.convert(_merged(msgspec.to_builtins(settings), changes), Settings)
    except msgspec.ValidationError as error:
        cause = str(error).replace("`$.", "`")
        raise Malformed(text("A setting is wrong: {cause}.", cause=cause), "bad_setting") from None
    if "language" in changes and after.language not in languages():
        raise Malformed(text("The setting language names no language here."), "bad_setting")
    points = [point for point in after.led_map if point]
    if not set(points) <= POINT_BY_ID.keys():
        unknown = next(point for point in points if point not in POINT_BY_ID)
        reason = text("The setting led_map names “{point}”, which is no point.", point=unknown[:20])
        raise Malformed(reason, "bad_setting")
    return msgspec.structs.replace(
        after, address=pupils_address(after.address), public_url=public_url(after.public_url)
    )


def _merged(old: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(old)
    for name, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(old.get(name), dict)
        merged[name] = _merged(old[name], value) if both_tables else value
    return merged


def _each_that_fits(settings: Settings, given: Mapping[str, Any]) -> tuple[Settings, list[Text]]:
    faults = []
    for name, value in given.items():
        try:
            settings = _changed(settings, {name: value})
        except Malformed as error:
            faults.append(error.reason)
    return settings, faults


def _differences(old: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    different = {}
    for name, value in changes.items():
        if isinstance(value, dict) and isinstance(old.get(name), dict):
            if inner := _differences(old[name], value):
                different[name] = inner
        elif name not in old or old[name] != value:
            different[name] = value
    return different


def _plain(settings: Settings) -> dict[str, Any]:
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(settings))
    return plain


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


def is_beyond_reading(path: Path) -> bool:
    """Whether a settings file is nested too deeply to parse."""
    try:
        _read(path)
    except (OSError, ValueError, RecursionError) as error:
        return isinstance(error, RecursionError)
    return False


def settings_from_file(folder: Path) -> tuple[Settings, list[Text]]:
    """A wrong value keeps its default and is reported, so that the table still starts."""
    try:
        given = _read(folder / SETTINGS_FILE)
    except FileNotFoundError:
        return Settings(), []
    except RecursionError:
        return Settings(), [text("{file} is nested too deeply to be read.", file=SETTINGS_FILE)]
    except (OSError, ValueError) as error:
        fault = text("{file} cannot be read: {cause}.", file=SETTINGS_FILE, cause=str(error))
        return Settings(), [fault]
    settings, faults = _each_that_fits(Settings(), given)
    return settings, [text("In {file}: {fault}", file=SETTINGS_FILE, fault=f) for f in faults]


class SettingsStore:
    """`current` is always usable. `faults` are the stored values that were wrong and ignored."""

    def __init__(self, values: Values, folder: Path) -> None:
        self._values = values
        self._listeners: list[Callable[[Settings, Settings], None]] = []
        self._changing = threading.RLock()
        self._file = folder / SETTINGS_FILE
        self._from_file, self.file_faults = settings_from_file(folder)
        stored = values.get(_STORED_AS) or {}
        self.current, self._stored_faults = _each_that_fits(self._from_file, stored)

    @property
    def faults(self) -> list[Text]:
        return [*self.file_faults, *self._stored_faults]

    @explaining_files()
    def set_file_aside(self) -> None:
        """Renames a faulty file. What it set rightly is stored, so no setting changes."""
        with self._changing:
            self._values.put({_STORED_AS: _differences(_plain(Settings()), _plain(self.current))})
            if self._file.exists():
                self._file.replace(self._file.with_name(FAULTY_SETTINGS_FILE))
            self._from_file, self.file_faults, self._stored_faults = Settings(), [], []

    def subscribe(self, listener: Callable[[Settings, Settings], None]) -> None:
        """`listener` gets the settings before and after each change."""
        self._listeners.append(listener)

    def change(self, changes: Mapping[str, Any]) -> None:
        """Stores and applies plain JSON values, or raises `Malformed` and changes nothing."""
        with self._changing:
            self._change(changes)

    def put_reader(self, index: int, reader: ReaderConfig) -> None:
        """Replaces a reader, or adds one if `index` is just past the last."""
        if reader.place and reader.place not in POINT_BY_ID:
            raise Malformed(
                text("The board has no point called “{place}”.", place=reader.place[:40])
            )
        self._splice_readers(index, msgspec.structs.replace(reader, place=reader.place or None))

    def remove_reader(self, index: int) -> None:
        self._splice_readers(index)

    def _splice_readers(self, index: int, *new: ReaderConfig) -> None:
        with self._changing:
            readers = self.current.hardware.readers
            if index >= len(readers) + len(new):
                raise NotFound(text("That reader is no longer there."))
            spliced = [*readers[:index], *new, *readers[index + 1 :]]
            self._change({"hardware": {"readers": msgspec.to_builtins(spliced)}})

    def _change(self, changes: Mapping[str, Any]) -> None:
        before, after = self.current, _changed(self.current, changes)
        # Faults that the file brought may stay, so that they can be mended one at a time.
        known = problems(before.hardware)
        if wrong := [problem for problem in problems(after.hardware) if problem not in known]:
            reason = text("{setting}: {cause}", setting=wrong[0].setting, cause=wrong[0].message)
            raise Malformed(reason, "bad_setting")
        # A form sends all of its fields. Storing those that stay the same would hide the file's.
        changed, in_file = _differences(_plain(before), _plain(after)), _plain(self._from_file)
        self._values.update(
            _STORED_AS, lambda old: _differences(in_file, _merged(old or {}, changed))
        )
        self.current = after
        for listener in self._listeners:
            listener(before, after)
