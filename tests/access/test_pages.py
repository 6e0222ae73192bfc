"""Axe in every phase of every game. The pages around the games are checked in tests/web_admin."""

import os

import pytest
from msgspec.structs import replace

from controller.rooms.callers import THE_TABLE
from tests.support.browser import LAPTOP, SMALL_PHONE, access_faults
from tests.support.preview import Preview
from tests.support.tour import GAMES, NAMES, by_choice, by_phase, matches, start_seeded, tour

THOROUGH = "CYBERTABLE_THOROUGH" in os.environ
"""Every kind of choice and not just every phase, on every surface at both sizes: some minutes."""
UNFOLD = """() => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  for (const it of document.querySelectorAll(".cover-secret, [role=tabpanel]")) it.hidden = false;
}"""
ANNOUNCED_SECRET = ".cover-secret :is([data-announce], [aria-live], [role=alert], [role=status])"
MOVING = """() => [...document.querySelectorAll("*")].map((part) => getComputedStyle(part)).filter(
  (style) => style.animationName !== "none" || style.transitionDuration !== "0s").length"""


def faults(page, usual_size):
    found = []
    page.evaluate(UNFOLD)
    if page.locator(ANNOUNCED_SECRET).count():
        found.append("something under a cover would be read aloud")
    sizes = (SMALL_PHONE, LAPTOP)
    for width, height in sizes if page.viewport_size["width"] == SMALL_PHONE[0] else sizes[::-1]:
        page.set_viewport_size({"width": width, "height": height})
        if THOROUGH or (width, height) == usual_size:
            # The page fits its words to a new size in its next frame.
            page.evaluate("new Promise(requestAnimationFrame)")
            found += [f"{width} px: {fault}" for fault in access_faults(page)]
        elif page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append(f"{width} px: the page scrolls sideways")
    return found


def test_phones_and_the_board_in_every_phase(game, table, devices):
    previews = {name: Preview(devices.open(), GAMES) for name in ("phone", "board")}
    found = []
    for number, stop in enumerate(tour(table, game.id, by_choice if THOROUGH else by_phase)):
        views = table.rooms.views(stop.code)
        for surface, caller, size in (
            ("phone", stop.person, SMALL_PHONE),
            ("board", THE_TABLE, LAPTOP),
        ):
            preview, view = previews[surface], views.view(caller)
            if surface == "phone":
                # With no station a phone shows the table too, so it has the most on it.
                view = replace(view, room=replace(view.room, station=False))
            preview.update(view) if number else preview.show(view, surface)
            found += [f"{surface} in {stop.phase}, {fault}" for fault in faults(preview.page, size)]
    assert found == []


def test_the_hosts_page_with_every_game_under_way(table, web, devices):
    for game in GAMES.values():
        match = matches(game.id)[0]
        code = table.open(game.id, **match.options)
        for name in NAMES[: match.seats]:
            table.join(code, name)
        start_seeded(table, code, match.seed)
    assert faults(web.staff_page(devices, "/host"), SMALL_PHONE) == []


@pytest.mark.parametrize("how", ["calm", "reduced motion"])
def test_nothing_on_a_page_moves_in_calm_mode_or_with_reduced_motion(table, web, devices, how):
    code = table.open("surf-vival")
    page = web.phone(devices, code, NAMES[0])
    page.emulate_media(reduced_motion="no-preference")
    assert page.evaluate(MOVING) > 0
    if how == "calm":
        table.app.settings.change({"calm": True})
        page.locator("#live [data-calm]").wait_for()
    else:
        page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(MOVING) == 0
