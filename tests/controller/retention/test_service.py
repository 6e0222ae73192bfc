import errno
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from controller import app
from controller.backups import archive
from controller.backups.scratch import SCRATCH, scratch_folder
from controller.contract import Piece
from controller.setup.calendar import DAY
from controller.store.errors import CannotSave
from controller.store.folder import DATABASE_NAME
from tests.support.admin import staff_client
from tests.support.stored import (
    files_holding,
    finished_with,
    lesson_with,
    lobby_with,
    match_with,
    next_start,
)
from tests.support.table import Table
from tests.support.waiting import eventually

TAGS = {"04112233": Piece("surf-vival", "pawn-1")}
RELEASED = Path(__file__).parents[2] / "fixtures" / "version-1" / "data"


def numbers(table):
    return [backup.number for backup in table.app.backups.folder.backups()]


def names(store):
    return [name for match in store.reports.all() for name in match.names[:1]]


def test_after_45_days_of_fortnightly_lessons_the_early_names_have_gone_and_nothing_else(
    table, date
):
    table.app.store.tags.bind(TAGS)
    with table.app.store.database.transaction() as connection:
        connection.execute("INSERT INTO decks (name, cards) VALUES ('ours', '[]')")
    for day in (0, 14, 28, 42):
        next_start(table, date, day)
        finished_with(table, f"Won{day}x")
        match_with(table, f"Left{day}x")
        lobby_with(table, f"Waited{day}x")
        lesson_with(table, f"Taught{day}x")
    before = numbers(table)
    for day, gone, kept in ((43.9, 0, 14), (45, 14, 28)):
        next_start(table, date, day)
        for kind in ("Won", "Left", "Waited", "Taught"):
            assert files_holding(table.data, f"{kind}{gone}x") == []
            assert len(files_holding(table.data, f"{kind}{kept}x")) >= 4
    assert len(before) >= 3
    assert numbers(table)[-len(before) :] == before
    assert (table.app.store.tags.all(), table.app.store.decks.names()) == (TAGS, ["ours"])
    for backup in table.app.backups.folder.backups():
        with archive.unpacked(backup.path, table.app.catalogue, table.data) as store:
            assert (store.tags.all(), store.decks.names()) == (TAGS, ["ours"])


def test_a_match_goes_on_its_thirtieth_day_and_no_sooner(table, date):
    finished_with(table, "Zebedee")
    for day in (15, 29.99):
        next_start(table, date, day)
    assert names(table.app.store) == ["Zebedee"]
    date.day = 30.01
    table.app.retention.tend()
    assert files_holding(table.data, "Zebedee") == []


def test_the_thirty_days_run_from_the_last_move_and_not_from_the_one_before(table, date):
    code = match_with(table, "Zebedee")
    date.day = 50 / DAY
    table.move(code, "pause")
    for day in (15, 30 + 40 / DAY):
        next_start(table, date, day)
    assert DATABASE_NAME in files_holding(table.data, "Zebedee")


def test_the_table_erases_by_itself_after_a_start(table, date, monkeypatch):
    finished_with(table, "Zebedee")
    next_start(table, date, 20)
    monkeypatch.setattr(app, "_TEND_SECONDS", 0.05)
    table.__exit__()
    date.day = 31
    table.__enter__()
    eventually(lambda: not names(table.app.store))


def test_two_browsers_a_week_apart_add_nothing_up(table, date):
    finished_with(table, "Zebedee")
    for days in (7, 0) * 5:
        table.app.calendar.learn(date() + days * 86_400, "UTC")
        table.app.retention.tend()
    assert names(table.app.store) == ["Zebedee"]


def test_after_a_leap_staff_are_told_and_erasing_waits_for_the_next_start(table, date):
    finished_with(table, "Zebedee")
    next_start(table, date, 45.5)
    assert names(table.app.store) == ["Zebedee"]
    assert "leapt 45 days" in staff_client(table, "teacher").get("/host").text
    next_start(table, date, 45.6)
    assert files_holding(table.data, "Zebedee") == []
    assert "leapt" not in staff_client(table).get("/admin").text


def test_the_technician_can_vouch_for_a_leap(table, date):
    finished_with(table, "Zebedee")
    next_start(table, date, 45)
    staff_client(table).post("/admin/backups/trust-date")
    assert files_holding(table.data, "Zebedee") == []


@pytest.mark.parametrize("wrong", [(400,), (-4000,), (-4000, -4000, -3999), (400, 300), (-10,)])
def test_wrong_dates_neither_shorten_nor_lengthen_the_keeping(table, date, wrong):
    finished_with(table, "Zebedee")
    for day in wrong:
        next_start(table, date, day)
    finished_with(table, "Quentin")
    for day in (1, 15, 29):
        next_start(table, date, day)
    assert names(table.app.store) == ["Quentin", "Zebedee"]
    next_start(table, date, 32)
    assert files_holding(table.data, "Zebedee") + files_holding(table.data, "Quentin") == []


def test_erase_now_spares_only_the_match_being_played_and_keeps_every_backup(table):
    left = match_with(table, "Ottoline")
    table.restart()
    finished_with(table, "Zebedee")
    lobby_with(table, "Waited")
    table.app.backups.back_up_if_changed()
    playing = match_with(table, "Playing")
    table.app.backups.back_up_if_changed()
    assert left in table.rooms.world.rooms
    table.app.retention.erase_all()
    for name in ("Zebedee", "Waited", "Ottoline"):
        assert files_holding(table.data, name) == []
    assert list(table.rooms.world.rooms) == [playing]
    assert numbers(table) == [3, 2, 1]
    assert "backups/000003.cybertable" in files_holding(table.data, "Playing")


