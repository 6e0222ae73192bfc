"""An emulated keyboard wedge. It writes the kernel's key events to a pipe that evdev reads."""

import errno
import os
import struct
from collections.abc import Iterable, Iterator, Sequence

from evdev import DeviceInfo, InputEvent, ecodes
from evdev.eventio import EventIO

from hardware.clock import DriverClock
from hardware.config import UidForm
from hardware.wedge.keyboards import ENTER, Keyboard, characters

_EVENT = struct.Struct("llHHi")
_DIGITS_BY_BYTES = {4: 10, 7: 17, 10: 25}


class Wedge:
    def __init__(self, name: str, form: UidForm, clock: DriverClock) -> None:
        self.name = name
        self.plugged = True
        self.node: _Node | None = None
        self._form = form
        self._clock = clock

    def keyboards(self, but: Sequence[object] = ()) -> Iterator[Keyboard]:
        if self.plugged and self.name not in but:
            self.node = _Node(self)
            yield self.node

    def read_tag(self, uid: str) -> bool:
        return self.type(_written(bytes.fromhex(uid), self._form) + ENTER)

    def type(self, line: Iterable[str], gap: float = 0) -> bool:
        """Returns whether anything was listening. An empty string presses an arrow key."""
        if not self.plugged or self.node is None:
            return False
        codes = {character: code for code, character in reversed(characters().items())}
        for character in line:
            self._clock.sleep(gap)
            seconds, micros = divmod(round(self._clock.monotonic() * 1e6), 1_000_000)
            for value in (1, 0):
                key = _EVENT.pack(seconds, micros, ecodes.EV_KEY, codes[character], value)
                os.write(self.node.inlet, key + _EVENT.pack(seconds, micros, ecodes.EV_SYN, 0, 0))
        return True


class _Node(EventIO):
    """Stands in for an open /dev/input/eventN."""

    def __init__(self, wedge: Wedge) -> None:
        self.name = wedge.name
        self.path: str | bytes = wedge.name
        self.phys = "usb-emulated/input0"
        self.info = DeviceInfo(ecodes.BUS_USB, 0xFFFF, 0x0035, 1)
        self.grabbed = False
        self.fd, self.inlet = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        self._wedge = wedge

    def grab(self) -> None:
        self.grabbed = True

    def ungrab(self) -> None:
        self.grabbed = False

    def read(self) -> Iterator[InputEvent]:
        if not self._wedge.plugged:
            raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
        return super().read()

    def close(self) -> None:
        self._wedge.node = None
        os.close(self.inlet)
        os.close(self.fd)


def _written(uid: bytes, form: UidForm) -> str:
    if form.endswith("-reversed"):
        uid = uid[::-1]
    if form == "wiegand":
        return f"{uid[1]:03},{int.from_bytes(uid[2:4]):05}"
    if form.startswith("decimal"):
        return str(int.from_bytes(uid)).zfill(_DIGITS_BY_BYTES[len(uid)])
    return uid.hex().upper()
