"""The real daemon on a small file system that really is full."""

import subprocess
from contextlib import suppress

import pytest

from controller.backups import restoring
from controller.catalogue import find_games
from tests.support.commands import run
from tests.support.daemon import Daemon
from tests.support.stored import files_holding, finished_with
from tests.support.table import Table

PASSWORD = "a long password"


@pytest.fixture
def disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mounting = ("mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", disk)
    if subprocess.run(mounting, capture_output=True, check=False).returncode:
        pytest.skip("This account may not mount a tmpfs.")
    yield disk
    subprocess.run(("umount", "--lazy", disk), check=True)


@pytest.fixture
def data(disk):
    """A stopped table with a report, a backup and its reserve."""
    with Table(disk / "data") as table:
        table.app.staff.set_password("technician", PASSWORD)
        finished_with(table, "Zebedee")
        table.app.retention.tend()
    return table.data


def fill(disk, leaving=0):
    with (disk / "filler").open("ab", buffering=0) as file:
        with suppress(OSError):
            while True:
                file.write(bytes(2**16))
        file.truncate(file.tell() - leaving)


def test_a_stopped_table_starts_says_so_and_can_erase_its_way_out(disk, data):
    daemon = Daemon(data)
    fill(disk)
    with daemon:
        fill(disk)
        assert "Erase reports to make room" in daemon.get("/admin").text
        assert daemon.post("/api/rooms", {"game": "no-entry"}).status_code == 503
        assert daemon.post("/admin/backups/download", None).content.startswith(b"PK")
        assert daemon.post("/admin/backups/erase", None).status_code == 200
        assert files_holding(data, "Zebedee") == []
        assert (data / "backups" / "000001.cybertable").exists()
        assert "The disk is full" not in daemon.get("/admin").text
        assert daemon.open_room("no-entry")


def test_with_no_reserve_it_still_starts_and_gives_its_reports_and_a_backup(disk, data, tmp_path):
    (data / "reserve").unlink()
    fill(disk)
    assert run("backup", tmp_path / "copy", "--data", data).exit_code == 0
    assert files_holding(tmp_path, "Zebedee").count("copy") == 1
    with Table(data) as table:
        assert table.app.staff.role_for_password(PASSWORD) == "technician"
        assert table.app.staff.role_of(table.app.staff.browser_token("teacher")) == "teacher"
        assert "The disk is full" in table.display.warnings[0]
        assert table.app.store.reports.count() == 1
        (disk / "filler").unlink()
        table.restart()
        assert table.open("no-entry")


def test_a_restore_with_too_little_room_is_refused(disk, data):
    fill(disk, leaving=1_500_000)
    outcome = run("restore", data / "backups" / "000001.cybertable", "--data", data)
    assert (outcome.exit_code, "too full to restore" in outcome.stderr) == (1, True)
    assert not list(data.glob("restore*"))


def test_a_restore_whose_disk_fills_is_given_up_and_the_table_starts_as_it_was(disk, data):
    with Table(data) as table:
        finished_with(table, "Quentin")
    restoring.stage(data / "backups" / "000001.cybertable", data, find_games())
    fill(disk)
    with Table(data) as table:
        assert table.app.backups.restore_failed
        assert table.app.store.reports.count() == 2
        (disk / "filler").unlink()
        table.app.backups.stage_saved(1, "")
        table.restart()
        assert (table.app.backups.restore_failed, table.app.store.reports.count()) == (False, 1)
