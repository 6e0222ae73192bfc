"""The server's sockets. The plain one is opened first, so that a clash is reported at once."""

import errno
import socket
from contextlib import suppress

from controller.contract import Text, text
from controller.problems import Unavailable

_PI_HTTPS_PORT = 443
_HTTPS_PORT = 8443
_PORTS_TRIED = 10
_BACKLOG = 1024


def listen(host: str, port: int | None, default_port: int) -> socket.socket:
    """With no port asked for, the first free one from `default_port` on."""
    ports = range(default_port, default_port + _PORTS_TRIED) if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in ports:
        try:
            return socket.create_server((host, candidate), family=family, backlog=_BACKLOG)
        except (OSError, TypeError) as error:  # A name that cannot be encoded gives the latter.
            number = getattr(error, "errno", None)
            if number != errno.EADDRINUSE:
                raise Unavailable(_cause(number, host, candidate)) from None
    raise Unavailable(
        text("Port {port} is in use. Stop the other program, or choose a --port.", port=ports[0])
    )


def listen_for_https(host: str, port: int | None, *, as_pi: bool) -> socket.socket:
    """With no port asked for, a usual one if it is free, since browsers remember it, or any."""
    if port is not None:
        return listen(host, port, port)
    for usual in (_PI_HTTPS_PORT, None) if as_pi else (None,):
        with suppress(Unavailable):
            return listen(host, usual, _HTTPS_PORT)
    return listen(host, 0, 0)


def _cause(number: int | None, host: str, port: int) -> Text:
    if number == errno.EACCES:
        return text("Port {port} needs more rights. Choose a --port above 1023.", port=port)
    return text("Cannot listen on “{host}”: it is not an address of this machine.", host=host)
