import pytest

from controller.contract import Piece
from tests.support.admin import finish_match, refusal, staff_client, start_match
from tests.support.table import Table

TAGS = {"04112233": Piece("surf-vival", "pawn-1")}


def test_a_download_during_a_match_needs_a_yes(table, client):
    start_match(table)
    assert "secrets" in refusal(client.post("/admin/backups/download"))


@pytest.mark.parametrize(("length", "cause"), [(0, "not a cybertable"), (500, "cut short")])
def test_a_bad_upload_is_refused_and_restarts_nothing(table, client, length, cause):
    backup = client.post("/admin/backups/download").data
    assert cause in refusal(client.post("/admin/backups/upload", data=backup[:length]))
    assert table.machine.asked == []


def test_an_automatic_backup_is_restored_and_the_technician_stays_signed_in(table, client):
    table.app.store.tags.bind(TAGS)
    table.app.backups.back_up_if_changed()
    table.app.store.tags.unbind(*TAGS)
    assert client.post("/admin/backups/automatic/1/restore").status_code == 200
    assert table.machine.asked == ["restart_daemon"]
    table.restart()
    assert table.app.store.tags.all() == TAGS
    assert table.app.staff.role_of(client.get_cookie("cybertable_staff").value) == "technician"


def test_after_damage_the_newest_good_backup_is_offered_until_it_is_declined(tmp_path):
    with Table(tmp_path) as table:
        table.app.store.tags.bind(TAGS)
    (tmp_path / "cybertable.db").write_bytes(b"not a database" * 100)
    with Table(tmp_path) as table:
        client = staff_client(table)
        assert "was damaged" in client.get("/admin").text
        assert "Restore the backup of" in client.get("/admin/backups").text
        client.post("/admin/backups/decline")
        assert "was damaged" not in client.get("/admin/backups").text


def test_erase_now_leaves_no_report(table, client):
    finish_match(table)
    assert table.app.store.reports.count() == 1
    client.post("/admin/backups/erase")
    assert "No match has finished" in client.get("/reports").text
