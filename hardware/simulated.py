"""Hands for a table that is not real: they tap cards, press buttons and pull plugs."""

from collections.abc import Callable
from typing import Protocol

from hardware.config import ButtonsConfig, LightsConfig, ReaderConfig
from hardware.ports import ButtonName, Buttons, Lights, Reader, Rgb
from hardware.problems import BUTTONS, LIGHTS
from hardware.uid import parse_uid


class Prop(Protocol):
    """The side of a device that a person touches."""

    def set_plugged(self, plugged: bool) -> None: ...


class ReaderProp(Prop, Protocol):
    def tap(self, uid: str) -> bool: ...


class ButtonsProp(Prop, Protocol):
    def press(self, button: ButtonName) -> bool: ...


class LightsProp(Prop, Protocol):
    @property
    def frame(self) -> tuple[Rgb, ...]: ...


class Props(Protocol):
    """Makes each device together with its prop."""

    def reader(self, config: ReaderConfig) -> tuple[Reader, ReaderProp]: ...

    def lights(self, config: LightsConfig) -> tuple[Lights, LightsProp]: ...

    def buttons(self, config: ButtonsConfig) -> tuple[Buttons, ButtonsProp]: ...

    def close(self) -> None: ...


class Bench:
    """Builds a virtual or emulated rig's devices, and keeps hold of their props.

    A tap or a press runs its listener in the calling thread, and returns whether it did.
    """

    def __init__(self, props: Props) -> None:
        self._props = props
        self._readers: dict[str, tuple[Reader, ReaderProp]] = {}
        self._lights: LightsProp | None = None
        self._buttons: ButtonsProp | None = None
        self._on_tap: Callable[[str, str | None], None] | None = None

    def tap(self, uid: str, place: str | None = None) -> bool:
        """A fresh tap, however soon after the last. A place with no reader is lent one."""
        uid = parse_uid(uid)
        there = [prop for reader, prop in self._readers.values() if reader.place == place]
        if there:
            return any(prop.tap(uid) for prop in there)
        return self._tap_lent_reader(uid, place)

    def press(self, button: ButtonName) -> bool:
        return self._buttons is not None and self._buttons.press(button)

    def leds(self) -> tuple[Rgb, ...]:
        return self._lights.frame if self._lights else ()

    def unplug(self, name: str) -> None:
        self.prop(name).set_plugged(False)

    def plug(self, name: str) -> None:
        self.prop(name).set_plugged(True)

    def prop(self, name: str) -> Prop:
        """Raises `KeyError` if no such device is on the bench."""
        found = {LIGHTS: self._lights, BUTTONS: self._buttons}.get(name)
        return found or self._readers[name][1]

    def reader(self, config: ReaderConfig) -> Reader:
        reader, _ = self._readers[config.name] = self._props.reader(config)
        return reader

    def lights(self, config: LightsConfig) -> Lights:
        lights, self._lights = self._props.lights(config)
        return lights

    def buttons(self, config: ButtonsConfig) -> Buttons:
        buttons, self._buttons = self._props.buttons(config)
        return buttons

    def start(self, on_tap: Callable[[str, str | None], None]) -> None:
        """Names the listener for lent readers."""
        self._on_tap = on_tap

    def close(self) -> None:
        self._on_tap = None
        self._props.close()

    def _tap_lent_reader(self, uid: str, place: str | None) -> bool:
        if (on_tap := self._on_tap) is None:
            return False
        reader, prop = self._props.reader(ReaderConfig(name="lent", place=place))
        try:
            reader.start(lambda read: on_tap(read, place))
            return prop.tap(uid)
        finally:
            reader.close()
