"""The daemon's handle on the screen and the speaker. Nothing here imports pygame."""

import logging
import time
from collections.abc import Callable
from threading import Condition, Thread

from msgspec.structs import replace

from controller.screen import wire
from controller.screen.box import SCREEN
from controller.screen.health import Verdict, audio_verdict, stopped_verdict, window_verdict
from controller.screen.link import ChildLink
from controller.screen.monitors import find_driver
from controller.screen.outbox import Outbox
from controller.station.display import Display, Input
from hardware.ports import Health, Speaker

_log = logging.getLogger(__name__)
_CHECK_SECONDS = 2.0
_HUNG_SECONDS = 30.0
_PICTURE_SECONDS = 30.0
_FIRST_REST_SECONDS = 0.1
_LONGEST_REST_SECONDS = 30.0


class NoPicture(Exception):
    """The screen process is closed, or did not answer in time."""


class ScreenProcess:
    """Keeps a child running while there is something to show or play, and replaces one that dies.

    `on_input` is called from a thread of this class's own. `picks_card` is for a computer
    whose default sound card is only the first one, such as a Pi.
    """

    def __init__(
        self,
        *,
        window: wire.WindowMode,
        sound: bool,
        on_input: Callable[[Input], object],
        fullscreen: bool = False,
        audio_device: str = "",
        picks_card: bool = False,
    ) -> None:
        self._settings = wire.ScreenSettings(window, sound, fullscreen, audio_device, picks_card)
        self._on_input = on_input
        self._outbox = Outbox()
        self._changed = Condition()
        self._supervisor = Thread(target=self._supervise, name="screen", daemon=True)
        self._status = wire.ScreenStatus()
        self._picture = wire.Screenshot(0, b"")
        self._photographed = False
        self._stopped = False
        self._alive = False
        self._closed = False
        self.speaker: Speaker = _Speaker(self._play, self._audio_health)

    def start(self) -> None:
        with self._changed:
            if self._supervisor.ident is None:
                self._supervisor.start()

    def show(self, display: Display) -> None:
        """Never blocks. This display replaces any that has not been sent yet."""
        self._outbox.show(display)

    def png(self) -> bytes:
        """The screen now, at 1920 by 1080, with any movement finished. Raises `NoPicture`."""
        self.start()
        number = self._outbox.photograph()
        with self._changed:
            self._photographed = True
            self._changed.notify_all()
            self._changed.wait_for(
                lambda: self._closed or self._picture.number >= number, _PICTURE_SECONDS
            )
            if self._picture.number < number:
                raise NoPicture("The screen process gave no picture.")
            return self._picture.png

    def input_at(self, x: float, y: float) -> Input | None:
        """What a click on the last picture means, at these fractions of its width and height."""
        point = SCREEN.at(x, y)
        return next((input for box, input in self._picture.targets if box.holds(point)), None)

    def health(self) -> Health:
        window = self._status.window if self._is_needed() else wire.OutputDevice("absent")
        return self._unless_stopped(window_verdict(window, self._settings.window))

    def outputs(self) -> dict[str, str]:
        """Each value that the `audio_device` setting can take now, and its label."""
        return dict(self._status.audio.outputs)

    def play_through(self, output: str) -> None:
        self._settings = replace(self._settings, audio_device=output)
        self._outbox.choose(output)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        if self._supervisor.is_alive():
            self._supervisor.join()

    def _play(self, cue: str, volume: float) -> None:
        if self._settings.sound:
            self._outbox.play(cue, volume)

    def _audio_health(self) -> Health:
        return self._unless_stopped(audio_verdict(self._status.audio, self._settings.sound))

    def _unless_stopped(self, verdict: Verdict) -> Health:
        return Health(*(stopped_verdict() if self._stopped else verdict))

    def _is_needed(self) -> bool:
        window = self._settings.window
        if self._alive or self._settings.sound or self._photographed or window == "on":
            return True
        return window == "auto" and find_driver() is not None

    def _supervise(self) -> None:
        rest = _FIRST_REST_SECONDS
        while not self._closed:
            if not self._is_needed():
                self._wait(lambda: self._photographed, _CHECK_SECONDS)
                continue
            born = time.monotonic()
            self._run_child()
            if not self._closed:
                self._stopped = True
                _log.warning("The screen process stopped, and will be started again")
                lasted = time.monotonic() - born > _LONGEST_REST_SECONDS
                rest = _FIRST_REST_SECONDS if lasted else min(2 * rest, _LONGEST_REST_SECONDS)
                self._wait(lambda: False, rest)

    def _run_child(self) -> None:
        settings = self._settings
        if self._status.window.state == "closed":
            settings = replace(settings, window="off")
        self._outbox.open(answered=self._picture.number)
        self._alive = True
        try:
            link = ChildLink(settings, self._outbox.take, self._hear, self._ended)
        except OSError:
            _log.exception("The screen process could not be started")
            return
        while not self._wait(lambda: not self._alive, _CHECK_SECONDS):
            if time.monotonic() - link.heard_at > _HUNG_SECONDS:
                break
        self._outbox.shut()
        link.finish()

    def _wait(self, condition: Callable[[], bool], seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: self._closed or condition(), seconds)

    def _hear(self, report: wire.Report) -> None:
        if isinstance(report, wire.ScreenStatus):
            self._status, self._stopped = report, False
        elif isinstance(report, wire.Screenshot):
            with self._changed:
                self._picture = report
                self._changed.notify_all()
        else:
            try:
                self._on_input(report)
            except Exception:
                _log.exception("An input from the screen could not be handled")

    def _ended(self) -> None:
        with self._changed:
            self._alive = False
            self._changed.notify_all()


class _Speaker:
    def __init__(self, play: Callable[[str, float], None], check: Callable[[], Health]) -> None:
        self._play = play
        self._check = check

    def play(self, cue: str, volume: float) -> None:
        self._play(cue, volume)

    def health(self) -> Health:
        return self._check()

    def close(self) -> None:
        """The sound device belongs to the screen process, and closes with it."""
