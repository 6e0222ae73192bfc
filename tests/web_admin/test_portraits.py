"""A pupil's picture, from the join form to everybody's view."""

import pytest

from controller.theme.portraits import BOT_PICTURE, PORTRAITS
from tests.support.browser import access_faults, ready

FIRST_JOIN_BYTES = 400_000


def pictures(table, code):
    return [seat.picture for seat in table.view(code).seats]


def test_a_picked_picture_is_kept_and_everybody_else_is_dealt_their_own(table, web):
    code = table.open("surf-vival")
    for name, portrait in (("Ada", "owl"), ("Ben", ""), ("Cy", "<no such>")):
        with web.client() as phone:
            phone.post(f"/join/{code}", data={"name": name, "portrait": portrait})
    table.move(code, "add_bot")
    table.move(code, "again", game="cybersafety")
    assert pictures(table, code) == ["emoji/owl", "emoji/fox-face", "emoji/panda-face", BOT_PICTURE]


def test_a_refused_nickname_does_not_lose_the_picture(table, web):
    code = table.open("surf-vival")
    web.join(code, "Ada")
    form = web.http.post(f"/join/{code}", data={"name": "Ada", "portrait": "ghost"})
    assert form.is_client_error
    assert 'value="ghost" checked' in form.text


@pytest.mark.parametrize("name", ["emoji/nothing", "no_entry/nothing", "a/b/c", "mascot@nothing"])
def test_a_picture_that_does_not_exist_is_not_found(web, name):
    assert web.http.get(f"/static/art/{name}.svg").status_code == 404


def test_joining_fits_a_small_phone_and_costs_little(table, web, devices):
    code, page, fetched = table.open("surf-vival"), devices.open((360, 640)), []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: fetched.append(event["encodedDataLength"]))
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    for path in ("/", f"/join/{code}"):
        page.goto(web.origin + path)
        assert access_faults(ready(page)) == []
        assert page.evaluate("document.documentElement.scrollHeight") <= 640
    assert page.get_by_role("radio").count() == len(PORTRAITS)
    page.get_by_role("radio", name="Dragon").check()
    page.get_by_role("button", name="Join").click()
    dragon = page.locator(".portrait img[src*=dragon]").locator("visible=true").first
    dragon.evaluate("(image) => image.decode()")
    assert 100_000 < sum(fetched) < FIRST_JOIN_BYTES
    assert not any("music" in address for address in addresses)
    served = web.http.get(dragon.get_attribute("src"))
    assert served.headers["Cache-Control"] == "max-age=31536000, immutable"
    assert served.headers["Content-Encoding"] == "gzip"
    assert served.headers["Content-Security-Policy"] == "default-src 'none'"
