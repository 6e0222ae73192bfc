"""Phones reload, lock and close in mid-lesson."""

from playwright.sync_api import expect

from controller.contract.moves import move_name
from controller.rooms.callers import Caller
from tests.support.browser import ready, tap
from tests.support.rounds import counting_down
from tests.support.waiting import eventually

KEEP_AUDIO = """
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
};
"""


def bring_to_a_vote(table, code):
    callers = [Caller("person", key) for key in table.rooms.world.people]
    for _ in range(200):
        offers = {
            move_name(c.move): (by, c.move) for by in callers for c in table.view(code, by).choices
        }
        if "vote" in offers:
            return
        wanted = next(name for name in ("accuse", "end_speech", "go", "roll") if name in offers)
        table.rooms.move(code, *offers[wanted])
    raise AssertionError("No trial came about.")


def test_a_reload_keeps_the_role_and_the_vote_and_others_see_a_count(table, web, devices):
    code = table.open("surf-vival")
    phone = web.phone(devices, code, "Ada")
    for name in ("Ben", "Cy", "Di", "Eli"):
        table.join(code, name)
    table.move(code, "start")
    bring_to_a_vote(table, code)
    ada = Caller("person", table.rooms.views(code).room.roster.people[0].key)
    board = devices.open()
    board.goto(f"{web.origin}/board/{code}")
    before = ready(board).locator("#surf-trial").inner_text()

    phone.reload()
    tap(ready(phone).get_by_role("button", name="Not guilty"), confirm=True)
    phone.reload()
    secrets = ready(phone).locator("#surf-messages")
    expect(secrets).to_contain_text("You voted not guilty.")
    expect(secrets).to_contain_text(table.view(code, ada).game.me.role, ignore_case=True)
    expect(board.locator("#surf-trial")).to_contain_text("1 of 5 have voted")
    assert board.locator("#surf-trial").inner_text() == before.replace("0 of 5", "1 of 5")


def test_a_match_runs_with_no_host_page_and_a_new_one_opens_on_it(table, web, devices):
    code = counting_down(table)
    web.staff_page(devices, "/host").close()
    table.advance(5)
    assert (table.view(code).paused, table.view(code).timer.seconds_left) == (False, 15)
    host = web.staff_page(devices, "/host")
    expect(host.locator(".room .code")).to_be_in_viewport()
    expect(host.locator(".room .code")).to_have_text(code)
    tap(host.get_by_role("button", name="Pause", exact=True))
    assert table.view(code).paused


def test_a_silent_phone_shows_each_cue_and_the_next_touch_brings_sound_back(table, web, devices):
    code = table.rooms.open("surf-vival", {}, None).code
    phone = web.phone(devices, code, "Ada")
    phone.add_init_script(KEEP_AUDIO)
    phone.reload()
    ready(phone).locator("#prompt").click()
    eventually(lambda: phone.evaluate("window.audio?.state") == "running")
    phone.evaluate("audio.suspend()")  # As a screen lock does.
    table.join(code, "Ben")
    expect(phone.locator("#announcer")).to_contain_text("A player took a seat.")
    assert phone.evaluate("audio.state") == "suspended"
    phone.locator("#prompt").click()
    eventually(lambda: phone.evaluate("audio.state") == "running")
