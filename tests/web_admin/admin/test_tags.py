from controller.contract import Piece
from tests.support.admin import refusal

PAWNS = "/admin/tags/sets/surf-vival"


def test_made_up_tags_try_the_flow_and_the_page_goes_home_after_it(table, client):
    client.post(f"{PAWNS}/enrol", json={})
    for _ in range(12):
        client.post("/admin/job/tag", json={})
    assert "12 tags enrolled" in client.get("/admin/job").text
    client.post("/admin/job/pick", json={"name": "stop"})
    assert client.get("/admin/job?version=").json == {"go": "/admin/tags"}
    assert len(table.app.store.tags.all()) == 12


def test_a_real_reader_takes_no_made_up_tag(table, client, monkeypatch):
    monkeypatch.setattr(table.app.station.rig, "simulated", None)
    assert "real reader" in refusal(client.post("/admin/job/tag", json={}))


def test_forgotten_tags_come_back_from_their_file(table, client):
    tags = {"04112233": Piece("surf-vival", "pawn-1"), "04445566": Piece("surf-vival", "core")}
    table.app.store.tags.bind(tags)
    file = client.get("/admin/tags/file").data
    client.post(f"{PAWNS}/forget", json={"piece": "core"})
    assert list(table.app.store.tags.all()) == ["04112233"]
    client.post("/admin/tags/file", data=file)
    assert table.app.store.tags.all() == tags


def test_a_file_moves_a_tag_in_use_only_when_told_to(table, client):
    table.app.store.tags.bind({"04112233": Piece("surf-vival", "pawn-1")})
    file = b"uid,card\n04:11:22:33,surf-vival/pawn-2\n"
    assert "Row 2" in refusal(client.post("/admin/tags/file", data=file))
    client.post("/admin/tags/file?replace=on", data=file)
    assert table.app.store.tags.piece("04112233").id == "pawn-2"


def test_a_phone_is_refused_with_the_reason_when_typed_and_in_a_file(table, client):
    file = b"uid,card\n08:11:22:33,surf-vival/pawn-2\n"
    assert "Row 2: The UID 08:11:22:33 comes from a phone" in refusal(
        client.post("/admin/tags/file", data=file)
    )
    client.post(f"{PAWNS}/enrol", json={})
    assert "phone or a bank card" in refusal(
        client.post("/admin/job/tag", json={"uid": "08112233"})
    )
    assert table.app.store.tags.all() == {}
