"""Serves the web side with uvicorn, and keeps the service manager informed."""

import asyncio
import signal
import socket
import ssl
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from cybertable.machine import notify_systemd, watchdog_seconds

_KEEP_ALIVE_SECONDS = 75
_LONGEST_HEAD_BYTES = 64 * 1024
_TICK_SECONDS = 0.1  # How often uvicorn calls `on_tick`.


class TlsListener(NamedTuple):
    socket: socket.socket
    context: ssl.SSLContext


class _Http(HttpToolsProtocol):
    """By itself, httptools keeps reading an address or headers until the memory runs out."""

    _head_bytes: int | None = None

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > _LONGEST_HEAD_BYTES:
                self.transport.abort()


class _Server(uvicorn.Server):
    def __init__(
        self,
        config: uvicorn.Config,
        tls: TlsListener | None,
        stop: threading.Event,
        ending: threading.Event,
        engine_answers: Callable[[], bool],
        on_ready: Callable[[], None],
    ) -> None:
        super().__init__(config)
        self._tls = tls
        self._stop = stop
        self._ending = ending
        self._engine_answers = engine_answers
        self._on_ready = on_ready
        self._ticks_a_feed = max(1, int((watchdog_seconds() or 0) / _TICK_SECONDS))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self._tls:
            # uvicorn serves all of its own sockets with TLS, or none of them.
            protocol = partial(_Http, self.config, self.server_state, self.lifespan.state)
            self.servers.append(
                await asyncio.get_running_loop().create_server(
                    protocol, sock=self._tls.socket, ssl=self._tls.context
                )
            )
        notify_systemd("READY=1")
        self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        if watchdog_seconds() and counter % self._ticks_a_feed == 0:
            asyncio.get_running_loop().run_in_executor(None, self._feed_watchdog)
        return await super().on_tick(counter) or self._stop.is_set() or self._ending.is_set()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        notify_systemd("RELOADING=1" if self._stop.is_set() else "STOPPING=1")
        # An event stream never ends by itself, so waiting for one would only delay the exit.
        await asyncio.sleep(_TICK_SECONDS)
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)

    def _feed_watchdog(self) -> None:
        """Feeds systemd's watchdog if the engine answers. A stuck event loop never calls this."""
        if self._engine_answers():
            notify_systemd("WATCHDOG=1")


def serve(
    app: Any,
    listener: socket.socket,
    tls: TlsListener | None,
    stop: threading.Event,
    ending: threading.Event,
    engine_answers: Callable[[], bool],
    on_ready: Callable[[], None],
) -> None:
    """Returns after `stop` or `ending`. From now on, SIGINT and SIGTERM set `ending`."""
    config = uvicorn.Config(
        app,
        http=_Http,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=2,
    )
    # uvicorn raises a signal again once it has stopped. The lights must go dark before we exit.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: ending.set())
    _Server(config, tls, stop, ending, engine_answers, on_ready).run([listener])
