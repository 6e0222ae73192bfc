import re

import pytest

from web_admin.app import create_flask
from web_admin.http.access import Access, policy_of

# Opening a route to pupils takes a second, deliberate edit here.
PUBLIC = {
    "GET /", "GET /join", "GET /join/<code>", "POST /join/<code>", "GET /play",
    "GET /seat/<secret>", "POST /seat/<secret>", "GET /board", "GET /board/<code>",
    "GET /board/idle/live", "POST /board/pairing/ask", "GET /sign-in", "POST /sign-in",
    "GET /sign-in/<secret>", "GET /games/<game>/<name>", "GET /static/<path:name>", "GET /healthz",
    "GET /api/rooms/<code>/view", "POST /api/rooms/<code>/seats", "GET /hello",
    "GET /certificate", "GET /board/class/live", "GET /board/class/<code>/live",
    "GET /tablet", "GET /tablet/live", "POST /tablet/pupils", "POST /tablet/open",
    "GET /lesson/scams", "GET /practice", "GET /practice/live", "POST /practice/leave",
}  # fmt: skip
FOR_PLAYERS = {
    "GET /api/me/settings",
    "POST /api/me/settings",
    "GET /api/lessons/<code>",
    "POST /api/lessons/<code>/moves",
    "POST /practice/moves",
}


@pytest.fixture
def flask(table):
    return create_flask(table.app)


def every_route(flask):
    return {
        f"{method} {rule.rule}": policy_of(flask.view_functions[rule.endpoint])
        for rule in flask.url_map.iter_rules()
        for method in rule.methods - {"HEAD"}
    }


def test_only_the_listed_routes_are_open_to_pupils(flask):
    routes = every_route(flask)
    assert [name for name, policy in routes.items() if policy is None] == []
    assert {name for name, policy in routes.items() if policy.access is Access.ANYONE} == PUBLIC
    assert {name for name in routes if routes[name].access is Access.PLAYER} == FOR_PLAYERS


def test_a_route_that_declares_nothing_is_closed_even_to_the_technician(table, flask):
    flask.add_url_rule("/forgotten", "forgotten", lambda: "open")
    headers = {"Authorization": f"Bearer {table.app.staff.program_token()}"}
    assert flask.test_client().get("/forgotten", headers=headers).status_code == 403


@pytest.mark.parametrize("by", ["bearer", "cookie"])
@pytest.mark.parametrize("who", ["public", "pupil", "stranger", "board", "teacher"])
def test_every_route_admits_only_its_own_callers(table, flask, who, by):
    code, other = (table.rooms.open("surf-vival", {}, None).code for _ in range(2))
    tokens = {
        "public": lambda: None,
        "pupil": lambda: table.rooms.join(code, "Ada").token,
        "stranger": lambda: table.rooms.join(other, "Bo").token,
    }
    token = tokens.get(who, lambda: table.app.staff.browser_token(who))()
    cookie = {"board": "board", "teacher": "staff"}.get(who, "person")
    client, headers = flask.test_client(), {"Origin": "http://localhost"}
    if token and by == "bearer":
        headers["Authorization"] = f"Bearer {token}"
    before = table.rooms.views(code).room
    routes = every_route(flask)
    for name in sorted(routes.keys() - PUBLIC, key=lambda name: "sign-out" in name):
        if token and by == "cookie":
            client.set_cookie(f"cybertable_{cookie}", token)
        method, rule = name.split(maxsplit=1)
        first_choice = re.sub(r"<any\(\W*([\w.-]+).*?>", r"\1", rule)
        path = re.sub("<.*?>", "1", first_choice.replace("<code>", code))
        status = client.open(path, method=method, headers=headers, json={}).status_code
        if who == "teacher" and routes[name].access is Access.TEACHER:
            assert status not in (401, 403, 500), name
        elif who in ("pupil", "stranger") and "/api/me/" in name:
            assert status == 200, name
        elif who != "public" and name in FOR_PLAYERS:
            assert status in (400, 403, 404), name
        else:
            assert status == (401 if who == "public" else 403), name
    if who != "teacher":
        assert table.rooms.views(code).room is before


@pytest.mark.parametrize("by", ["bearer", "cookie", "forged cookie"])
@pytest.mark.parametrize("who", ["public", "pupil", "stranger", "board", "teacher"])
def test_a_hosts_move_is_the_teachers_alone(table, web, who, by):
    code, other = (table.rooms.open("surf-vival", {}, None).code for _ in range(2))
    token = {
        "public": None,
        "pupil": web.join(code, "Ada"),
        "stranger": web.join(other, "Bo"),
        "board": table.app.staff.browser_token("board"),
        "teacher": web.teacher,
    }[who]
    cookie = {"board": "board", "teacher": "staff"}.get(who, "person")
    headers = {"Origin": "http://other.test" if "forged" in by else f"http://127.0.0.1:{web.port}"}
    if token and by == "bearer":
        headers["Authorization"] = f"Bearer {token}"
    elif token:
        headers["Cookie"] = f"cybertable_{cookie}={token}"
    body = {"id": "1", "move": {"type": "lock"}}
    reply = web.http.post(f"/api/rooms/{code}/moves?as=host", headers=headers, json=body)
    allowed = who == "teacher" and "forged" not in by
    assert reply.status_code == (200 if allowed else 401 if who == "public" else 403)
    assert table.view(code).room.locked == allowed


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://localhost"}, 201),
        ({"Referer": "http://localhost/host"}, 201),
        ({}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "http://["}, 403),
    ],
)
def test_a_change_made_with_cookies_must_come_from_our_own_page(table, flask, headers, status):
    client = flask.test_client()
    client.set_cookie("cybertable_staff", table.app.staff.browser_token("teacher"))
    reply = client.post("/api/rooms", json={"game": "no-entry"}, headers=headers)
    assert (reply.status_code, len(table.rooms.world.rooms)) == (status, status == 201)


def test_another_site_cannot_join_a_browser_to_a_room(table, flask):
    code = table.open("surf-vival")
    reply = flask.test_client().post(f"/join/{code}", headers={"Origin": "http://other.test"})
    assert (reply.status_code, table.view(code).seats) == (403, ())


def test_pages_forbid_inline_code_and_caching(flask):
    headers = flask.test_client().get("/").headers
    assert headers["Cache-Control"] == "no-store"
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]


def test_a_fault_is_one_sentence_and_logs_no_secret(table, flask, monkeypatch, caplog):
    monkeypatch.setattr(table.app.staff, "use_link", lambda _: 1 / 0)
    reply = flask.test_client().get("/sign-in/hush")
    assert (reply.status_code, reply.json["error"]["code"]) == (500, "fault")
    assert "ZeroDivisionError" in caplog.text
    assert "hush" not in caplog.text


def test_a_lesson_is_closed_to_a_stranger_and_to_a_board(table, web):
    code = table.app.lessons.open("no-entry", {}, taught=True)
    stranger = web.join(table.rooms.open("surf-vival", {}, None).code, "Bo")
    path, move = f"/api/lessons/{code}", {"id": "1", "move": {"type": "next"}}
    for token in (stranger, table.app.staff.browser_token("board")):
        assert web.call("GET", path, token).status_code == 403
        assert web.call("POST", f"{path}/moves", token, move).status_code == 403
