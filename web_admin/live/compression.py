"""Compresses one event stream."""

import zlib

from werkzeug.http import parse_accept_header

from web_admin.live.asgi import Message, Scope, Send, header

# A 16 KiB window holds a page's last few messages, and costs 80 KiB where zlib's defaults cost 256.
_WINDOW_BITS = 14
_MEMORY_LEVEL = 5
_GZIP = 16


class Compressor:
    """Each stream has its own, so that no seat's secrets touch the sizes of another's messages."""

    def __init__(self) -> None:
        self._zlib = zlib.compressobj(wbits=_GZIP + _WINDOW_BITS, memLevel=_MEMORY_LEVEL)

    def packed(self, data: bytes, *, last: bool = False) -> bytes:
        """Flushed, so that the reader has the whole message at once."""
        flush = zlib.Z_FINISH if last else zlib.Z_SYNC_FLUSH
        return self._zlib.compress(data) + self._zlib.flush(flush)


def compressing(scope: Scope, send: Send) -> Send:
    """A `send` that gzips the response, if the caller accepts that."""
    if not parse_accept_header(header(scope, b"accept-encoding")).quality("gzip"):
        return send
    compressor = Compressor()

    async def send_packed(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = [*message["headers"], (b"content-encoding", b"gzip")]
            await send({**message, "headers": headers})
        else:
            body = compressor.packed(message["body"], last=not message["more_body"])
            await send({**message, "body": body})

    return send_packed
