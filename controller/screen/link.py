"""The daemon's connection to one run of the screen process."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread

import msgspec

from controller.screen import wire

_IMPORT_ROOT = Path(__file__).parents[2]
_PARTING_SECONDS = 2
# A child is silent until its first picture. On a slow computer, one that was taken for hung before
# then would be replaced for ever.
_FIRST_PICTURE_SECONDS = 90


class ChildLink:
    """Starts the child, and reads and writes its pipes on two threads, so callers never block.

    `next_orders` waits for something to send, and returns nothing once the child should end.
    """

    def __init__(
        self,
        settings: wire.ScreenSettings,
        next_orders: Callable[[], Sequence[wire.Order]],
        on_report: Callable[[wire.Report], None],
        on_end: Callable[[], None],
    ) -> None:
        self._child = subprocess.Popen(
            [
                sys.executable,
                "-m",
                "controller.screen.child",
                msgspec.json.encode(settings).decode(),
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=_IMPORT_ROOT,
            env={**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_NO_SIGNAL_HANDLERS": "1"},
            # Ctrl-C is for the daemon, which then ends its child in good order.
            start_new_session=True,
        )
        self.heard_at = time.monotonic() + _FIRST_PICTURE_SECONDS
        self._writer = Thread(
            target=self._write, args=(next_orders,), name="screen-orders", daemon=True
        )
        self._reader = Thread(
            target=self._read, args=(on_report, on_end), name="screen-reports", daemon=True
        )
        self._writer.start()
        self._reader.start()

    def finish(self) -> None:
        """Call this after `next_orders` returns nothing. A child that stays on is killed."""
        try:
            self._child.wait(_PARTING_SECONDS)
        except subprocess.TimeoutExpired:
            self._child.kill()
            self._child.wait()
        self._writer.join(_PARTING_SECONDS)
        self._reader.join(_PARTING_SECONDS)

    def _write(self, next_orders: Callable[[], Sequence[wire.Order]]) -> None:
        assert self._child.stdin is not None
        with suppress(OSError), self._child.stdin as pipe:
            while orders := next_orders():
                for order in orders:
                    wire.send(pipe, order)

    def _read(self, on_report: Callable[[wire.Report], None], on_end: Callable[[], None]) -> None:
        assert self._child.stdout is not None
        with suppress(OSError), self._child.stdout as pipe:
            for report in wire.receive(pipe, wire.Report):
                self.heard_at = time.monotonic()
                on_report(report)
        on_end()
