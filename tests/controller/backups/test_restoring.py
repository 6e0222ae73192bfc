import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from click.testing import CliRunner

from controller.contract import Piece
from controller.keeping import archive
from controller.problems import Conflict
from controller.store.folder import DATABASE_NAME
from controller.store.lock import sole_use
from cybertable.cli import main
from tests.support.rounds import started
from tests.support.table import Table


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_a_backup_taken_in_mid_match_restores_everything_elsewhere(table, tmp_path):
    code, (ada, *_) = started(table, "surf-vival", 3)
    token = table.hub.staff.program_token()
    table.hub.store.tags.bind({"04A1B2C3": Piece("no-entry", "worm")})
    (table.data / "settings.toml").write_text("volume = 0.3")
    assert run("backup", tmp_path / "copy", "--data", table.data).exit_code == 0
    assert run("restore", tmp_path / "copy", "--data", tmp_path / "other").exit_code == 0
    with Table(tmp_path / "other") as other:
        assert other.view(code, ada).game == table.view(code, ada).game
        assert other.view(code).paused
        assert other.hub.staff.role_of(token) == "technician"
        assert other.hub.store.tags.all() == table.hub.store.tags.all()
        assert other.hub.settings.current.volume == 0.3


def test_restore_refuses_beside_a_running_daemon(table, tmp_path):
    (tmp_path / "copy").write_bytes(table.hub.keeper.download())
    with sole_use(table.data):
        assert "already running" in run("restore", tmp_path / "copy", "--data", table.data).stderr


def test_an_upload_takes_effect_at_the_restart_and_what_it_replaced_can_be_had_back(table):
    first = table.open("no-entry")
    backup = table.hub.keeper.download()
    second, token = table.open("surf-vival"), table.hub.staff.browser_token("technician")
    table.hub.keeper.stage_upload(BytesIO(backup), token)
    table.restart()
    assert list(table.rooms.world.rooms) == [first]
    assert table.hub.staff.role_of(token) == "technician"
    table.hub.keeper.stage_shelved(table.hub.keeper.shelf.backups()[0].number, token)
    table.restart()
    assert list(table.rooms.world.rooms) == [first, second]


def test_a_download_during_a_match_asks_first_and_shows_on_the_host_screen(table):
    started(table, "surf-vival", 3)
    with pytest.raises(Conflict, match="holds its secrets"):
        table.hub.keeper.download()
    assert table.display.warnings == ()
    table.hub.keeper.download(during_match=True)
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
        (tmp_path / "bad").write_bytes(spoil(table.hub.keeper.download()))
    before = (data / DATABASE_NAME).read_bytes()
    outcome = run("restore", tmp_path / "bad", "--data", data)
    assert (outcome.exit_code, cause in outcome.stderr) == (1, True), outcome.stderr
    assert (data / DATABASE_NAME).read_bytes() == before
    assert not list(data.glob("*restore*"))
