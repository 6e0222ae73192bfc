"""The admin, deck and report pages in a real browser."""

import re

from playwright.sync_api import expect

from controller.backups.damage import Damage
from controller.content.deck_file import write_deck
from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.content.deck_type import NoEntryDecks
from tests.support.admin import MARKUP, finish_match, start_match
from tests.support.browser import (
    LAPTOP,
    faults_at_both_sizes,
    press,
    ready,
)


def a_file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def test_every_page_is_accessible_and_keeps_typed_words_as_text(table, web, devices):
    app, first = table.app, DECK.cards[0]
    card = {"id": first.id, "kind": first.kind, "icons": str(first.keys[0])}
    card |= dict.fromkeys(("title", "text", "why"), MARKUP)
    app.deck_editor.copy(DECK.name, "Year 9", app.translator)
    app.deck_editor.save_card("Year 9", card)
    deck = app.library.deck("Year 9")
    finish_match(table, deck, MARKUP)
    app.backups.back_up_if_changed()
    app.backups.damage = Damage(str(table.data / "set-aside" / "1"), 1)
    app.station.rig.simulated.unplug("lights")
    app.checklist.mark("lights", False)
    (table.data / "cybertable.log").write_text(f"2026-01-01 09:00:00 ERROR {MARKUP}\n")
    for path, body in (("self-test", {}), ("tags/sets/Year 9/enrol", {})):
        web.call("POST", f"/admin/{path}", web.technician, body)
    app.api_inputs.tap("04112233")
    [match] = app.store.reports.all()
    lesson = f"{app.calendar.local(match.finished_at).date()}-{match.lesson}"

    page, faults = web.staff_page(devices, "/admin"), []
    for path in (
        "/admin", "/admin/job", "/admin/self-test", "/admin/tags", "/admin/tags/sets/Year 9",
        "/admin/lights", "/admin/settings", "/admin/backups", "/admin/support", "/hello", "/print",
        "/decks", "/decks/Year 9", f"/decks/Year 9/card?id={first.id}", "/reports",
        f"/reports/matches/{match.id}", f"/reports/lessons/{lesson}",
        "/questions/no-entry", "/questions/no-entry/question?id=story-1",
    ):  # fmt: skip
        assert page.goto(web.origin + path).ok, path
        ready(page).evaluate("document.querySelectorAll('details').forEach((d) => d.open = true)")
        faults += faults_at_both_sizes(page)
    assert faults == []


def test_the_wizard_maps_a_ring_from_two_clicks_and_asks_first_during_a_match(table, web, devices):
    table.app.settings.change({"hardware": {"lights": {"count": 12}}})
    code = start_match(table)
    page = web.staff_page(devices, "/admin/lights")
    press(page, "Start the wizard")
    expect(page.locator("#confirm")).to_contain_text("Carrying on pauses it")
    press(page, "Yes, do it")
    page.wait_for_url("**/admin/job")
    assert table.view(code).paused
    for number, point in enumerate(("cat-3", "cat-2"), 2):
        ready(page).locator(f"[data-point={point}]").click()
        expect(page.locator("#subject")).to_have_text(f"Where is LED {number}?")
    assert faults_at_both_sizes(page) == []
    press(page, "It carries on for 10 more LEDs")
    press(page, "Save the map")
    expect(page.get_by_text("73 points have no light.")).to_be_visible()
    assert table.app.station.led_map == tuple(f"cat-{(2 - n) % 12 + 1}" for n in range(12))


