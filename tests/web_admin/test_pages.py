"""The pages as their users meet them, in Chromium over plain HTTP."""

from playwright.sync_api import expect

from tests.support.browser import (
    LAPTOP,
    SMALL_PHONE,
    access_faults,
    faults_at_both_sizes,
    ready,
    tap,
)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def test_a_teacher_runs_a_lesson_and_a_phone_follows(table, web, devices):
    host = web.staff_page(devices, "/host")
    tile = host.locator("#new-no-entry")
    tile.locator("summary").click()
    tile.locator("[name='options.cards']").select_option('"phones"')
    tile.locator("[name='options.target']").fill("6")
    button(tile, "Play").click()
    code = host.locator(".room .code").inner_text()
    given = table.rooms.views(code).room.config.given
    assert given == {"cards": "phones", "target": 6, "think": True}

    phone = web.phone(devices, code, "Ada", SMALL_PHONE)
    assert not phone.evaluate("isSecureContext")
    tap(button(host, "Add a bot"))
    expect(host.locator(".seat summary", has_text="Ada")).not_to_contain_text("offline")
    host.locator(".seat summary", has_text="Ada").click()
    host.get_by_label("New nickname for Ada").fill("Bea")
    tap(button(host.locator(".seat[open]"), "Rename"))
    expect(phone.get_by_text("Hello, Bea!")).to_be_visible()
    host.locator(".seat summary", has_text="Bot").click()
    tap(button(host, "Move up"))
    assert table.view(code).seats[1].name == "Bea"
    assert faults_at_both_sizes(host) + access_faults(phone) == []

    tap(button(host, "Start"))
    phone.context.set_offline(True)
    expect(phone.locator("#offline")).to_be_visible()
    tap(button(host, "Pause"))
    phone.context.set_offline(False)
    expect(phone.locator("#paused")).to_be_visible()
    expect(phone.locator("#offline")).to_be_hidden()
    tap(button(host, "End the game"), confirm=True)
    expect(phone.locator("#result")).to_be_visible()

    button(host, "Mute").click()
    expect(phone.locator("[data-volume='0']")).to_be_attached()
    button(host, "End lesson").click()
    button(host, "Yes, do it").click()
    expect(phone.get_by_text("That game has closed")).to_be_visible()


def test_the_board_follows_the_table_and_takes_touch_once_paired(table, web, devices):
    board = devices.open(LAPTOP)
    board.goto(f"{web.origin}/board")
    expect(board.locator("#pairing-number")).not_to_be_empty()
    assert access_faults(ready(board)) == []
    number = board.locator("#pairing-number").inner_text()
    code = table.open("no-entry")
    board.get_by_label("Or show one room").fill(code.lower())
    button(board, "Show the room").click()
    expect(board.locator(".invitation .code")).to_have_text(code)
    expect(button(board, "Start")).to_have_count(0)

    button(ready(board), "Use touch").click()
    expect(board.locator("#pairing-number")).to_have_text(number)
    board.goto(f"{web.origin}/board")
    assert web.call("POST", "/board/pairing/approve", web.teacher, {"number": "1"}).is_client_error
    web.call("POST", "/board/pairing/approve", web.teacher, {"number": number})
    expect(button(board, "Start")).to_be_visible()
    assert faults_at_both_sizes(ready(board)) == []
    tap(button(board, "Start"))
    assert table.view(code).phase != "lobby"


def test_the_virtual_table_plays_a_card_and_a_seat(table, web, devices):
    page = web.staff_page(devices, "/table")
    assert access_faults(page) == []
    button(page.locator("#try-no-entry"), "Try the card reader").click()
    title, icon = page.locator(".piece").first.inner_text().splitlines()
    assert icon == "Password"
    asked = set()
    page.on("request", lambda request: asked.add(request.url.removeprefix(web.origin)))
    page.locator(".piece").first.click()
    expect(page.locator("#help .log")).to_contain_text(title)
    expect(page.locator(".led[style*=rgb]").first).to_be_attached()
    expect(page.locator("#screen[data-drawn]")).to_be_visible()
    assert faults_at_both_sizes(page) == []
    assert {url for url in asked if "/static/" not in url} <= {"/table/tap", "/api/screen.png"}

    button(page, "Other games").click()
    button(page, "Yes, do it").click()
    button(page.locator("#try-surf-vival"), "Play against bots").click()
    expect(page.frame_locator("iframe").locator(".frame-bar")).to_contain_text("Teacher")
    seats = table.view(table.rooms.at_station("main").room.code).seats
    assert [seat.bot for seat in seats] == [False] + [True] * (len(seats) - 1)


def test_the_remaining_pages_are_accessible(table, web, devices):
    code = table.open("surf-vival")
    page = web.staff_page(devices, "/", SMALL_PHONE)
    for path in (
        "/",
        f"/join/{code}",
        "/seat/x",
        "/sign-in",
        "/passwords",
        "/lessons/no-entry",
        "/x",
    ):
        page.goto(web.origin + path)
        assert access_faults(ready(page)) == [], path
