import time
from zipfile import ZipFile

from controller.backups.folder import KEPT_BACKUPS
from tests.support.commands import run
from tests.support.stored import Date, files_holding, finished_with
from tests.support.table import Table


def test_backups_rotate_and_an_idle_table_makes_none(tmp_path):
    with Table(tmp_path, date=(date := Date())) as table:
        backups = table.app.backups
        for volume in range(KEPT_BACKUPS + 2):
            table.app.settings.change({"volume": volume / 20})
            backups.back_up_if_changed()
            date.day += 1
            table.app.retention.tend()
            backups.back_up_if_changed()
        assert [backup.number for backup in backups.folder.backups()] == list(range(12, 2, -1))


def test_backing_up_and_erasing_work_before_1980(table, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    finished_with(table, "Zebedee")
    table.app.backups.back_up_if_changed()
    table.app.retention.erase_all()
    assert len(table.app.backups.folder.backups()) == 1
    assert files_holding(table.data, "Zebedee") == []


def test_the_command_puts_nothing_but_the_backup_beside_its_target(table, tmp_path, monkeypatch):
    (stick := tmp_path / "stick").mkdir()
    seen = set()
    opening = ZipFile.open

    def look_and_open(*arguments):
        seen.update(stick.iterdir())
        return opening(*arguments)

    monkeypatch.setattr(ZipFile, "open", look_and_open)
    assert run("backup", stick / "copy", "--data", table.data).exit_code == 0
    assert (seen, list(stick.iterdir())) == (set(), [stick / "copy"])
