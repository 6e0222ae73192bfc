"""LEDs on a Pi 3 or 4. The rpi-ws281x library can segfault, so it runs in a child process."""

import select
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress

from hardware.config import LightsConfig
from hardware.driver import DeviceFault
from hardware.lights import ws281x_child
from hardware.lights.frames import for_grb_driver
from hardware.pi import LED_SPI_PIN
from sentences import Text, text

# Starting Python costs a Pi a good part of a second, and most failures last until a reboot.
RESPAWN_SECONDS = 10.0
_START_SECONDS = 20.0
_FRAME_SECONDS = 3.0
_NO_ACCESS = ("-4", "-5", "-8")
_NO_SPI = ("-13", "-14")


class Ws281xStrip:
    """`program` is the child module to run. The emulator passes one that wraps the real child."""

    def __init__(
        self,
        config: LightsConfig,
        program: Sequence[str] = ("-m", ws281x_child.__name__),
    ) -> None:
        self._config = config
        settings = (config.count, config.pin, config.dma)
        self._command = [sys.executable, "-P", *program, *map(str, settings)]
        self._failed: tuple[float, Text] | None = None
        self.child: subprocess.Popen[bytes] | None = None

    def open(self) -> Text:
        if self._failed and time.monotonic() - self._failed[0] < RESPAWN_SECONDS:
            raise DeviceFault(self._failed[1])
        # In a session of its own, Ctrl+C does not reach it before the dark frame does.
        self.child = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
        )
        try:
            self._await_answer(_START_SECONDS)
        except DeviceFault as fault:
            self._failed = (time.monotonic(), fault.message)
            raise
        return text(
            "Sending to {count} LEDs on GPIO {pin}.", count=self._config.count, pin=self._config.pin
        )

    def send(self, levels: bytes) -> None:
        assert self.child is not None
        assert self.child.stdin is not None
        # If the child has ended, reading its answer below gives the reason.
        with suppress(BrokenPipeError):
            self.child.stdin.write(for_grb_driver(levels, self._config.colour_order))
        self._await_answer(_FRAME_SECONDS)

    def close(self) -> None:
        child, self.child = self.child, None
        if child is None:
            return
        try:
            child.communicate(timeout=1)
        except subprocess.TimeoutExpired:
            child.kill()
            child.communicate()

    def forget_failure(self) -> None:
        """Lets the next `open` start a child, however lately one failed."""
        self._failed = None

    def _await_answer(self, seconds: float) -> None:
        assert self.child is not None
        assert self.child.stdout is not None
        ready = select.select([self.child.stdout], [], [], seconds)[0]
        answer = self.child.stdout.readline().decode(errors="replace").strip() if ready else ""
        if answer != ws281x_child.DONE:
            raise DeviceFault(self._explain(answer))

    def _explain(self, answer: str) -> Text:
        if not answer:
            return text("The LED driver crashed or hung, and is being started again.")
        code = answer.partition(" code ")[2].partition(" ")[0]
        if self._config.pin != LED_SPI_PIN:
            return text(
                "LEDs on GPIO {pin} need root, which cybertable does not have. "
                "Move their data wire to GPIO 10.",
                pin=self._config.pin,
            )
        if code in _NO_ACCESS + _NO_SPI or answer == ws281x_child.SPI_FAILED:
            return text(
                "The LEDs cannot use SPI0. Add “dtparam=spi=on” to /boot/firmware/config.txt, "
                "add this user to the groups spi and gpio, and reboot."
            )
        return text("The LED driver failed with “{error}”. Run the installer again.", error=answer)
