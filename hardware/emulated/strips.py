"""An emulated LED strip for each kind of output. Each can be read and unplugged."""

import errno
import os
import socket
from contextlib import suppress
from pathlib import Path

from hardware.config import ColourOrder, LightsConfig
from hardware.emulated import ws281x_child
from hardware.lights import wled
from hardware.lights.pi5 import Pi5Strip
from hardware.lights.ws281x import Ws281xStrip

_SPI_SETUP_FAILED = 13
_LOOPBACK = "127.0.0.1"


def _as_shown(wire: bytes, order: ColourOrder) -> bytes:
    """Red, green and blue, from LEDs that take their three bytes in `order`."""
    return bytes(
        wire[led + order.index(channel)] for led in range(0, len(wire), 3) for channel in "RGB"
    )


class SpiStrip:
    """The bytes on its wire are kept in a memory file, which the LED child process shares."""

    def __init__(self, config: LightsConfig) -> None:
        self._config = config
        self._wire = os.memfd_create("leds")
        os.ftruncate(self._wire, 1 + 3 * config.count)
        path = f"/proc/{os.getpid()}/fd/{self._wire}"
        self.output = Ws281xStrip(config, ("-m", ws281x_child.__name__, path))

    def levels(self) -> bytes:
        return _as_shown(os.pread(self._wire, 3 * self._config.count, 1), self._config.colour_order)

    def fail_with(self, code: int) -> None:
        """The library returns minus this code, until it is 0 again."""
        os.pwrite(self._wire, bytes([code]) + bytes(3 * self._config.count), 0)
        self.output.forget_failure()

    def set_plugged(self, plugged: bool) -> None:
        self.fail_with(0 if plugged else _SPI_SETUP_FAILED)

    def dispose(self) -> None:
        os.close(self._wire)


class PioStrip:
    """Checks each write as the Pi 5 kernel driver does, for an overlay of `overlay_leds`."""

    def __init__(self, config: LightsConfig) -> None:
        self.overlay_leds = config.count
        self._order = config.colour_order
        self._plugged = True
        self._brightness = 255
        self._wire = bytes(3 * config.count)
        self.output = Pi5Strip(config, os.devnull, self._pwrite, Path(os.devnull))

    def levels(self) -> bytes:
        return _as_shown(self._wire, self._order)

    def set_plugged(self, plugged: bool) -> None:
        self._plugged = plugged
        self._wire = bytes(len(self._wire))

    def dispose(self) -> None:
        pass

    def _pwrite(self, _file: int, data: bytes, offset: int) -> int:
        if not self._plugged or offset + len(data) > 4 * self.overlay_leds:
            code = errno.EFBIG if self._plugged else errno.ENODEV
            raise OSError(code, os.strerror(code))
        if offset == 0 and len(data) == 1:
            self._brightness = data[0]
        else:
            self._wire = bytes(
                int(255 * (data[led + channel] * self._brightness // 255 / 255) ** (1 / 0.45))
                for led in range(0, len(data), 4)
                for channel in (1, 0, 2)
            )
        return len(data)


class WledStrip(wled.WledBoard):
    """The real sender, and an emulated board on the loopback address whatever the settings say."""

    def __init__(self, config: LightsConfig) -> None:
        self._shown = bytes(3 * config.count)
        self._buffer = bytearray(self._shown)
        self._board = _listen(0)
        super().__init__(config.count, self._board.getsockname())

    def send(self, levels: bytes) -> None:
        super().send(levels)
        with suppress(BlockingIOError):
            while True:
                self._receive(self._board.recv(2048))

    @property
    def output(self) -> wled.WledBoard:
        return self

    def levels(self) -> bytes:
        return self._shown

    def set_plugged(self, plugged: bool) -> None:
        address = self._board.getsockname()
        if plugged:
            self._board.close()
            self._board = _listen(address[1])
        else:
            # Connected to itself, the socket keeps its port and refuses other senders.
            self._board.connect(address)
            self._shown = bytes(len(self._shown))

    def dispose(self) -> None:
        self._board.close()

    def _receive(self, packet: bytes) -> None:
        flags, _, _, _, offset, length = wled.HEADER.unpack_from(packet)
        self._buffer[offset : offset + length] = packet[wled.HEADER.size :]
        if flags & wled.PUSH:
            self._shown = bytes(self._buffer)


def _listen(port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    listener.bind((_LOOPBACK, port))
    listener.setblocking(False)
    return listener
