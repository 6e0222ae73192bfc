"""Compresses one event stream."""

import asyncio
import struct
import zlib
from functools import lru_cache

from werkzeug.http import parse_accept_header

from web_admin.live.asgi import Message, Scope, Send, header

_HISTORY_BYTES = 24 * 1024
# The usual level takes half as long again, to save about 50 bytes a message.
_LEVEL = 3
_GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
_LAST_BLOCK = b"\x03\0"


class Compressor:
    """One gzip stream, whose sizes depend on nothing but what it has carried itself.

    Between messages it keeps its last 24 KiB. A compressor of zlib's would hold many times that.
    """

    def __init__(self) -> None:
        self._opening = _GZIP_HEADER
        self._history = b""
        self._checksum = self._length = 0

    def packed(self, data: bytes, *, last: bool = False) -> bytes:
        """Flushed, so that the reader has the whole message at once."""
        blocks, self._history = _deflated(self._history, data)
        self._checksum, self._length = zlib.crc32(data, self._checksum), self._length + len(data)
        if last:
            blocks += _LAST_BLOCK + struct.pack("<II", self._checksum, self._length % 2**32)
        opening, self._opening = self._opening, b""
        return opening + blocks


# Spectators are sent the same messages one after another, so they share the work.
@lru_cache(maxsize=8)
def _deflated(history: bytes, data: bytes) -> tuple[bytes, bytes]:
    """The blocks that follow `history` in a stream, and the history after them."""
    deflate = zlib.compressobj(_LEVEL, wbits=-zlib.MAX_WBITS, memLevel=7, zdict=history)
    blocks = deflate.compress(data) + deflate.flush(zlib.Z_SYNC_FLUSH)
    return blocks, (history + data)[-_HISTORY_BYTES:]


def compressing(scope: Scope, send: Send) -> Send:
    """A `send` that gzips the response, if the caller accepts that."""
    if not parse_accept_header(header(scope, b"accept-encoding")).quality("gzip"):
        return send
    compressor, turn = Compressor(), asyncio.Lock()

    async def send_packed(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = [*message["headers"], (b"content-encoding", b"gzip")]
            await send({**message, "headers": headers})
        else:
            # Several tasks may send, and their messages must leave in the order of compression.
            async with turn:
                body = compressor.packed(message["body"], last=not message["more_body"])
                await send({**message, "body": body})

    return send_packed
