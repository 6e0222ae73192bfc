import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from controller.backups import archive
from controller.contract import Piece
from controller.problems import Conflict
from controller.rooms.names import is_made_up
from controller.store.folder import DATABASE_NAME
from controller.store.lock import sole_use
from tests.support.commands import run
from tests.support.rounds import started
from tests.support.table import Table


def test_a_backup_taken_in_mid_match_restores_everything_elsewhere(table, tmp_path):
    code, (ada, *_) = started(table, "surf-vival", 3)
    token = table.app.staff.program_token()
    table.app.store.tags.bind({"04A1B2C3": Piece("no-entry", "worm")})
    (table.data / "settings.toml").write_text("volume = 0.3")
    assert run("backup", tmp_path / "copy", "--data", table.data).exit_code == 0
    assert run("restore", tmp_path / "copy", "--data", tmp_path / "other").exit_code == 0
    with Table(tmp_path / "other") as other:
        assert other.view(code, ada).game == table.view(code, ada).game
        assert other.view(code).paused
        assert other.app.staff.role_of(token) == "technician"
        assert other.app.store.tags.all() == table.app.store.tags.all()
        assert other.app.settings.current.volume == 0.3


def test_restore_refuses_beside_a_running_daemon(table, tmp_path):
    (tmp_path / "copy").write_bytes(table.app.backups.download())
    with sole_use(table.data):
        assert "already running" in run("restore", tmp_path / "copy", "--data", table.data).stderr


def test_an_upload_takes_effect_at_the_restart_and_what_it_replaced_can_be_had_back(table):
    first = table.open("no-entry")
    backup = table.app.backups.download()
    second, token = table.open("surf-vival"), table.app.staff.browser_token("technician")
    table.app.backups.stage_upload(BytesIO(backup), token)
    table.restart()
    assert list(table.rooms.world.rooms) == [first]
    assert table.app.staff.role_of(token) == "technician"
    table.app.backups.stage_saved(table.app.backups.folder.backups()[0].number, token)
    table.restart()
    assert list(table.rooms.world.rooms) == [first, second]


def test_a_restore_takes_away_only_the_names_that_the_teacher_took_away_since(table):
    code, other = table.open("cybersafety"), table.open("cybersafety")
    for room, name in ((code, "Stinkpot"), (code, "Ben"), (other, "Stinkpot")):
        table.join(room, name)
    for name in ("Benny", "Ben"):
        table.move(code, "rename", seat=2, name=name)
    backup = table.app.backups.download()
    table.move(code, "remove", seat=1)
    table.rooms.close_all()
    table.app.backups.stage_upload(BytesIO(backup), "")
    table.restart()
    first, second = (seat.name for seat in table.view(code).seats)
    assert (is_made_up(first), second) == (True, "Ben")
    assert table.view(other).seats[0].name == "Stinkpot"


def test_a_download_during_a_match_asks_first_and_shows_on_the_host_screen(table):
    started(table, "surf-vival", 3)
    with pytest.raises(Conflict, match="holds its secrets"):
        table.app.backups.download()
    assert table.display.warnings == ()
    table.app.backups.download(during_match=True)
    assert "backup was just downloaded" in table.display.warnings[0]


def repacked(good, **changes):
    with ZipFile(BytesIO(good)) as old, ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            change = changes.get(name.partition(".")[0], lambda same: same)
            new.writestr(name, change(old.read(name)))
    return out.getvalue()


BAD = {
    "not a cybertable backup": [
        lambda _: b"",
        lambda _: b"id,kind\n",
        lambda good: repacked(good, manifest=lambda _: b"{}"),
    ],
    "cut short": [
        lambda good: good[: len(good) // 2],
        lambda good: good[:300] + b"\0" * 50 + good[350:],
    ],
    "newer cybertable": [
        lambda good: repacked(good, manifest=lambda _: json.dumps({"cybertable_backup": 2})),
        lambda good: repacked(good, cybertable=lambda db: db[:63] + b"\x63" + db[64:]),
    ],
    "inside this backup is damaged": [
        lambda good: repacked(good, cybertable=lambda db: db[:4096] + b"\xff" * (len(db) - 4096)),
        lambda good: repacked(good, cybertable=lambda _: b""),
    ],
    "too large": [lambda good: good + bytes(2**20)],
}


@pytest.mark.parametrize(("cause", "spoil"), [(c, s) for c, spoils in BAD.items() for s in spoils])
def test_a_bad_backup_is_refused_with_the_cause_and_changes_nothing(
    tmp_path, monkeypatch, cause, spoil
):
    monkeypatch.setattr(archive, "LARGEST_BYTES", 2**20)
    with Table(data := tmp_path / "data") as table:
        table.open("no-entry")
        (tmp_path / "bad").write_bytes(spoil(table.app.backups.download()))
    before = (data / DATABASE_NAME).read_bytes()
    outcome = run("restore", tmp_path / "bad", "--data", data)
    assert (outcome.exit_code, cause in outcome.stderr) == (1, True), outcome.stderr
    assert (data / DATABASE_NAME).read_bytes() == before
    assert not list(data.glob("*restore*"))


def restore(table, backup):
    table.app.backups.stage_upload(BytesIO(backup), "")
    table.restart()


def test_the_backups_settings_replace_a_file_that_it_does_not_have(table):
    backup = table.app.backups.download()
    (table.data / "settings.toml").write_text("retention_days = 1")
    restore(table, backup)
    assert table.app.settings.current.retention_days == 30
    table.app.backups.stage_saved(table.app.backups.folder.last_number(), "")
    table.restart()
    assert table.app.settings.current.retention_days == 1


def test_a_backup_whose_settings_nest_5000_deep_is_refused(table):
    (table.data / "settings.toml").write_text("volume = 0.3")
    deep = repacked(table.app.backups.download(), settings=lambda _: "a = " + "[" * 5000)
    with pytest.raises(archive.BadBackup, match="inside this backup cannot be read"):
        restore(table, deep)


def test_what_was_revoked_stays_revoked(table):
    staff = table.app.staff
    staff.set_password("technician", "leaked password")
    tokens = [
        staff.program_token(),
        staff.browser_token("board"),
        staff.browser_token("technician"),
    ]
    kept = staff.browser_token("teacher")
    backup = table.app.backups.download()
    staff.revoke_program_tokens()
    staff.unpair_boards()
    staff.set_password("technician", "fresh password")
    restore(table, backup)
    restore(table, backup)
    staff = table.app.staff
    assert [staff.role_of(token) for token in (*tokens, kept)] == [None, None, None, "teacher"]
    assert staff.role_for_password("fresh password") == "technician"


def test_a_restore_that_is_cut_short_is_finished_by_the_next_start(table, monkeypatch):
    first = table.open("no-entry")
    backup = table.app.backups.download()
    table.open("surf-vival")
    (table.data / "settings.toml").write_text("retention_days = 1")
    table.app.backups.stage_upload(BytesIO(backup), "")
    replace = Path.replace

    def cut(path, target):
        if target == table.data / DATABASE_NAME:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(Path, "replace", cut)
        table.restart()
    table.__enter__()
    assert list(table.rooms.world.rooms) == [first]
    assert table.app.settings.current.retention_days == 30
