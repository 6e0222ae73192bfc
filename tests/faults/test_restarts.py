"""Restart and Restore, in a daemon whose program and data lie under a path with a space."""

import re
import signal
import sys

import psutil
import pytest

from tests.support.daemon import Daemon, cybertable
from tests.support.hardware import needs_pi_extra
from tests.support.waiting import eventually

# Windows has no exec. Python's stand-in for it ends the process and splits paths at their spaces.
PROGRAM = """
import sys
from cybertable.cli import main

def forbid_exec(event, _):
    if event == "os.exec":
        raise SystemExit("Windows would not come back from this.")

sys.addaudithook(forbid_exec)
main()
"""


@pytest.fixture
def folder(tmp_path):
    made = tmp_path / "My Documents"
    made.mkdir()
    (made / "start table.py").write_text(PROGRAM)
    return made


def daemon_in(folder, *arguments):
    command = (sys.executable, str(folder / "start table.py"))
    return Daemon(folder / "class data", *arguments, command=command)


def comes_back(daemon):
    assert f"Ready: {daemon.url}\n" in iter(daemon.process.stdout.readline, "")


def restart(daemon):
    assert daemon.post("/admin/support/restart", {}).status_code == 200
    comes_back(daemon)


def run_seen_by_pages(daemon):
    return re.search(r'data-run="(\w+)"', daemon.get("/admin/support").text)[1]


def test_restart_and_restore_come_back_and_ctrl_c_still_stops_it(folder):
    with daemon_in(folder) as daemon:
        backup = daemon.post("/admin/backups/download", None).content
        code = daemon.open_room("no-entry")
        first_run = run_seen_by_pages(daemon)
        restart(daemon)
        assert daemon.get(f"/api/rooms/{code}/view").status_code == 200
        assert run_seen_by_pages(daemon) != first_run

        staff = daemon.headers("host")
        assert daemon.http.post("/admin/backups/upload", content=backup, headers=staff).is_success
        comes_back(daemon)
        assert daemon.get(f"/api/rooms/{code}/view", None).status_code == 404
        assert "already running" in cybertable("run", "--data", daemon.data, "--port", 0).stderr

        daemon.process.send_signal(signal.SIGINT)
        assert daemon.process.wait(30) == 0
        daemon.stop()


def test_a_signal_to_stop_is_not_lost_in_a_restart(folder):
    with daemon_in(folder) as daemon:
        assert daemon.post("/admin/support/restart", {}).status_code == 200
        assert daemon.stop() == 0


@needs_pi_extra
def test_restarts_leave_no_thread_file_or_child_behind(folder):
    with daemon_in(folder, "--hardware", "emulated") as daemon:
        process = psutil.Process(daemon.process.pid)

        def held():
            return process.num_threads(), process.num_fds(), len(process.children())

        def use():
            daemon.tap("04A1B2C3")
            assert daemon.get("/api/screen.png").is_success

        use()
        at_first = held()
        for _ in range(3):
            restart(daemon)
            use()
        # Pools vary by a thread or two, but whatever each restart left would add up to three.
        eventually(lambda: all(now < then + 3 for now, then in zip(held(), at_first, strict=True)))
