"""The daemon under a service manager, played here by a socket of the test's own."""

import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest

from tests.support import rigged_daemon
from tests.support.daemon import Daemon
from tests.support.players import seated
from tests.support.waiting import eventually

WATCHDOG_SECONDS = 0.3


class Manager:
    def __init__(self, channel):
        self._channel = channel
        settings = (f"NOTIFY_SOCKET={channel.getsockname()}", "WATCHDOG_USEC=300000")
        self.command = ("env", *settings, *rigged_daemon.COMMAND)

    def hears(self, seconds=60):
        self._channel.settimeout(seconds)
        try:
            return self._channel.recv(100).decode()
        except TimeoutError:
            return None

    def hears_news(self):
        return next(word for word in iter(self.hears, "") if word != "WATCHDOG=1")


@pytest.fixture
def manager():
    # A socket's path must be short, and pytest's folders are not.
    with (
        TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel,
    ):
        channel.bind(str(Path(folder, "notify")))
        yield Manager(channel)


def test_the_watchdog_is_fed_only_while_the_engine_answers(tmp_path, manager):
    with Daemon(tmp_path, command=manager.command) as daemon, ThreadPoolExecutor(1) as pool:
        assert (manager.hears(), manager.hears()) == ("READY=1", "WATCHDOG=1")
        (tmp_path / "stall").write_text("on")
        try:
            lifecycle = pool.submit(daemon.open_room, "no-entry")
            eventually((tmp_path / "stalled").exists)
            eventually(lambda: manager.hears(2 * WATCHDOG_SECONDS) is None)
            assert daemon.get("/", None).status_code == 200
        finally:
            (tmp_path / "stall").unlink()
        assert manager.hears() == "WATCHDOG=1"
        assert lifecycle.result()
        daemon.process.terminate()
        assert manager.hears_news() == "STOPPING=1"
        assert daemon.stop() == 0


def test_a_restart_from_the_admin_page_keeps_the_process_the_port_and_the_match(tmp_path, manager):
    with Daemon(tmp_path, command=manager.command) as daemon, ThreadPoolExecutor(1) as pool:
        assert manager.hears_news() == "READY=1"
        news = pool.submit(lambda: [manager.hears_news() for _ in range(2)])
        code, tokens = seated(daemon, "surf-vival", "main")
        before = daemon.view(code, tokens[0])["game"]
        assert daemon.post("/admin/support/restart", {}).status_code == 200
        assert news.result() == ["RELOADING=1", "READY=1"]

        process = psutil.Process(daemon.process.pid)
        listening = [c.laddr.port for c in process.net_connections() if c.status == "LISTEN"]
        assert listening == [daemon.port]
        after = daemon.view(code, tokens[0])
        assert (after["paused"], after["game"]) == (True, before)
