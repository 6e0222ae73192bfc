"""The process that holds rpi-ws281x. Its arguments are the LED count, the pin and the DMA channel.

It reads frames from standard input and answers each with a line. When its input ends, as it does
when the daemon is killed, it leaves the LEDs dark and exits.
"""

import atexit
import os
import signal
import sys

from hardware.lights.spi import SpiWire
from hardware.pi import LED_SPI_PIN

DONE = "done"
SPI_FAILED = "SPI0 cannot be opened"
_UNKNOWN_BOARD = " code -3 "


class _LibraryWire:
    def __init__(self, count: int, pin: int, dma: int) -> None:
        from rpi_ws281x import PixelStrip

        self._strip = PixelStrip(count, pin, dma=dma)
        # The library's own clean-up segfaults unless `begin` succeeded.
        atexit.unregister(self._strip._cleanup)
        self._strip.begin()

    def show(self, levels: bytes) -> None:
        for led in range(len(levels) // 3):
            self._strip.setPixelColor(led, int.from_bytes(levels[3 * led : 3 * led + 3]))
        self._strip.show()

    def close(self) -> None:
        self._strip._cleanup()


def main(count: int, pin: int, dma: int) -> int:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    # The library's C code prints to standard output, which must carry only the answers.
    sys.stdout = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    try:
        _serve(_open_wire(count, pin, dma), count)
    except Exception as error:
        print(str(error) or type(error).__name__, flush=True)
        return 1
    return 0


def _open_wire(count: int, pin: int, dma: int) -> _LibraryWire | SpiWire:
    try:
        return _LibraryWire(count, pin, dma)
    except RuntimeError as error:
        if _UNKNOWN_BOARD not in str(error) or pin != LED_SPI_PIN:
            raise
    try:
        return SpiWire()
    except OSError as error:
        raise RuntimeError(SPI_FAILED) from error


def _serve(wire: _LibraryWire | SpiWire, count: int) -> None:
    dark = bytes(3 * count)
    try:
        wire.show(dark)
        print(DONE, flush=True)
        while len(levels := sys.stdin.buffer.read(len(dark))) == len(dark):
            wire.show(levels)
            print(DONE, flush=True)
    finally:
        wire.show(dark)
        wire.close()


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
