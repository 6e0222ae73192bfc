"""The driver for a wedge that the settings name. It grabs the device to get all its keys."""

import select
from collections.abc import Callable, Iterator
from contextlib import suppress

from hardware.clock import DriverClock
from hardware.config import ReaderConfig
from hardware.driver import DeviceFault, Driver
from hardware.ports import Health
from hardware.wedge.forms import read_typed
from hardware.wedge.keyboards import Keyboard, is_named
from hardware.wedge.lines import END_OF_LINE_SECONDS, TypedLines
from sentences import text


class WedgeReader(Driver):
    def __init__(
        self, config: ReaderConfig, keyboards: Callable[[], Iterator[Keyboard]], clock: DriverClock
    ) -> None:
        super().__init__(config.name)
        self.place = config.place
        self._config = config
        self._keyboards = keyboards
        self._clock = clock
        self._lines: TypedLines | None = None
        self._unreadable = ""
        self._on_tap: Callable[[str], None] | None = None

    def start(self, on_tap: Callable[[str], None], /) -> None:
        self._on_tap = on_tap
        self._thread.start()

    def _poll(self) -> Health:
        lines = self._lines or self._open()
        try:
            typed = [line for line in lines.read() if line.typed]
        except OSError as error:
            raise self._missing() from error
        for line in typed:
            uid = read_typed(line.typed, self._config.uid_form)
            self._unreadable = "" if uid else line.typed
            if uid and lines.is_fresh(uid, line):
                self._notify(self._on_tap, uid)
        if self._unreadable:
            return Health.down(
                text(
                    "It typed “{typed}”, which is no UID of the form “{form}”. "
                    "Tap again, or change its uid_form setting.",
                    typed=self._unreadable,
                    form=self._config.uid_form,
                )
            )
        return Health.up(text("USB reader “{name}”.", name=lines.keyboard.name.strip()))

    def _open(self) -> TypedLines:
        for keyboard in self._keyboards():
            if is_named(keyboard, self._config.device):
                self._lines = TypedLines(keyboard, self._clock)
                keyboard.grab()
                return self._lines
            keyboard.close()
        raise self._missing()

    def _missing(self) -> DeviceFault:
        return DeviceFault(
            text(
                "No USB reader “{device}” is plugged in. Plug it in, and it starts by itself.",
                device=self._config.device,
            )
        )

    def _wait(self) -> None:
        if (lines := self._lines) is None:
            super()._wait()
            return
        # Another thread may close the device meanwhile. The next poll finds that out.
        with suppress(OSError, ValueError):
            select.select([lines.keyboard], [], [], END_OF_LINE_SECONDS)

    def _release(self) -> None:
        lines, self._lines = self._lines, None
        self._unreadable = ""
        if lines is not None:
            lines.keyboard.close()
