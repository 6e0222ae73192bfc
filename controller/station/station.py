"""One physical table: it passes on taps and presses, and shows, lights and sounds a display."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from controller.catalogue import Catalogue
from controller.contract import Cue, codec
from controller.contract.views import Countdown, View
from controller.languages import translator
from controller.station.cueing import Cueing, sound_for
from controller.station.display import (
    ButtonName,
    DeviceStatus,
    Display,
    Idle,
    Input,
    Playing,
    Pressed,
    Scene,
    Tapped,
)
from controller.theme.palette import Rgb
from hardware.ports import DARK, Health, Speaker
from hardware.rig import Device, Rig

FRAMES_A_SECOND = 40
_SOUNDS_KEPT = 50


class Screen(Protocol):
    """The host screen and its speaker. `controller.screen.process` has the real one."""

    @property
    def speaker(self) -> Speaker: ...

    def start(self) -> None: ...

    def show(self, display: Display) -> None: ...

    def png(self) -> bytes: ...

    def input_at(self, x: float, y: float) -> Input | None: ...

    def health(self) -> Health: ...

    def outputs(self) -> dict[str, str]: ...

    def play_through(self, output: str) -> None: ...

    def close(self) -> None: ...


class LightSource(Protocol):
    """Decides the LEDs' colours. `controller.lights.strip` has the real one."""

    calm: bool

    def show(self, scene: Scene, view: View[Any] | None, now: float) -> None: ...

    def cue(self, cue: Cue, now: float) -> None: ...

    def countdown(self, now: float) -> Countdown | None: ...

    def moving(self, now: float) -> bool: ...

    def paint(
        self, led_map: Sequence[str], leds: int, now: float
    ) -> tuple[dict[str, Rgb], list[Rgb]]:
        """Returns the colour of each point of the board, and of each LED of the strip."""


class Station:
    """`frame` is the colour of each LED, `points` of each point, and `sounds` the latest played."""

    def __init__(
        self,
        rig: Rig,
        screen: Screen,
        compositor: LightSource,
        catalogue: Catalogue,
        led_map: Sequence[str],
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.rig = rig
        self.screen = screen
        self.led_map = led_map
        self.display = Display(Idle())
        self.frame: Sequence[Rgb] = [DARK] * len(led_map)
        self.points: dict[str, Rgb] = {}
        self.sounds: deque[tuple[str, float]] = deque(maxlen=_SOUNDS_KEPT)
        self.sounds_ever = 0
        self.displays_ever = 0
        self._catalogue = catalogue
        self.now = now
        self._compositor = compositor
        self._cueing = Cueing()
        self._listener: Callable[[Input], object] = lambda _: None
        self._subscribers: list[Callable[[], object]] = []
        self._changed = threading.Condition()
        self._sounding = threading.Lock()
        self._closed = False

    @property
    def is_bare(self) -> bool:
        """Whether this is a laptop with no devices, whose pages keep them folded away."""
        return self.rig.mode == "virtual" and not self.rig.has_real_reader

    def start(self, listener: Callable[[Input], object]) -> None:
        """`listener` gets each input on its device's own thread, and must not block."""
        self._listener = listener
        self.screen.start()
        self._start_rig()
        threading.Thread(target=self._animate, name="lights", daemon=True).start()

    def subscribe(self, subscriber: Callable[[], object]) -> None:
        """`subscriber` hears of each new display, colour and sound. It must never block."""
        self._subscribers.append(subscriber)

    def latest_sounds(self, most: int) -> list[tuple[int, str, float]]:
        """Each with its number, oldest first. This never waits for a frame to be painted."""
        with self._sounding:
            first = self.sounds_ever - len(self.sounds) + 1
            return [(n, *sound) for n, sound in enumerate(self.sounds, first)][-most:]

    def send(self, event: Input) -> None:
        """Passes an input on. A press is marked with the menu that is being shown."""
        if isinstance(event, Pressed):
            event = Pressed(event.button, self.display.menu.key)
        self._listener(event)

    def replace_rig(self, open_rig: Callable[[], Rig]) -> None:
        """Closes the old devices first, so that their pins are free for the new ones."""
        self.rig.close()
        self.rig = open_rig()
        self._start_rig()
        self.paint()

    def close(self) -> None:
        with self._changed:
            if self._closed:
                return
            self._closed = True
            self._changed.notify()
        self.rig.close()
        self.screen.close()

    def show(self, display: Display) -> None:
        """The first LED frame and any new sound are on their way when this returns."""
        view = self._view_in(display)
        with self._changed:
            self.display, now = display, self.now()
            self._compositor.calm = display.output.calm
            self._compositor.show(display.scene, view, now)
            for cue in (*self._cueing.of_view(view), *self._cueing.of_notice(display.notice)):
                self._compositor.cue(cue, now)
                self._sound(cue)
            self.paint()
            self._changed.notify()
        self.screen.show(display)
        self.displays_ever += 1
        self._tell()

    def paint(self) -> None:
        with self._changed:
            now = self.now()
            leds, before = self.rig.config.lights.count, self.points
            self.points, self.frame = self._compositor.paint(self.led_map, leds, now)
            if not self._closed:
                self.rig.lights.show(self.frame)
            if self.points != before:
                self._tell()
            for cue in self._cueing.of_countdown(self._compositor.countdown(now)):
                self._sound(cue)

    def test_sound(self) -> None:
        self._sound(Cue("start"))

    def screen_devices(self) -> list[Device]:
        return [
            Device("screen", "screen", self.screen.health()),
            Device("speaker", "speaker", self.screen.speaker.health()),
        ]

    def devices(self) -> tuple[DeviceStatus, ...]:
        say = translator(self.display.output.language).say
        return tuple(
            DeviceStatus(name, kind, h.ok, say(h.message))
            for name, kind, h in (*self.rig.devices(), *self.screen_devices())
        )

    def _start_rig(self) -> None:
        self.rig.start(self._on_tap, self._on_press)

    def _on_tap(self, uid: str, place: str | None) -> None:
        self.send(Tapped(uid, place))

    def _on_press(self, button: ButtonName) -> None:
        self._sound(Cue("step", level=0.5))
        self.send(Pressed(button))

    def _view_in(self, display: Display) -> View[Any] | None:
        if not isinstance(display.scene, Playing):
            return None
        view_type = self._catalogue[display.scene.game].view_type
        return codec.load(display.scene.view, View[view_type])  # type: ignore[valid-type]

    def _sound(self, cue: Cue) -> None:
        style = self._catalogue.cues.get(cue.name)
        if style and (sound := sound_for(cue, style, self.display.output)):
            with self._sounding:
                self.sounds.append(sound)
                self.sounds_ever += 1
            self.screen.speaker.play(*sound)
            self._tell()

    def _tell(self) -> None:
        for subscriber in self._subscribers:
            subscriber()

    def _animate(self) -> None:
        """Paints at a steady rate while anything moves, and otherwise waits for a display."""
        with self._changed:
            while not self._closed:
                moving = self._compositor.moving(self.now())
                self.paint()
                moving = moving or self._compositor.moving(self.now())
                beat = 1 / FRAMES_A_SECOND
                self._changed.wait(beat - time.monotonic() % beat if moving else None)
