"""Helps to find faults: the self-test, the log, and a bundle without names or secrets."""

import platform
import re
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from controller.network.reach import Reach
from controller.rooms.service import Rooms
from controller.setup.calendar import Calendar
from controller.setup.checklist import Checklist
from controller.setup.selftest import CheckResults, run_selftest
from controller.setup.settings import SettingsStore
from controller.station.station import Station
from controller.store.folder import LOG_NAME, Store

_HIDDEN = "[hidden]"
_OUR_LINE = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d:|Traceback \(|  File \"")
_ERROR_TYPE = re.compile(r"[\w.]+(Error|Exception)\b")
_PRIVATE = re.compile(
    r"\b\d{1,3}(\.\d{1,3}){3}\b"  # an address
    r"|(?<=[Rr]oom )[A-Z0-9]{4,}\b"
    r"|\b[0-9a-f]{32,}\b"  # a token
)


def own_version() -> str:
    try:
        return version("cybertable")
    except PackageNotFoundError:
        return "unknown"


class Support:
    def __init__(
        self,
        store: Store,
        station: Station,
        settings: SettingsStore,
        calendar: Calendar,
        checklist: Checklist,
        rooms: Rooms,
    ) -> None:
        self._store = store
        self._station = station
        self._settings = settings
        self._calendar = calendar
        self._checklist = checklist
        self._rooms = rooms

    def run_selftest(self, reach: Reach) -> CheckResults:
        """Runs the automatic checks and records their result in the checklist."""
        self._checklist.note_findings(findings := self._findings(reach))
        return findings

    def counts(self) -> dict[str, int]:
        """How many tags, added decks and reports are stored."""
        store = self._store
        tags, decks = len(store.tags.all()), len(store.decks.names())
        return {"tags": tags, "decks": decks, "reports": store.reports.count()}

    def log_lines(self) -> list[str]:
        """Oldest first."""
        lines = []
        for name in (f"{LOG_NAME}.1", LOG_NAME):
            with suppress(OSError):
                lines += (self._store.folder / name).read_text("utf-8", "replace").splitlines()
        return lines

    def log_bytes(self) -> int:
        """The size of the newest file of the log."""
        with suppress(OSError):
            return (self._store.folder / LOG_NAME).stat().st_size
        return 0

    def bundle(self, reach: Reach) -> bytes:
        """A zip of text files, so that the sender can read every word first."""
        about = {
            "cybertable": own_version(),
            "python": platform.python_version(),
            "system": platform.platform(),
            "hardware": self._station.rig.mode,
            "network_time": self._calendar.has_network_time(),
            "open_rooms": [views.room.game.id for views in self._rooms.world.rooms.values()],
            **self.counts(),
            "checklist": self._checklist.marks(),
        }
        settings, findings, data = self._settings.current, self._findings(reach), self._store.folder
        checks = (f"{'ok' if c.ok else 'FAILED'}  {c.title}: {c.detail}" for c in findings.checks)
        files = {
            "about.json": _as_json(about),
            "settings.json": _as_json(settings),
            "selftest.txt": "\n".join(checks),
            "log.txt": "\n".join(_without_messages(self.log_lines())),
        }
        places = (str(data), str(Path.home()), settings.address, settings.hardware.lights.wled_host)
        with ZipFile(bundle := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, _scrubbed(content, places) + "\n")
        return bundle.getvalue()

    def _findings(self, reach: Reach) -> CheckResults:
        rig, screen = self._station.rig, self._station.screen_devices()
        return run_selftest(rig, self._store.folder, screen, self._settings.faults, reach=reach)


def _as_json(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value)).decode()


def _without_messages(lines: Iterable[str]) -> Iterable[str]:
    """An exception's message can quote anything, so only its type and its place are kept."""
    for line in lines:
        if _OUR_LINE.match(line):
            yield line
        elif error := _ERROR_TYPE.match(line):
            yield error[0]


def _scrubbed(content: str, places: Iterable[str]) -> str:
    for place in places:
        if len(place) > 1:
            content = re.sub(rf"(?<!\w){re.escape(place)}(?!\w)", _HIDDEN, content)
    return _PRIVATE.sub(_HIDDEN, content)
