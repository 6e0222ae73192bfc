"""LEDs on a WLED board, over the network with DDP. The colour order is set in WLED itself."""

import select
import socket
import struct
from collections.abc import Iterator
from itertools import cycle

from hardware.driver import DeviceFault
from sentences import Text, text

HEADER = struct.Struct(">BBBBIH")
VERSION_1 = 0x40
PUSH = 0x01
RGB_24 = 0x0B
DISPLAY = 0x01
_MOST_BYTES = 1440
_REFUSAL_SECONDS = 0.05


class WledBoard:
    def __init__(self, count: int, address: tuple[str, int]) -> None:
        self._count = count
        self._address = address
        self._socket: socket.socket | None = None
        self._sequence = cycle(range(1, 16))

    def open(self) -> Text:
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        try:
            self._socket.connect(self._address)
            self._socket.setblocking(False)
            self.send(bytes(3 * self._count))
            # WLED never answers, but a host that is not listening may refuse.
            if select.select([self._socket], [], [], _REFUSAL_SECONDS)[0]:
                self._socket.recv(1)
        except OSError as error:
            raise self._unreachable() from error
        return text(
            "Sending to WLED at {host}. It sends no reply, so check that its LEDs light.",
            host=self._address[0],
        )

    def send(self, levels: bytes) -> None:
        assert self._socket is not None
        try:
            for packet in self._packets(levels):
                self._socket.send(packet)
        except BlockingIOError:
            # Wi-Fi is busy. The next frame makes up for this one.
            return
        except OSError as error:
            raise self._unreachable() from error

    def close(self) -> None:
        opened, self._socket = self._socket, None
        if opened is not None:
            opened.close()

    def _packets(self, levels: bytes) -> Iterator[bytes]:
        for offset in range(0, len(levels), _MOST_BYTES):
            data = levels[offset : offset + _MOST_BYTES]
            flags = VERSION_1 | (PUSH if offset + len(data) == len(levels) else 0)
            yield (
                HEADER.pack(flags, next(self._sequence), RGB_24, DISPLAY, offset, len(data)) + data
            )

    def _unreachable(self) -> DeviceFault:
        return DeviceFault(
            text(
                "The WLED board at {host} cannot be reached. "
                "Check its power and address, and that it is on this network.",
                host=self._address[0],
            )
        )
