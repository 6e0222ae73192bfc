from playwright.sync_api import expect

from controller.contract import Piece

UID = "04A1B2C3D4E580"


def test_a_reader_that_types_into_the_page_taps_and_presses_no_button(web, devices):
    card = web.app.library.pieces("no-entry")[0]
    web.app.store.tags.bind({UID: Piece("no-entry", card.id)})
    page = web.staff_page(devices, "/table")
    posts = []
    page.on("request", lambda sent: sent.method == "POST" and posts.append(sent.url))
    page.locator(".key.ok").focus()
    # The browser is given each key's time, so a busy machine does not slow the typing down.
    keyboard = page.context.new_cdp_session(page)
    start = page.evaluate("Date.now() / 1000")
    keys = [{"code": f"Digit{digit}", "text": digit} for digit in str(0x80E5D4C3B2A104)]
    for n, key in enumerate([*keys, {"code": "Enter", "key": "Enter", "text": "\r"}]):
        keyboard.send(
            "Input.dispatchKeyEvent", {"type": "keyDown", "timestamp": start + n / 200, **key}
        )
    expect(page.get_by_text(f"That is “{card.title}”")).to_be_visible()
    assert [url for url in posts if "/date" not in url] == [f"{web.origin}/table/typed"]

    with page.expect_request("**/api/buttons"):
        page.keyboard.press("Enter")


def test_what_is_no_uid_is_refused_with_the_reason(web):
    reply = web.call("POST", "/table/typed", web.teacher, {"typed": "ABCDEFABC"})
    assert (reply.status_code, "which is no UID" in reply.text) == (400, True)
