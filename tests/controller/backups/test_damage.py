import pytest

from controller.store.folder import DATABASE_NAME
from tests.support.table import Table

SPOILS = {
    "emptied": lambda _: b"",
    "header": lambda good: b"\xff" * 100 + good[100:],
    "middle": lambda good: good[:8192] + b"\xff" * 16384 + good[24576:],
    "cut": lambda good: good[:6000],
}


@pytest.mark.parametrize("spoil", SPOILS.values(), ids=SPOILS)
def test_a_damaged_database_is_set_aside_and_the_newest_good_backup_offered(tmp_path, spoil):
    with Table(tmp_path) as table:
        token = table.app.staff.browser_token("technician")
        code = table.open("no-entry")
        table.app.backups.back_up_if_changed()
        table.open("surf-vival")
    newest = max((tmp_path / "backups").iterdir())
    newest.write_bytes(newest.read_bytes()[:-40])
    damaged = spoil((tmp_path / DATABASE_NAME).read_bytes())
    (tmp_path / DATABASE_NAME).write_bytes(damaged)

    with Table(tmp_path) as table:
        assert (tmp_path / "set-aside" / "1" / DATABASE_NAME).read_bytes() == damaged
        assert "damaged" in table.display.warnings[0]
        assert table.app.staff.role_of(token) == "technician"
        table.restart()
        table.app.backups.stage_saved(table.app.backups.damage.backup, token)
        table.restart()
        assert (list(table.rooms.world.rooms), table.app.backups.damage) == ([code], None)
