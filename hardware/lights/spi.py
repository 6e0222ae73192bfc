"""LEDs on SPI0 with no help from rpi-ws281x, which refuses every board that it does not list."""

import time

# Three bits on the bus make one for the LEDs, at their 800 kHz: 100 is a nought, and 110 a one.
_HERTZ = 2_400_000
_ON_THE_BUS = [
    int("".join(f"1{bit}0" for bit in f"{level:08b}"), 2).to_bytes(3) for level in range(256)
]
# The LEDs show a frame once the wire has been low for this long.
_LATCH_SECONDS = 0.0003


class SpiWire:
    def __init__(self) -> None:
        import spidev

        self._bus = spidev.SpiDev()
        self._bus.open(0, 0)
        self._bus.mode = 0
        self._bus.bits_per_word = 8
        self._bus.max_speed_hz = _HERTZ

    def show(self, levels: bytes) -> None:
        """Sends green, red and blue, and as many noughts after them as rpi-ws281x does."""
        grb = bytearray(levels)
        grb[0::3], grb[1::3] = levels[1::3], levels[0::3]
        length = (4 * len(levels) + 16) // 8 * 8 + 8
        self._bus.writebytes2(b"".join(_ON_THE_BUS[level] for level in grb).ljust(length, b"\0"))
        time.sleep(_LATCH_SECONDS)

    def close(self) -> None:
        self._bus.close()
