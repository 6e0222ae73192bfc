import httpx
import pytest

from web_admin.http.limits import RateLimit


def browser(web, address="127.0.0.1"):
    return web.client(
        headers={"Origin": f"http://127.0.0.1:{web.port}", "Accept": "text/html"},
        transport=httpx.HTTPTransport(local_address=address, verify=False),
    )


def test_the_link_signs_in_its_first_opener_only(web):
    link = web.app.staff.new_link()
    with browser(web) as first, browser(web) as second:
        opened = first.get(link)
        assert opened.headers["Location"] == "/table"
        assert "HttpOnly" in opened.headers["Set-Cookie"]
        assert "SameSite=Lax" in opened.headers["Set-Cookie"]
        assert first.get("/passwords").status_code == 200
        assert second.get(link).status_code == 401
        assert second.get("/host").headers["Location"] == "/sign-in?next=%2Fhost"


def test_a_teacher_signs_in_to_our_own_pages_only_and_out_again(web):
    body = {"role": "teacher", "password": "green tea pot", "again": "green tea pot"}
    assert web.call("POST", "/passwords", web.technician, {**body, "again": "x"}).status_code == 400
    assert web.call("POST", "/passwords", web.technician, body).status_code == 200
    with browser(web) as teacher:
        reply = teacher.post("/sign-in?next=//other.test", data={"password": "green tea pot"})
        token = teacher.cookies["cybertable_staff"]
        assert reply.headers["Location"] == "/host"
        assert teacher.get("/passwords").status_code == 403
        teacher.post("/sign-out")
    assert web.app.staff.role_of(token) is None


@pytest.fixture
def still(table, monkeypatch, request):
    """The web side, with limits that never refill and a password that is quick to check."""
    monkeypatch.setattr(RateLimit.__init__, "__defaults__", (lambda: 0.0,))
    monkeypatch.setattr(table.app.staff, "role_for_password", {"right": "teacher"}.get)
    table.app.settings.change({"plain_sign_in": True})
    return request.getfixturevalue("web")


def tries(browser, *passwords):
    browser.get("/sign-in")
    return [browser.post("/sign-in", data={"password": each}).status_code for each in passwords]


@pytest.mark.parametrize("address", ["127.0.1.{}", "127.0.1.1"], ids=["own", "shared"])
def test_a_class_of_guessers_does_not_lock_the_teacher_out(still, address):
    for number in range(1, 31):
        with browser(still, address.format(number)) as pupil:
            statuses = tries(pupil, *["guess"] * 5)
    assert statuses[-1] == 429
    with browser(still, address.format(31)) as teacher:
        assert tries(teacher, "rihgt", "right") == [401, 303]


def test_a_guesser_gains_little_by_making_up_cookies(still):
    with browser(still) as guesser:
        statuses = []
        for _ in range(100):
            guesser.cookies.clear()
            statuses += tries(guesser, "guess")
    assert statuses == [401] * 90 + [429] * 10


def test_wrong_guesses_are_slowed(still):
    with browser(still) as guesser:
        guesser.get("/sign-in")
        replies = [guesser.post("/sign-in", data={"password": "guess"}) for _ in range(6)]
    assert [reply.status_code for reply in replies] == [401] * 5 + [429]
    assert replies[-1].headers["Retry-After"] == "10"
