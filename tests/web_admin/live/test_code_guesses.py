from itertools import cycle

from web_admin.http.limits import RateLimit

WAYS = ("/join/{}", "/board/{}", "/board?code={}", "/api/rooms/{}/view", "/board/class/{}/live")


def test_trying_code_after_code_is_slowed_for_strangers_alone(table, monkeypatch, request):
    monkeypatch.setattr(RateLimit.__init__, "__defaults__", (lambda: 0.0,))
    web, code = request.getfixturevalue("web"), table.open("cybersafety")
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
