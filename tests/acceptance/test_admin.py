"""From an empty data folder to a taught lesson, and on to another table, all in the browser."""

import csv
import re
import socket

from playwright.sync_api import expect

from controller.games.no_entry.content.deck import DECK
from tests.support.admin import attackers_round
from tests.support.browser import LAPTOP, chromium, origin, press, ready
from tests.support.daemon import Daemon
from tests.support.hardware import needs_pi_extra
from tests.support.pdfs import page_texts

PASSWORDS = {"technician": "correct horse", "teacher": "battery staple"}


def emulated(data):
    """On a port of its own, which it keeps when it restarts itself."""
    daemon = Daemon(data, "--hardware", "emulated")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        daemon.port = spare.getsockname()[1]
    return daemon


def first_visit(devices, daemon):
    secret = daemon.process.stdout.readline().rpartition("/")[2].strip()
    page = devices.open(LAPTOP)
    page.goto(f"{origin(daemon.port)}/sign-in/{secret}")
    return follow(page, "Admin")


def follow(page, link):
    with page.expect_navigation():
        page.get_by_role("link", name=link, exact=True).click()
    return ready(page)


def saved(target):
    with target.page.expect_download() as download:
        target.click()
    return download.value.path()


def shows(page, subject):
    expect(ready(page).locator("#subject")).to_have_text(subject)


def set_passwords(page):
    follow(page, "Set passwords")
    for role, password in PASSWORDS.items():
        form = page.locator(f"#{role}")
        form.get_by_label("New password").fill(password)
        form.get_by_label("The same again").fill(password)
        with page.expect_response("**/passwords") as answer:
            press(form, "Save")
        assert answer.value.ok


def pass_the_selftest(page, daemon):
    follow(follow(page, "Admin"), "Open the self-test")
    press(page, "Run the checks")
    expect(page.locator("#success")).to_contain_text("checks passed")
    press(page, "Try them all")
    for colour, channel in (("red", 0), ("green", 1), ("blue", 2)):
        shows(page, f"Are all the lights {colour}?")
        leds = [bytes.fromhex(led[1:]) for led in daemon.get("/api/table").json()["lights"]]
        assert [led.index(max(led)) for led in leds] == [channel] * 85
        press(page, "Yes")
    for question in ("Does one light walk the whole strip?", "Do you hear each sound?"):
        shows(page, question)
        press(page, "Yes")
    shows(page, "Press Previous, Next and OK")
    daemon.press("previous", "next", "ok")
    shows(page, "Tap a tag on each reader")
    daemon.tap("04:11:22:33")
    shows(page, "04112233")
    press(page, "It works")
    expect(page.locator("#by-hand").get_by_text("Passed")).to_have_count(4)


def print_and_enrol_a_deck(page, daemon):
    """Gives each card's tag."""
    follow(page, "Decks")
    page.get_by_label("A name for the copy").first.fill("Year 9")
    press(page, "Copy")
    page.wait_for_url("**/decks/Year*")
    with page.expect_navigation():
        page.get_by_role("main").get_by_role("link", name="Print").click()
    kit = " ".join(page_texts(saved(page.locator("#kit-no-entry button")).read_bytes()))
    assert [card.title for card in DECK.cards if card.title not in kit] == []

    follow(page, "Next: stick a tag on each card, and enrol them")
    press(page.get_by_role("region", name="Year 9"), "Enrol")
    shows(page, DECK.cards[0].title)
    uids = {card.id: f"04A1B2C3{n:06X}" for n, card in enumerate(DECK.cards)}
    for uid in uids.values():
        assert daemon.tap(uid).is_success
    shows(page, "56 tags enrolled")
    press(page, "Finish")
    expect(page.get_by_role("region", name="Year 9")).to_contain_text("1 whole set")
    return uids


def play_a_match(page, daemon, uids):
    tile = follow(page, "Games").locator("#new-no-entry")
    tile.get_by_text("Options", exact=True).click()
    tile.locator("[name$=deck]").select_option(label="Year 9")
    tile.locator("[name$=target]").fill("2")
    with page.expect_navigation():
        press(tile, "Play with these options")
    press(ready(page).locator(".room"), "Start")
    expect(page.locator(".room")).to_contain_text("Playing")
    weakness, *answers = attackers_round()
    for cards in ([weakness], answers):
        for card in cards:
            assert daemon.tap(uids[card.id]).is_success
        daemon.press("ok")


def report_on(page):
    words = " ".join(page_texts(saved(page.get_by_role("link", name="PDF (A4)")).read_bytes()))
    assert attackers_round()[0].title in words
    assert page.locator("#outcome h2").inner_text() in words
    return words


@needs_pi_extra
def test_a_table_is_set_up_taught_with_backed_up_and_restored(tmp_path):
    with chromium() as devices:
        with emulated(tmp_path / "first") as daemon:
            page = first_visit(devices, daemon)
            expect(page.locator("#checklist")).to_contain_text("0 of 6")
            set_passwords(page)
            pass_the_selftest(page, daemon)
            uids = print_and_enrol_a_deck(page, daemon)
            play_a_match(page, daemon, uids)
            report = report_on(follow(page, "Read the report"))
            follow(follow(page, "Admin"), "Open backups")
            backup = saved(page.get_by_role("button", name="Download a backup"))
            expect(follow(page, "Overview").locator("#checklist")).to_contain_text("5 of 6")

        with emulated(tmp_path / "second") as daemon:
            page = follow(first_visit(devices, daemon), "Backups and data")
            page.get_by_label("A backup file").set_input_files(backup)
            press(page, "Restore this file")
            press(page, "Yes, do it")
            expect(page.get_by_text("The backup is restored.")).to_be_visible(timeout=60_000)
            tags = saved(follow(page, "Tags").get_by_role("link", name="Export"))
            rows = csv.DictReader(tags.read_text("utf-8-sig").splitlines())
            assert {row["card"]: row["uid"].replace(":", "") for row in rows} == {
                f"Year 9/{id}": uid for id, uid in uids.items()
            }

            teacher = devices.open(LAPTOP)
            teacher.goto(f"{origin(daemon.port)}/reports")
            teacher.get_by_label("Password").fill(PASSWORDS["teacher"])
            press(teacher, "Sign in")
            assert report_on(follow(teacher, re.compile("^No-Entry: "))) == report
            expect(follow(teacher, "Decks").get_by_role("heading", name="Year 9")).to_be_visible()
        assert devices.errors == []
