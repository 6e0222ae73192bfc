"""One table: a tap's way to light and sound, LED frames, start-up, and idling.

Usage: python benchmarks/one_table.py
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from measuring import daemon, percentile

from controller.app import Application
from controller.catalogue import find_games
from controller.rooms import moves
from controller.rooms.callers import THE_HOST
from controller.rooms.clock import Clock
from controller.setup.settings import SettingsStore
from controller.station.display import Tapped
from controller.store.folder import Store
from cybertable.devices import open_station
from cybertable.machine import ThisMachine

TAPS = 300
IDLE_SECONDS = 15


@contextmanager
def running_app(clock_rate: float = 1) -> Iterator[Application]:
    with TemporaryDirectory() as data, Store(Path(data)) as store:
        catalogue, settings = find_games(), SettingsStore(store.values, Path(data))
        station = open_station("virtual", "off", settings.current, catalogue)
        machine = ThisMachine("127.0.0.1", 0, can_power_off=False)
        app = Application(store, catalogue, settings, station, Clock(clock_rate), machine)
        app.start()
        try:
            yield app
        finally:
            app.stop()


def spread(seconds: Sequence[float]) -> str:
    return (
        f"p50 {percentile(seconds, 50) * 1000:.2f} ms, p95 {percentile(seconds, 95) * 1000:.2f} ms"
    )


def timed(action: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - began


def taps() -> str:
    """A tap's future is answered once the devices have been handed the frame and the sound."""
    with running_app() as app:
        code = app.rooms.open("no-entry", {"seconds": 0}).code
        uids = list(app.library.uids("no-entry").values())
        app.rooms.move(code, THE_HOST, {"type": "start"})
        app.api_inputs.tap(uids[0])
        app.rooms.move(code, THE_HOST, {"type": "show"})
        seconds = []
        for number in range(TAPS):
            time.sleep(0.03)
            sounds = app.station.sounds_ever
            tap = Tapped(uids[-1 - number % 16])
            seconds.append(timed(lambda tap: app.main_controller.submit(tap).result(), tap))
            assert app.station.sounds_ever == sounds + 1
            assert app.station.sounds[-1][0] == "accepted"
    return spread(seconds)


def led_frames(game: str) -> str:
    """A match of bots at ten times its speed, so that effects overlap."""
    costs, starts = [], []
    with running_app(clock_rate=10) as app:
        paint = app.station.paint

        def noting() -> None:
            starts.append(time.perf_counter())
            costs.append(timed(paint))

        with patch.object(app.station, "paint", noting):
            room = app.rooms.open(game, app.catalogue[game].card_options(real=False))
            for move in (*[moves.AddBot()] * room.seating.best, moves.Start()):
                app.rooms.move(room.code, THE_HOST, move)
            time.sleep(6)
    gap = percentile([after - before for before, after in pairwise(starts)], 99)
    return f"{spread(costs)}; 99% at most {gap * 1000:.0f} ms apart"


def start_up() -> str:
    seconds = []
    for _ in range(7):
        began = time.perf_counter()
        with daemon(token=False):
            seconds.append(time.perf_counter() - began)
    return f"median {percentile(seconds, 50):.2f} s, slowest of 7 {max(seconds):.2f} s"


def idling(hardware: str) -> str:
    with daemon(hardware, screen="on", token=False) as server:
        time.sleep(8)
        before = server.cpu_seconds()
        time.sleep(IDLE_SECONDS)
        share = (server.cpu_seconds() - before) / IDLE_SECONDS
        return f"{share:.1%} of a core, {server.resident_mib():.0f} MiB, in all its processes"


def rows() -> Iterator[tuple[str, str]]:
    yield "From a UID to its LED frame and sound, commit included", taps()
    for game in find_games():
        yield f"LED frame, {game}", led_frames(game)
    yield "From launch to `Ready`", start_up()
    for hardware in ("virtual", "emulated"):
        yield f"Idle with a still screen, {hardware} hardware", idling(hardware)


if __name__ == "__main__":
    for name, figure in rows():
        print(f"| {name} | {figure} |", flush=True)