def test_one_report_is_erased_alone(table):
    finished_with(table, "Quentin")
    code = match_with(table, "Zebedee")
    table.app.backups.back_up_if_changed()
    table.move(code, "end")
    table.app.backups.back_up_if_changed()
    link = f"/reports/matches/{table.app.reports.latest_match_id(code)}"
    teacher = staff_client(table, "teacher")
    assert f"{link}/erase" in teacher.get(link).text
    assert teacher.post(f"{link}/erase").json == {"go": "/reports"}
    assert files_holding(table.data, "Zebedee") == []
    assert {"backups/000001.cybertable", "backups/000002.cybertable", DATABASE_NAME} <= set(
        files_holding(table.data, "Quentin")
    )


@pytest.mark.parametrize("ended", [False, True])
@pytest.mark.parametrize("way", ["time", "now", "alone"])
def test_a_lessons_names_and_answers_go_from_every_file(table, date, way, ended):
    lesson = lesson_with(table, "Zebedee")
    table.app.backups.back_up_if_changed()
    if ended:
        table.app.lessons.close(lesson.code)
    next_start(table, date, 20)
    assert "backups/000001.cybertable" in files_holding(table.data, lesson.record.id)
    if way == "time":
        next_start(table, date, 30.01)
    elif way == "now":
        table.app.retention.erase_all()
    else:
        table.app.retention.erase_matches([], lesson.record.id)
    assert files_holding(table.data, "Zebedee") + files_holding(table.data, lesson.record.id) == []
    assert 1 in numbers(table)


def test_an_erasure_that_was_cut_short_is_finished_and_takes_nothing_newer(table, monkeypatch):
    finished_with(table, "Zebedee")
    table.app.backups.back_up_if_changed()

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(archive, "write_backup", full)
        with pytest.raises(CannotSave, match="disk is full"):
            table.app.retention.erase_all()
    finished_with(table, "Quentin")
    table.restart()
    assert files_holding(table.data, "Zebedee")
    table.app.retention.tend()
    assert files_holding(table.data, "Zebedee") == []
    assert "backups/000002.cybertable" in files_holding(table.data, "Quentin")


def test_scratch_files_go_unless_they_are_in_use(table):
    for left in (f"{SCRATCH}x/backup", f"backups/{SCRATCH}x/copy", f"backups/{SCRATCH}2.partial"):
        (table.data / left).parent.mkdir(exist_ok=True, parents=True)
        (table.data / left).write_text("Zebedee")
    with scratch_folder(table.data) as in_use:
        table.app.retention.tend()
        assert in_use.exists()
    assert files_holding(table.data, "Zebedee") == []


def test_erasing_reaches_a_room_that_could_not_be_opened(table):
    finished_with(table, "Zebedee")
    table.app.store.database.write("UPDATE states SET clockwork = 'spoilt'")
    table.restart()
    assert not table.rooms.world.rooms
    table.app.retention.erase_all()
    assert files_holding(table.data, "Zebedee") == []


def test_a_damaged_database_goes_when_its_oldest_name_is_due(table, date):
    finished_with(table, "Zebedee")
    next_start(table, date, 20)
    table.__exit__()
    with (table.data / DATABASE_NAME).open("r+b") as file:
        file.write(b"\xff" * 100)
    table.__enter__()
    next_start(table, date, 29)
    assert f"set-aside/1/{DATABASE_NAME}" in files_holding(table.data, "Zebedee")
    next_start(table, date, 31)
    assert files_holding(table.data, "Zebedee") == []
    assert table.app.backups.damage.backup in numbers(table)


def test_the_copy_of_what_a_restore_replaced_is_cleaned_and_stays(table, date):
    table.app.backups.back_up_if_changed()
    finished_with(table, "Zebedee")
    table.app.backups.stage_saved(1, "")
    next_start(table, date, 15)
    assert files_holding(table.data, "Zebedee")
    before = numbers(table)
    next_start(table, date, 31)
    assert files_holding(table.data, "Zebedee") == []
    assert set(before) <= set(numbers(table))


def test_what_the_first_release_stored_is_erased_from_its_backups_and_its_copy(tmp_path, date):
    shutil.copytree(RELEASED, data := tmp_path / "data", copy_function=shutil.copy)
    copy, backup = data / "cybertable.version-1.db", data / "backups" / "000001.cybertable"
    with Table(data, date=date) as table:
        (report,) = table.app.store.reports.all()
        rooms = [views.room for views in table.rooms.world.rooms.values()]
        marks = [report.id, *(room.config.id for room in rooms)]
        tags = table.app.store.tags.all()
        assert copy.name in files_holding(data, report.id)
        next_start(table, date, 100)
        next_start(table, date, 100)
        assert [file for mark in marks for file in files_holding(data, mark)] == []
        with archive.unpacked(backup, table.app.catalogue, data) as store:
            assert store.tags.all() == tags
    with closing(sqlite3.connect(copy)) as old:
        kept = old.execute("SELECT user_version, count(*) FROM pragma_user_version, tags")
        assert kept.fetchone() == (1, len(tags))
