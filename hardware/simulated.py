"""Lets tests and the virtual table tap cards, press buttons and unplug devices."""

from collections.abc import Callable
from typing import Protocol

from hardware.config import ButtonsConfig, LightsConfig, ReaderConfig
from hardware.ports import ButtonName, Buttons, Lights, Reader, Rgb
from hardware.problems import BUTTONS, LIGHTS
from hardware.uid import parse_uid


class SimulatedDevice(Protocol):
    """The controls of a simulated device, which do what a person would do to a real one."""

    def set_plugged(self, plugged: bool) -> None: ...


class SimulatedReader(SimulatedDevice, Protocol):
    def tap(self, uid: str) -> bool: ...


class SimulatedButtons(SimulatedDevice, Protocol):
    def press(self, button: ButtonName) -> bool: ...


class SimulatedLights(SimulatedDevice, Protocol):
    @property
    def frame(self) -> tuple[Rgb, ...]: ...


class SimulatedDevices(Protocol):
    """Makes each device together with its controls."""

    def reader(self, config: ReaderConfig) -> tuple[Reader, SimulatedReader]: ...

    def lights(self, config: LightsConfig) -> tuple[Lights, SimulatedLights]: ...

    def buttons(self, config: ButtonsConfig) -> tuple[Buttons, SimulatedButtons]: ...

    def close(self) -> None: ...


class SimulatedRig:
    """Builds virtual or emulated devices, and keeps their controls.

    A tap or a press runs its listener on the calling thread, and returns whether it did.
    """

    def __init__(self, devices: SimulatedDevices) -> None:
        self._devices = devices
        self._readers: dict[str, tuple[Reader, SimulatedReader]] = {}
        self._lights: SimulatedLights | None = None
        self._buttons: SimulatedButtons | None = None
        self._on_tap: Callable[[str, str | None], None] | None = None

    def tap(self, uid: str, place: str | None = None) -> bool:
        """Always counts as a new tap. A place with no reader gets a temporary one."""
        uid = parse_uid(uid)
        there = [device for reader, device in self._readers.values() if reader.place == place]
        if there:
            return any(device.tap(uid) for device in there)
        return self._tap_temporary_reader(uid, place)

    def press(self, button: ButtonName) -> bool:
        return self._buttons is not None and self._buttons.press(button)

    def leds(self) -> tuple[Rgb, ...]:
        return self._lights.frame if self._lights else ()

    def unplug(self, name: str) -> None:
        self.device(name).set_plugged(False)

    def plug(self, name: str) -> None:
        self.device(name).set_plugged(True)

    def device(self, name: str) -> SimulatedDevice:
        """Raises `KeyError` if the rig has no such device."""
        found = {LIGHTS: self._lights, BUTTONS: self._buttons}.get(name)
        return found or self._readers[name][1]

    def reader(self, config: ReaderConfig) -> Reader:
        reader, _ = self._readers[config.name] = self._devices.reader(config)
        return reader

    def lights(self, config: LightsConfig) -> Lights:
        lights, self._lights = self._devices.lights(config)
        return lights

    def buttons(self, config: ButtonsConfig) -> Buttons:
        buttons, self._buttons = self._devices.buttons(config)
        return buttons

    def start(self, on_tap: Callable[[str, str | None], None]) -> None:
        """Sets the listener of the temporary readers."""
        self._on_tap = on_tap

    def close(self) -> None:
        self._on_tap = None
        self._devices.close()

    def _tap_temporary_reader(self, uid: str, place: str | None) -> bool:
        if (on_tap := self._on_tap) is None:
            return False
        reader, device = self._devices.reader(ReaderConfig(name="temporary", place=place))
        try:
            reader.start(lambda read: on_tap(read, place))
            return device.tap(uid)
        finally:
            reader.close()
