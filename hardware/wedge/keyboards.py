"""Linux's input devices, through evdev."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import cache
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from evdev import DeviceInfo, InputEvent

ENTER = "\n"


class Keyboard(Protocol):
    """The part of `evdev.InputDevice` that a wedge needs."""

    name: str
    path: str | bytes
    phys: str
    info: "DeviceInfo"

    def fileno(self) -> int: ...

    def grab(self) -> None: ...

    def ungrab(self) -> None: ...

    def read(self) -> Iterator["InputEvent"]: ...

    def close(self) -> None: ...


def usb_id(keyboard: Keyboard) -> str:
    return f"{keyboard.info.vendor:04x}:{keyboard.info.product:04x}"


def is_named(keyboard: Keyboard, device: str) -> bool:
    names = (usb_id(keyboard), keyboard.name, keyboard.phys)
    return device.strip().casefold() in (name.strip().casefold() for name in names)


def open_keyboards(but: Sequence[object] = ()) -> Iterator[Keyboard]:
    """Every device that can type digits, `but` those at these paths. The caller closes each one."""
    from evdev import InputDevice, ecodes, list_devices

    for path in sorted(path for path in list_devices() if path not in but):
        # It may be pulled out between the listing and the opening.
        with suppress(OSError):
            device = InputDevice(path)
            if ecodes.KEY_1 in device.capabilities().get(ecodes.EV_KEY, ()):
                yield device
            else:
                device.close()


def describe(keyboards: Iterator[Keyboard]) -> list[str]:
    """Each one by all three names that a reader's `device` setting accepts."""
    lines = []
    for keyboard in keyboards:
        with closing(keyboard):
            lines.append(f"{keyboard.name.strip()} ({usb_id(keyboard)}, {keyboard.phys})")
    return lines


@cache
def characters() -> dict[int, str]:
    """What each key code types. Wedges press the keys of a US keyboard, whatever the country.

    The keys that step through the menu are here too, and type nothing.
    """
    from evdev.ecodes import ecodes

    names = {character: character for character in "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
    names |= {f"KP{digit}": digit for digit in "0123456789"}
    names |= {"COMMA": ",", "DOT": ".", "MINUS": "-", "SEMICOLON": ":", "SPACE": " "}
    names |= dict.fromkeys(("ENTER", "KPENTER", "TAB"), ENTER)
    names |= dict.fromkeys(("LEFT", "RIGHT", "UP", "DOWN", "PAGEUP", "PAGEDOWN"), "")
    return {ecodes[f"KEY_{name}"]: character for name, character in names.items()}
