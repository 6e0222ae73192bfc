from itertools import cycle

import pytest

from web_admin.http.limits import RateLimit

WAYS = ("/join/{}", "/board/{}", "/board?code={}", "/api/rooms/{}/view", "/board/class/{}/live")


@pytest.fixture(autouse=True)
def no_refills(monkeypatch):
    monkeypatch.setattr(RateLimit.__init__, "__defaults__", (lambda: 0.0,))


def test_trying_code_after_code_is_slowed_for_strangers_alone(table, web):
    code = table.open("cybersafety")
    pupil, view = web.join(code, "Ada"), f"/api/rooms/{code}/view"
    assert {web.call("GET", "/api/rooms/GONE/view").status_code for _ in range(101)} == {404}
    for number, way in zip(range(98), cycle(WAYS)):
        assert web.call("GET", way.format(number)).status_code != 429
    assert web.call("GET", view).status_code == 200
    web.call("POST", "/tablet/pupils", body={"code": "LAST", "name": "Bo", "pin": "1234"})

    for way in (*WAYS, "/api/rooms/{}/events", "/tablet?code={}"):
        assert web.call("GET", way.format(code)).status_code == 429
    assert [web.call("GET", view, token).status_code for token in (pupil, web.teacher)] == [200] * 2
    assert web.call("GET", "/board").status_code == 200


@pytest.mark.parametrize("keeps_cookies", [True, False])
def test_a_guesser_holds_up_nobody_else_at_the_same_address(table, web, keeps_cookies):
    join = f"/join/{table.open('cybersafety')}"
    headers = {"Origin": f"http://127.0.0.1:{web.port}", "Accept": "text/html"}
    with web.client(headers=headers) as guesser, web.client(headers=headers) as pupil:
        for number in range(102):
            if not keeps_cookies:
                guesser.cookies.clear()
            last = guesser.get(f"/join/{number}")
        assert last.status_code == 429

        first = pupil.get(join)
        assert first.is_success or first.headers.get("Refresh") == "1"
        assert pupil.post(join, data={"name": "Ada"}).headers["Location"] == "/play"
        assert "<h1>That did not work" in last.text
        assert ("Refresh" in last.headers) != keeps_cookies


def test_a_guesser_gains_little_by_making_up_cookies(web):
    statuses = [
        web.http.get(f"/api/rooms/{n}/view", headers={"Cookie": f"cybertable_browser={n}"})
        for n in range(201)
    ]
    assert [reply.status_code for reply in statuses] == [404] * 200 + [429]


def test_a_program_that_keeps_the_cookie_of_a_page_needs_no_origin_to_join(table, web):
    code = table.open("cybersafety")
    assert web.http.get(f"/join/{code}").cookies
    assert web.http.post(f"/api/rooms/{code}/seats", json={"name": "Ada"}).status_code == 201