def test_a_deck_is_previewed_before_it_is_added(table, web, devices):
    page = web.staff_page(devices, "/decks")
    page.get_by_label("A name for the deck").fill("Ours")
    for content, cause in ((b"x" * (2**21 + 1), "too large"), (b"id,title\n1,a", "kind")):
        page.get_by_label("A deck file").set_input_files(a_file("deck.csv", content))
        press(page, "Preview")
        expect(page.locator("#refusal")).to_contain_text(cause)
    page.get_by_label("A deck file").set_input_files(
        a_file("deck.csv", write_deck(NoEntryDecks(), DECK))
    )
    press(page, "Preview")
    expect(page.locator("#preview .deck-card")).to_have_count(56)
    assert (table.app.store.decks.names(), faults_at_both_sizes(page)) == ([], [])
    press(page, "Add this deck")
    page.wait_for_url("**/decks/Ours")
    assert table.app.library.deck("Ours").cards == DECK.cards


def test_a_deck_and_its_tags_are_pasted_from_a_spreadsheet(table, web, devices):
    def paste(cells):
        page.get_by_label("Or paste from a spreadsheet").focus()
        page.keyboard.insert_text(cells)

    page = web.staff_page(devices, "/decks")
    page.get_by_label("A name for the deck").fill("Ours")
    press(page, "Preview")
    expect(page.locator("#refusal")).to_contain_text("Choose a file, or paste the cells.")
    paste("replaced by the file")
    cells = (
        "id\tkind\ttitle\ticons\ttext\r\n"
        'v\tvulnerability\tOtwarta sieć\tNet 1\t"Każdy może\ndołączyć, bez hasła"\r\n'
        "a\tattack\tKradzież danych\tNet\t\r\nd\tdefence\tCzęste kopie\tNet\t\r\n"
    )
    page.get_by_label("A deck file").set_input_files(a_file("deck.csv", cells.encode("cp1250")))
    press(page, "Preview")
    expect(page.locator("#preview")).to_contain_text("Read as Windows-1250")
    paste(cells)
    press(page, "Preview")
    expect(page.locator("#preview")).to_contain_text("Read as Unicode")
    press(page, "Add this deck")
    page.wait_for_url("**/decks/Ours")
    first = table.app.library.deck("Ours").cards[0]
    assert (first.title, first.text) == ("Otwarta sieć", "Każdy może\ndołączyć, bez hasła")

    page.goto(page.url.replace("/decks/Ours", "/admin/tags"))
    paste("uid\tcard\n04A20001\tOurs/v\n")
    press(page, "Import")
    expect(page.get_by_text("Imported 1 tag. Read as Unicode text.").first).to_be_visible()
    assert str(table.app.store.tags.all()["04A20001"]) == "Ours/v"


def test_saving_a_form_untouched_changes_nothing(table, web, devices):
    before = table.app.settings.current
    page = web.staff_page(devices, "/admin/settings")
    for form in ("classroom", "lights", "buttons", "speaker", "reader-0", "reset-pin"):
        page.locator(f"#{form}").evaluate("(fold) => fold.open = true")
        with page.expect_response(re.compile(r"/settings(/readers/0)?$")) as answer:
            press(page.locator(f"#{form}"), "Save")
        assert answer.value.json() == {"said": "Saved, and in use."}
    assert table.app.settings.current == before


def test_a_backup_during_a_match_asks_first_and_shows_on_the_host_screen(table, web, devices):
    start_match(table)
    page = web.staff_page(devices, "/admin/backups")
    press(page, "Download a backup")
    expect(page.locator("#confirm")).to_contain_text("holds its secrets")
    assert table.display.warnings == ()
    with page.expect_download():
        press(page, "Yes, do it")
    assert "A backup was just downloaded" in table.display.warnings[0]


def test_a_staff_page_tells_the_table_the_date(table, web, devices):
    table.app.calendar.has_network_time = lambda: False
    page = devices.open(LAPTOP, timezone_id="Asia/Tokyo")
    page.clock.set_system_time("2031-03-04T20:00:00Z")
    page.context.add_cookies(
        [{"name": "cybertable_staff", "value": web.technician, "url": web.origin}]
    )
    page.goto(f"{web.origin}/admin")
    expect(page.locator("#date")).to_contain_text("5 March 2031, 05:0")
