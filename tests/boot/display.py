"""What a person sees: QEMU's own picture of the display, read by Tesseract."""

import os
import re
import subprocess
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageChops, ImageOps

from tests.boot.machine import Machine, until


class Display:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def picture(self) -> Image.Image:
        file = self._machine.scratch / "display.ppm"
        self._machine.photograph(file)
        with Image.open(file) as picture:
            return picture.copy()

    def keep(self, name: str) -> None:
        self.picture().save(self._machine.results / f"{name}.png")

    def read(self, keep_as: str = "") -> str:
        picture = self.picture()
        if keep_as:
            picture.save(self._machine.results / f"{keep_as}.png")
        return self._words(ImageOps.scale(picture, 1920 / picture.width), "--psm", "11")

    def number(self, part: tuple[float, float, float, float]) -> str:
        """The large digits in a part: its left, top, right and bottom, as shares of the whole."""
        picture = self.picture()
        piece = picture.crop([round(f * n) for f, n in zip(part, picture.size * 2, strict=True)])
        digits = ("--psm", "7", "-c", "tessedit_char_whitelist=0123456789")
        piece = ImageOps.autocontrast(piece.convert("L"), cutoff=(40, 0)).convert("RGB")
        # At any one size, Tesseract takes some lone digit for a blot.
        sizes = (ImageOps.scale(piece, height / piece.height) for height in (28, 40, 34))
        readings = (self._words(ImageOps.expand(size, 10), *digits) for size in sizes)
        return next(filter(None, readings), "")

    def shows(self, pattern: str, keep_as: str = "", seconds: float = 60) -> str:
        """Waits for words that match, and gives all the words."""
        found = until(
            lambda: re.search(pattern, self.read(keep_as), re.IGNORECASE),
            f"the display to show “{pattern}”",
            seconds,
        )
        return found.string

    def _words(self, picture: Image.Image, *options: str) -> str:
        red, green, blue = picture.split()
        file = BytesIO()
        ImageOps.invert(ImageChops.lighter(red, ImageChops.lighter(green, blue))).save(file, "PPM")
        return _recognise(file.getvalue(), options)


@lru_cache(maxsize=16)
def _recognise(picture: bytes, options: tuple[str, ...]) -> str:
    """Gently, and once for a still picture: a machine starved of time trips its watchdog."""
    words = subprocess.check_output(
        ["nice", "tesseract", "-", "-", *options],
        input=picture,
        env={**os.environ, "OMP_THREAD_LIMIT": "1"},
        stderr=subprocess.DEVNULL,
    )
    return " ".join(words.decode().split())
