import pytest

from web_admin.http.limits import RateLimit


def error(response):
    assert set(response.json()["error"]) == {"code", "message"}
    return response.status_code, response.json()["error"]["code"]


def test_a_program_opens_a_room_joins_plays_and_closes_it(web):
    opened = web.call("POST", "/api/rooms", web.teacher, {"game": "surf-vival", "options": {}})
    code = opened.json()["code"]
    assert (opened.status_code, opened.json()["station"]) == (201, "main")

    seats = [web.call("POST", f"/api/rooms/{code}/seats", None, {"name": n}) for n in "ABC"]
    assert [(s.status_code, s.json()["seat"]) for s in seats] == [(201, 1), (201, 2), (201, 3)]
    assert not any("set-cookie" in reply.headers for reply in (opened, *seats))
    assert web.move(code, web.teacher, "start").json()["phase"] != "lobby"

    token = seats[0].json()["token"]
    assert web.call("GET", f"/api/rooms/{code}/view", token).json()["game"]["me"]["role"]
    assert web.call("DELETE", f"/api/rooms/{code}", web.teacher).status_code == 200
    assert error(web.call("GET", f"/api/rooms/{code}/view")) == (404, "unknown_room")
    assert error(web.call("GET", f"/api/rooms/{code}/view", token)) == (401, "unauthorized")


def test_staff_and_a_token_from_another_room_get_the_public_game(table, web):
    code, other = table.open("surf-vival"), table.open("surf-vival")
    for name in "ABC":
        table.join(code, name)
    table.move(code, "start")
    public, staff, stranger = (
        web.call("GET", f"/api/rooms/{code}/view?as=person", token).json()["game"]
        for token in (None, web.teacher, web.join(other, "Zed"))
    )
    assert public == staff == stranger
    assert not public.get("me")


def test_the_station_goes_where_it_is_asked_for(table, web):
    def station(**more):
        return web.call("POST", "/api/rooms", web.teacher, {"game": "no-entry", **more})

    assert station(station=None).json()["station"] is None
    playing = station().json()["code"]
    table.move(playing, "start")
    assert station().json()["station"] is None
    assert station(station="main").json()["station"] == "main"
    assert table.view(playing).paused
    assert error(station(station="attic")) == (400, "unknown_station")


def test_a_repeated_id_and_an_old_stamp_change_nothing(table, web):
    code = table.open("surf-vival")
    path, stamp = f"/api/rooms/{code}/moves", table.view(code).stamp

    def post(id, type="add_bot"):
        return web.call(
            "POST", path, web.teacher, {"id": id, "move": {"type": type}, "stamp": stamp}
        )

    assert [post("a").status_code, post("a").status_code] == [200, 200]
    assert error(post("a", "lock")) == (409, "id_reused")
    assert error(post("b")) == (409, "stale")
    assert len(table.view(code).seats) == 1


def test_a_malformed_body_gets_400_and_a_sentence(table, web):
    path = f"/api/rooms/{table.open('surf-vival')}/moves"
    for body in (
        b"", b"{", b"[]", b"\xff", b'{"id": "1"}', b'{"id": 1, "move": {"type": "start"}}',
        b'{"id": "1", "move": "start"}', b'{"id": "1", "move": {"type": "fly"}}',
        b'{"id": "\\ud800", "move": {"type": "start"}}', b'{"id": "\xff", "move": {}}',
        b'{"id": "1", "move": ' + b"[" * 7000 + b"]" * 7000 + b"}",
        b'{"id": "' + b"x" * 65 + b'", "move": {"type": "start"}}',
    ):  # fmt: skip
        reply = web.http.post(
            path, content=body, headers={"Authorization": f"Bearer {web.teacher}"}
        )
        assert error(reply) == (400, "malformed"), body[:50]


def test_unknown_routes_and_methods_have_the_same_error_shape(web):
    assert error(web.call("GET", "/api/nothing")) == (404, "not_found")
    assert error(web.call("PUT", "/api/rooms")) == (405, "wrong_method")


@pytest.fixture
def frozen_limits(monkeypatch):
    monkeypatch.setattr(RateLimit.__init__, "__defaults__", (lambda: 0.0,))


def test_moves_are_limited_by_seat_and_a_class_joins_from_one_address(frozen_limits, table, web):
    code = table.open("surf-vival")
    joined = [
        web.call("POST", f"/api/rooms/{code}/seats", None, {"name": f"P{n}", "watch": True})
        for n in range(32)
    ]
    hasty, calm = (reply.json()["token"] for reply in joined[:2])
    assert {reply.status_code for reply in joined} == {201}
    assert {web.move(code, hasty, "watch").status_code for _ in range(50)} == {409}
    assert error(web.move(code, hasty, "sit")) == (429, "too_many_requests")
    assert web.move(code, calm, "sit").status_code == 200


def test_the_table_is_worked_from_afar(table, web):
    def post(path, **body):
        return web.call("POST", path, web.teacher, body)

    code = table.open("no-entry")
    weakness = table.app.library.deck("no-entry").pile("vulnerability")[0]
    uid = table.app.library.uids("no-entry")[weakness.id]
    assert error(post("/api/reader", uid=uid)) == (409, "refused")
    assert post("/api/buttons", button="ok").status_code == 200
    assert table.view(code).phase != "lobby"
    assert post("/api/reader", uid=uid).status_code == 200
    assert error(post("/api/reader", uid="04:A1:B2:C3")) == (404, "unknown_tag")
    assert error(post("/api/reader", uid="nonsense"))[0] == 400
    assert error(post("/api/buttons", button="up"))[0] == 400

    shown = web.call("GET", "/api/table", web.teacher).json()
    assert len(shown["lights"]) == 85
    assert shown["sounds"][-1]["cue"] == "unknown"
    assert web.call("GET", "/api/screen.png", web.teacher).content.startswith(b"\x89PNG")


def test_health_follows_the_engine(table, web, monkeypatch):
    assert web.call("GET", "/healthz").status_code == 200
    monkeypatch.setattr(table.rooms, "answers", lambda: False)
    assert web.call("GET", "/healthz").status_code == 503
