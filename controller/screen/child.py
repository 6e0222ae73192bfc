"""The screen process itself. `ScreenProcess` runs it, and it ends when its input closes."""

import faulthandler
import gc
import os
import sys
import threading
import time
import traceback
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import IO, NoReturn

import msgspec

from controller.catalogue import Catalogue, find_games
from controller.contract.parts import load_part
from controller.screen import wire
from controller.screen.audio import Audio
from controller.screen.camera import Camera
from controller.screen.mixer import Mixer
from controller.screen.scenes.match import GameScene
from controller.screen.showing import Showing
from controller.screen.voice import Voice
from controller.screen.window import Window
from controller.station.aloud import reading_of
from controller.station.display import Display, Idle
from controller.station.music import music_of

_HEARTBEAT_SECONDS = 1.0
_PARTING_SECONDS = 1.0
_SWITCH_SECONDS = 0.0005
_CLOSED = wire.OutputDevice("closed")


class _Child:
    def __init__(self, settings: wire.ScreenSettings, reports: IO[bytes]) -> None:
        self._settings = settings
        self._reports = reports
        self._catalogue = find_games()
        self._window = Window(self._catalogue, settings.fullscreen, self._report)
        self._mixer = Mixer(Path("/") if settings.picks_card else None)
        self._audio = Audio(self._mixer, settings.audio_device, self._catalogue.cues)
        self._voice = Voice(self._audio.orders.put)
        self._showing = Showing(Display(Idle()))
        self._asked = 0
        self._news = threading.Event()
        self._orphaned = False

    def run(self, orders: IO[bytes]) -> None:
        favour_frames(self._catalogue)
        threading.Thread(target=self._listen, args=(orders,), daemon=True).start()
        if self._settings.sound:
            threading.Thread(target=self._audio.serve, daemon=True).start()
            threading.Thread(target=self._voice.serve, daemon=True).start()
        if self._settings.window == "off":
            self._window.shut(_CLOSED)
        self._draw()
        self._window.shut(_CLOSED)

    def _draw(self) -> None:
        answered, said, beat_at = 0, None, 0.0
        while not self._orphaned:
            self._news.clear()
            # The request is read first: every display sent before it has then arrived.
            asked, showing, now = self._asked, self._showing, time.monotonic()
            due = self._window.step(showing, now)
            if self._settings.sound and self._window.whole:
                self._audio.prepare()
            status = wire.ScreenStatus(self._window.status, self._mixer.status)
            if status != said or now >= beat_at:
                self._report(status)
                said, beat_at = status, now + _HEARTBEAT_SECONDS
            if asked > answered:
                self._report(self._camera.picture(asked, showing, now))
                answered = asked
            self._news.wait(min(due, beat_at) - time.monotonic())

    def _listen(self, orders: IO[bytes]) -> NoReturn:
        for order in wire.receive(orders, wire.Order):
            match order:
                case wire.PlaySound() | wire.Choose():
                    self._audio.orders.put(order)
                case wire.ShowDisplay(showing):
                    self._showing = showing
                    self._audio.calm = showing.display.output.calm
                    if self._settings.sound:
                        self._audio.orders.put(music_of(showing.display))
                        self._voice.follow(reading_of(showing.display))
                case wire.Photograph(number):
                    self._asked = number
            self._news.set()
        self._orphaned = True
        self._news.set()
        # The drawing thread hands the display back if it can. If it is stuck, go without it.
        time.sleep(_PARTING_SECONDS)
        os._exit(0)

    @cached_property
    def _camera(self) -> Camera:
        return Camera(self._catalogue)

    def _report(self, report: wire.Report) -> None:
        with suppress(OSError):
            wire.send(self._reports, report)


def favour_frames(catalogue: Catalogue) -> None:
    """Keeps frames from waiting for an import, for the GIL, or for a long garbage collection."""
    for game in catalogue.values():
        with suppress(Exception):  # The painter reports it, and stands in for the scene.
            load_part(game.parts.scene, GameScene)
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.freeze()


def _claim_output() -> IO[bytes]:
    """Reserves the output pipe for reports, and discards what C libraries print at each retry."""
    reports = os.fdopen(os.dup(1), "wb")
    sys.stdout = sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, errors="backslashreplace")
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)
    faulthandler.enable(sys.stderr)
    return reports


def _die(fault: threading.ExceptHookArgs) -> NoReturn:
    """Ends the process when a thread fails, so that the daemon notices and starts another."""
    traceback.print_exception(fault.exc_value)
    os._exit(1)


def _main() -> NoReturn:
    reports = _claim_output()
    threading.excepthook = _die
    settings = msgspec.json.decode(sys.argv[1], type=wire.ScreenSettings)
    _Child(settings, reports).run(os.fdopen(os.dup(0), "rb"))
    # An orderly exit would shut SDL down under the audio thread.
    os._exit(0)


if __name__ == "__main__":
    _main()
