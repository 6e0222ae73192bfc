"""Protection and Deception on the smallest phones."""

from playwright.sync_api import expect

from controller.catalogue import find_games
from controller.games.protection_and_deception.rules import GAME
from tests.support.browser import LEAST_PHONE, access_faults, ready, tap
from tests.support.preview import Preview, view_of
from tests.support.protection_and_deception import HOLD_REPLIES, Duel


def toggle(phone, one, other):
    for node in (one, other):
        phone.locator(f"[data-node={node}]").click()


def button(phone, name):
    return phone.get_by_role("button", name=name, exact=True)


def hide_critical_on_c1(phone):
    button(phone, "Ready").wait_for()
    phone.locator(".cover-lid").click()
    tile = phone.locator(".tile[data-key=C1]")
    tile.click()
    expect(tile).to_contain_text("Critical")
    tap(button(phone, "Ready"))


def touch(page, selector):
    """Taps whatever is uppermost in the middle of that element."""
    box = page.locator(selector).bounding_box()
    assert min(box["width"], box["height"]) >= 39
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_whole_match_on_phones_from_the_lan_editor_to_the_critical_computer(table, web, devices):
    code = table.open("protection-and-deception", lan="own", pace=10)
    ada, bilal = (web.phone(devices, code, name, LEAST_PHONE) for name in ("Ada", "Bilal"))
    table.move(code, "start")

    button(ada, "Open the editor").click()
    toggle(ada, "C2", "C3")
    expect(ada.locator("#faults")).to_contain_text("Computers 2 and 3 have too few links")
    ada.reload()
    button(ready(ada), "Open the editor").click()
    tap(button(ada, "Use this LAN"))
    expect(ada.locator(".cover-refusal")).to_contain_text("too few links")
    assert access_faults(ada) == []
    ada.evaluate(HOLD_REPLIES)
    toggle(ada, "M2", "C2")
    toggle(ada, "C3", "C6")
    button(ada, "Use this LAN").click()
    ada.evaluate("release()")
    tap(button(bilal, "Use this LAN"))
    for phone in (ada, bilal):
        hide_critical_on_c1(phone)

    game = table.view(code).game
    assert {"M2-C2", "C3-C6"} < set(game.side(1).lan)
    seat = game.turn
    phone, me, enemy = (ada, "Ada", "Bilal") if seat == 1 else (bilal, "Bilal", "Ada")
    button(phone, "Spawn").click()
    tap(phone.locator(".tile", has=phone.locator("strong", has_text="Virus")))
    phone.locator(f'[data-place="{3 - seat}:C1"]').click()
    assert access_faults(phone) == []

    button(phone, "Go").click()
    expect(phone.locator("[data-over], #prompt:not(.my-go)").first).to_be_visible()
    if not table.view(code).over:
        table.move(code, "skip")
        button(phone, "Go").click()
    for each in (ada, bilal):
        expect(each.locator("#result")).to_contain_text(f"{me} wins!")
        expect(each.locator("#result")).to_contain_text(f"{enemy}’s critical computer, number 1")
    ada.get_by_role("link", name="Design a LAN against a worm").click()
    expect(ada.locator("#losses")).to_be_in_viewport()
    assert devices.errors == []


def test_a_tap_does_what_it_points_at_and_a_blocked_strike_takes_the_stage(devices):
    duel, preview = Duel(pace=3), Preview(devices.open(LEAST_PHONE), find_games())
    first, second = duel.put(1, "virus", "N5"), duel.put(1, "dos", "N6")
    page = preview.show(view_of(GAME, duel.state, 1, 2))
    for where in ("1:C1", "2:C8"):
        expect(page.locator(f'[data-place="{where}"]')).to_be_in_viewport(ratio=1)
    expect(page.locator(f'[data-ring="{second}"]')).to_have_attribute("aria-pressed", "true")

    touch(page, f'[data-ring="{first}"]')
    touch(page, '[data-place="2:C2"]')
    counted = "all => all.map((it) => it.dataset.count + ' ' + it.dataset.place)"
    assert sorted(page.locator("[data-count]").evaluate_all(counted)) == [
        "1 N9",
        "2 2:R1",
        "3 2:M1",
    ]
    with page.expect_response("**/moves"):
        touch(page, '[data-place="N9"]')
    assert [sent["move"] for sent in preview.posted] == [
        {"type": "move_ring", "ring": first, "to": "N9"}
    ]

    duel.strike("worm", 1)
    preview.update(view_of(GAME, duel.state, 1, 2))
    expect(page.locator("#moment")).to_contain_text("Blocked")
    expect(page.locator("#moment .moment")).to_be_in_viewport(ratio=1)
    assert devices.errors == []
