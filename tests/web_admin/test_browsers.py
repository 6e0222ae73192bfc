"""Old browsers, many tabs, a table that restarts, and what a first join costs."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, ready
from tests.support.tour import GAMES

ROOT = Path(__file__).parents[2]
# What iOS 15.4 or Chrome 88 lacks.
TOO_NEW = {
    "js": r"requestSubmit|\.at\(|structuredClone|findLast|Object\.hasOwn|\.toSorted|\.toReversed"
    r"|checkVisibility|AbortSignal\.timeout|Object\.groupBy|\(\?<[=!]|(?m:^await )|showPopover",
    "css": r":has\(|\d[dsl]v[hw]|@container|\dcq[whib]|@layer|color-mix\(|oklch\(|subgrid"
    r"|[{;]\s*(?:translate|rotate|scale):|overflow: clip|\((?:width|height) *[<>]",
}
STAFF_STYLES = ("admin.css", "staff.css")


@pytest.mark.parametrize("kind", TOO_NEW)
def test_pupils_pages_use_nothing_that_the_oldest_browsers_lack(kind):
    folders = (ROOT / "web_admin" / "static", *(GAMES.folder(id) / "static" for id in GAMES))
    files = [path for folder in folders for path in folder.rglob(f"*.{kind}")]
    found = [
        f"{path.relative_to(ROOT)}: {use}"
        for path in files
        if path.name not in STAFF_STYLES
        for use in re.findall(TOO_NEW[kind], path.read_text(encoding="utf-8"))
    ]
    assert files
    assert found == []


def test_an_older_browser_is_told_so(web, devices):
    page = devices.open()
    page.goto(web.origin)
    expect(ready(page).locator("#old-browser")).to_be_hidden()
    page.add_init_script("delete window.HTMLDialogElement")
    page.reload()
    expect(page.get_by_text("This browser is too old")).to_be_visible()


def test_a_setting_is_sent_by_a_browser_with_no_request_submit(table, web, devices):
    page = web.staff_page(devices, "/host")
    page.evaluate("delete HTMLFormElement.prototype.requestSubmit")
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.locator("[data-on-change] [name=calm]").dispatch_event("click")
    assert table.app.settings.current.calm


def test_a_seventh_tab_loads_and_every_tab_follows_the_room(table, web, devices):
    code, context = table.open("surf-vival"), devices.open(LAPTOP).context
    tabs = [context.new_page() for _ in range(7)]
    for tab in tabs:
        tab.goto(f"{web.origin}/board/{code}")
        tab.locator("html[data-connection=online]").wait_for()
    table.join(code, "Ada")
    for tab in tabs:
        expect(tab.locator("#roster")).to_contain_text("Ada")


def test_a_shared_tablet_covers_its_seat_at_once_and_waits_for_the_table(table, web, devices):
    code, page = table.open("surf-vival"), devices.open()
    page.goto(f"{web.origin}/tablet?code={code}")
    post = """([url, body]) => import("/static/js/requests.js").then((it) => it.post(url, body))"""
    page.evaluate(post, ["/tablet/pupils", {"code": code, "name": "Ada", "pin": "1111"}])
    opened = page.evaluate(post, ["/tablet/open", {"code": code, "number": 1, "pin": "1111"}])
    page.goto(web.origin + opened["go"])
    page.locator("html[data-connection=online]").wait_for()
    page.context.set_offline(True)
    page.locator("#pass-on").click()
    expect(page.locator("#live")).to_be_hidden()
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator(".sharer")).to_contain_text("Ada")


def test_a_first_join_is_under_400_kb_whatever_the_nicknames(table, web, devices):
    code, page = table.open("surf-vival"), devices.open()
    for name in ("Fox 🦊", "Вера", "Ελένη"):
        table.join(code, name)
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(f"{web.origin}/join/{code}")
    page.get_by_role("button", name="Join").click()
    page.locator("html[data-connection=online]").wait_for()
    table.move(code, "start")
    page.locator(".frame:not([data-phase=lobby])").wait_for()
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    page.evaluate("document.fonts.ready.then(() => null)")
    sizes = [request.sizes() for request in requests]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    assert any("cyrillic" in request.url for request in requests)
    assert total < 400_000


def test_a_page_is_compressed(web):
    assert web.http.get("/join").headers["Content-Encoding"] == "gzip"
