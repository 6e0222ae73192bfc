import pytest
from playwright.sync_api import expect

from tests.support.browser import press, tap
from tests.support.rounds import started


@pytest.mark.parametrize(("options", "cards"), [({}, "phones"), ({"cards": "table"}, "table")])
def test_play_on_a_laptop_deals_to_phones_unless_asked_not_to(table, web, options, cards):
    web.call("POST", "/host/rooms", web.teacher, {"game": "cybersafety", "options": options})
    assert table.rooms.at_station("main").room.config.options["cards"] == cards


def test_the_teacher_undoes_pranks_from_the_rooms_card(table, web, devices):
    code, _ = started(table, "cybersafety", 4, cards="phones")
    for name in ("Smelly", "Eli", "Fay"):
        table.join(code, name)
    table.move(code, "remove", seat=4)
    page = web.staff_page(devices, "/host")
    card = page.locator(f"#room-{code}")
    expect(card).to_contain_text("Players: 3 of 6")
    card.get_by_text("Watching: 3").click()
    tap(card.get_by_role("button", name="Remove Smelly"), confirm=True)
    expect(card).to_contain_text("Watching: 2")
    press(card, "Remove all watchers")
    expect(card).not_to_contain_text("Watching")
    card.get_by_text("Timers, lock and options").click()
    press(card, "Use made-up nicknames")
    expect(card).not_to_contain_text("Ada")
    phone = devices.open()
    phone.goto(f"{web.origin}/join/{code}")
    expect(phone.get_by_label("Your nickname")).to_have_count(0)
    press(phone, "Join and watch")
    expect(card).to_contain_text("Watching: 1")


def test_the_teacher_undoes_pranks_in_a_class(table, web, devices):
    code = table.app.lessons.open("cybersafety", {})
    table.join(code, "Smelly")
    page = web.staff_page(devices, "/host")
    press(page, "Smelly")
    page.get_by_label("New nickname for Smelly").fill("Grace")
    page.keyboard.press("Enter")
    expect(page.locator("#class")).to_contain_text("Grace")
    press(page, "Use made-up nicknames")
    expect(page.locator("#class")).not_to_contain_text("Grace")
