"""Finds wedges that no setting names. Each looks like a keyboard until it types a UID."""

import select
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from hardware.clock import DriverClock
from hardware.driver import RETRY_SECONDS, Driver
from hardware.memory import Memory
from hardware.ports import Health
from hardware.uid import BadUid
from hardware.wedge.forms import FORMS, SHORTEST, AmbiguousUid, read_any_form
from hardware.wedge.keyboards import Keyboard, is_named, usb_id
from hardware.wedge.lines import END_OF_LINE_SECONDS, TypedLine, TypedLines
from sentences import Text, text

NAME = "typing reader"
# Nobody types a whole UID at this pace.
_READER_GAP_SECONDS = 0.06
_FORM_UNKNOWN = "unknown"


class _Heard:
    """One device that can type."""

    def __init__(self, keyboard: Keyboard, clock: DriverClock) -> None:
        self.keyboard = keyboard
        self.lines = TypedLines(keyboard, clock)
        self.title = f"{keyboard.name.strip()} ({usb_id(keyboard)})"
        self.grabbed = False
        self.trouble: Text | None = None


class WedgeFinder(Driver):
    """`expected` says whether a wedge is, or has been, plugged in.

    `keyboards` opens every device but those at the paths that it is given.
    """

    place: str | None = None

    def __init__(
        self,
        keyboards: Callable[[Sequence[object]], Iterator[Keyboard]],
        named: Sequence[str],
        memory: Memory,
        clock: DriverClock,
    ) -> None:
        super().__init__(NAME)
        self.expected = False
        self._keyboards = keyboards
        self._named = named
        self._memory = memory
        self._clock = clock
        self._devices: list[_Heard] = []
        self._search_at = float("-inf")
        self._unplugged = ""
        self._on_tap: Callable[[str], None] | None = None

    def start(self, on_tap: Callable[[str], None], /) -> None:
        self._on_tap = on_tap
        self._thread.start()

    def _poll(self) -> Health:
        if self._clock.monotonic() >= self._search_at:
            self._search_at = self._clock.monotonic() + RETRY_SECONDS
            self._search()
        for device in list(self._devices):
            try:
                self._listen(device)
            except OSError:
                self._drop(device)
        wedges = [device for device in self._devices if self._is_wedge(device)]
        self.expected = bool(wedges or self._unplugged)
        if self._unplugged:
            return Health.down(
                text("The USB reader “{name}” is unplugged. Plug it back in.", name=self._unplugged)
            )
        if trouble := next((wedge.trouble for wedge in wedges if wedge.trouble), None):
            return Health.down(trouble)
        if not wedges:
            return Health.up(text("Tap a tag on a USB reader that types, to set it up."))
        titles = dict.fromkeys(wedge.title for wedge in wedges)
        return Health.up(text("USB reader “{name}”.", name="”, “".join(titles)))

    def _search(self) -> None:
        for keyboard in self._keyboards([device.keyboard.path for device in self._devices]):
            if any(is_named(keyboard, name) for name in self._named):
                keyboard.close()
            else:
                self._devices.append(_Heard(keyboard, self._clock))

    def _is_wedge(self, device: _Heard) -> bool:
        return self._memory.recall(device.title) is not None

    def _listen(self, device: _Heard) -> None:
        for line in device.lines.read():
            self._judge(device, line)
        # Taken while a key is down, it would leave that key stuck for the screen.
        if self._is_wedge(device) != device.grabbed and not device.lines.held:
            if device.grabbed:
                device.keyboard.ungrab()
            else:
                device.keyboard.grab()
                self._unplugged = ""
            device.grabbed = not device.grabbed

    def _judge(self, device: _Heard, line: TypedLine) -> None:
        if len(line.typed) < SHORTEST:
            # Only a person presses a key or two, so it is a keyboard after all.
            self._memory.note(device.title, None)
            return
        noted = self._memory.recall(device.title)
        form = noted if noted in FORMS else None
        try:
            uid, found = read_any_form(line.typed, form, self._memory.tags())
        except BadUid as error:
            if noted or isinstance(error, AmbiguousUid):
                self._memory.note(device.title, noted or _FORM_UNKNOWN)
                device.trouble = error.message
            return
        if noted or found or line.gap <= _READER_GAP_SECONDS:
            self._memory.note(device.title, found or noted or _FORM_UNKNOWN)
            device.trouble = None
            if device.lines.is_fresh(uid, line):
                self._notify(self._on_tap, uid)

    def _drop(self, device: _Heard) -> None:
        self._devices.remove(device)
        if device.grabbed:
            self._unplugged = device.title
        with suppress(OSError):
            device.keyboard.close()

    def _wait(self) -> None:
        if not (keyboards := [device.keyboard for device in self._devices]):
            super()._wait()
            return
        # Another thread may close a device meanwhile. The next poll finds that out.
        with suppress(OSError, ValueError):
            select.select(keyboards, [], [], END_OF_LINE_SECONDS)

    def _release(self) -> None:
        devices, self._devices = self._devices, []
        for device in devices:
            device.keyboard.close()
