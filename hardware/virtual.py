"""Virtual devices, which record what they are asked to do. They run on any computer."""

from collections import deque
from collections.abc import Callable, Sequence

from hardware.config import ButtonsConfig, LightsConfig, ReaderConfig
from hardware.lights.frames import fit
from hardware.ports import ButtonName, Health, Rgb
from sentences import text

REMEMBERED = 50


class VirtualDevice:
    def __init__(self) -> None:
        self.plugged = True

    def set_plugged(self, plugged: bool) -> None:
        self.plugged = plugged

    def health(self) -> Health:
        if self.plugged:
            return Health.up(text("Virtual."))
        return Health.down(text("It is unplugged. Plug it back in."))

    def close(self) -> None:
        self.plugged = False


class VirtualReader(VirtualDevice):
    def __init__(self, name: str = "reader", place: str | None = None) -> None:
        super().__init__()
        self.name = name
        self.place = place
        self.taps: deque[str] = deque(maxlen=REMEMBERED)
        self._on_tap: Callable[[str], None] | None = None

    def start(self, on_tap: Callable[[str], None]) -> None:
        self._on_tap = on_tap

    def tap(self, uid: str) -> bool:
        """Returns whether a listener got the tap."""
        if not self.plugged or self._on_tap is None:
            return False
        self.taps.append(uid)
        self._on_tap(uid)
        return True


class VirtualButtons(VirtualDevice):
    def __init__(self) -> None:
        super().__init__()
        self.presses: deque[ButtonName] = deque(maxlen=REMEMBERED)
        self._on_press: Callable[[ButtonName], None] | None = None

    def start(self, on_press: Callable[[ButtonName], None]) -> None:
        self._on_press = on_press

    def press(self, button: ButtonName) -> bool:
        """Returns whether a listener got the press."""
        if not self.plugged or self._on_press is None:
            return False
        self.presses.append(button)
        self._on_press(button)
        return True


class VirtualLights(VirtualDevice):
    def __init__(self, count: int = 85) -> None:
        super().__init__()
        self._count = count
        self.frames: deque[tuple[Rgb, ...]] = deque(maxlen=REMEMBERED)
        self.show(())

    @property
    def frame(self) -> tuple[Rgb, ...]:
        return self.frames[-1] if self.plugged else fit((), self._count)

    def show(self, frame: Sequence[Rgb]) -> None:
        self.frames.append(fit(frame, self._count))


class VirtualSpeaker(VirtualDevice):
    def __init__(self) -> None:
        super().__init__()
        self.played: deque[tuple[str, float]] = deque(maxlen=REMEMBERED)

    def play(self, cue: str, volume: float) -> None:
        if self.plugged:
            self.played.append((cue, volume))


class VirtualDevices:
    """Makes the devices of `--hardware virtual`. Each one is also its own controls."""

    def reader(self, config: ReaderConfig) -> tuple[VirtualReader, VirtualReader]:
        device = VirtualReader(config.name, config.place)
        return device, device

    def lights(self, config: LightsConfig) -> tuple[VirtualLights, VirtualLights]:
        device = VirtualLights(config.count)
        return device, device

    def buttons(self, config: ButtonsConfig) -> tuple[VirtualButtons, VirtualButtons]:
        device = VirtualButtons()
        return device, device

    def close(self) -> None:
        pass
