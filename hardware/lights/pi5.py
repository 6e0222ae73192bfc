"""LEDs on a Pi 5, through the kernel's ws2812-pio driver."""

import errno
import os
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from pathlib import Path

from hardware.boot import CONFIG_TXT, BootSettings
from hardware.config import LightsConfig
from hardware.driver import DeviceFault
from hardware.lights.frames import for_grb_driver
from hardware.pi import Model, pi5_lights_boot_line
from sentences import Text, text

DEVICE = "/dev/leds0"

# The kernel raises each level to the power 1/0.45, and rounds down. Undoing that leaves gamma to
# the settings. A level that it cannot give becomes the next one down, which keeps the current cap.
_GAMMA = [int(255 * (level / 255) ** (1 / 0.45)) for level in range(256)]
_UNDO_GAMMA = bytes(
    bisect_left(_GAMMA, _GAMMA[bisect_right(_GAMMA, level) - 1]) for level in range(256)
)
_FULL_BRIGHTNESS = b"\xff"


class Pi5Strip:
    def __init__(
        self,
        config: LightsConfig,
        path: str = DEVICE,
        pwrite: Callable[[int, bytes, int], int] | None = None,
        config_txt: Path = Path(CONFIG_TXT),
    ) -> None:
        self._config_txt = config_txt
        self._config = config
        self._path = path
        self._pwrite = pwrite or os.pwrite
        self._file = -1

    def open(self) -> Text:
        try:
            self._file = os.open(self._path, os.O_WRONLY)
        except FileNotFoundError as error:
            raise self._no_driver() from error
        except PermissionError as error:
            # The file's own permissions give EACCES. This is the service's sandbox.
            if error.errno == errno.EPERM:
                raise DeviceFault(
                    text(
                        "The LED driver started after cybertable, which may not use it yet. "
                        "If this lasts, run the installer again and reboot."
                    )
                ) from error
            raise DeviceFault(
                text(
                    "{path} cannot be opened. Add this user to the group {group}, and reboot.",
                    path=self._path,
                    group="gpio",
                )
            ) from error
        self._write(_FULL_BRIGHTNESS)
        return text(
            "Sending to {count} LEDs through {path}.", count=self._config.count, path=DEVICE
        )

    def send(self, levels: bytes) -> None:
        levels = for_grb_driver(levels, self._config.colour_order).translate(_UNDO_GAMMA)
        pixels = bytearray(4 * self._config.count)
        for channel in range(3):
            pixels[channel::4] = levels[channel::3]
        self._write(bytes(pixels))

    def close(self) -> None:
        file, self._file = self._file, -1
        if file >= 0:
            os.close(file)

    def _write(self, data: bytes) -> None:
        # The driver keeps a position like a file's, so a second plain write would be past its end.
        try:
            self._pwrite(self._file, data, 0)
        except OSError as error:
            if error.errno in (errno.EFBIG, errno.ENODEV):
                raise self._no_driver() from error
            raise

    def _no_driver(self) -> DeviceFault:
        line = pi5_lights_boot_line(self._config)
        if self._boot_settings().has(line):
            return DeviceFault(
                text(
                    "The Pi 5's boot settings are right, but its LED driver has not started with "
                    "them. Reboot. If that does not help, its system or firmware is too old: run "
                    "“sudo apt update”, “sudo apt full-upgrade” and “sudo rpi-eeprom-update -a”, "
                    "and reboot again."
                )
            )
        return DeviceFault(
            text(
                "The Pi 5 has no driver for {count} LEDs: "
                "put “{line}” in /boot/firmware/config.txt and reboot.",
                count=self._config.count,
                line=line,
            )
        )

    def _boot_settings(self) -> BootSettings:
        try:
            contents = self._config_txt.read_text("utf-8", "replace")
        except OSError:
            contents = ""
        return BootSettings(contents, Model("Raspberry Pi 5", 5))
