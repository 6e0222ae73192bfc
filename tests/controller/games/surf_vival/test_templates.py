from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from controller.catalogue import Catalogue
from controller.contract import HOST
from controller.games.surf_vival.rules import GAME
from controller.games.surf_vival.rules.moves import (
    EndVote,
    Mark,
    PlaceTrap,
    Replay,
    ShowOfHands,
    Tip,
    Vote,
)
from tests.support.browser import BOARD, LEAST_PHONE, access_faults, chromium, tap
from tests.support.phases import survey
from tests.support.preview import Preview, view_of
from tests.support.surf_vival import Surf

FINGER_PX = 44


@pytest.fixture(scope="module")
def devices():
    with chromium() as devices:
        yield devices
        assert devices.errors == []


@pytest.fixture(scope="module")
def phone(devices):
    page = devices.open(LEAST_PHONE)
    page.emulate_media(reduced_motion="reduce")
    return Preview(page, Catalogue([GAME]))


def view(surf, seat):
    return view_of(GAME, surf.state, seat, len(surf.state.players), surf.events)


def on_screen(page, map_id):
    """Where each point of the map is, once it has stopped zooming."""
    return page.locator(f"#{map_id} .surf-lens").evaluate(
        """async (lens) => {
          await new Promise((done) => setTimeout(done));
          await Promise.allSettled(lens.getAnimations().map((zoom) => zoom.finished));
          const places = JSON.parse(lens.querySelector("[data-places]").dataset.places);
          return Object.fromEntries(Object.entries(places).map(([point, at]) => {
            const { x, y } = new DOMPoint(...at).matrixTransform(lens.getScreenCTM());
            return [point, [x, y]];
          }));
        }"""
    )


def thumb(page, map_id, point):
    """Lands a little off the point's middle, as a thumb would."""
    x, y = on_screen(page, map_id)[point]
    page.mouse.click(x + 4, y + 4)


def closest(places):
    return min(dist(one, other) for one, other in combinations(places.values(), 2))


def uncover(page, tab):
    page.locator(".cover-lid").click()
    page.get_by_role("tab", name=tab).click()


def test_a_long_roll_shows_every_lit_point_and_a_touch_zooms_until_a_finger_fits(phone):
    surf = Surf()
    surf.give(1, position="fox-3")
    surf.rolled(1, 6)
    page = phone.show(view(surf, 1))
    places = on_screen(page, "surf-public")
    assert all(0 < places[point][0] < LEAST_PHONE[0] for point in surf.view().reachable)
    with page.expect_response("**/moves"):
        thumb(page, "surf-public", "fox-12")
    assert phone.posted[-1]["move"] == {"type": "mark", "point": "fox-12"}
    surf.by(1, Mark("fox-12"))
    phone.update(view(surf, 1))
    assert closest(on_screen(page, "surf-public")) >= FINGER_PX
    assert access_faults(page) == []
    page.get_by_role("button", name="Zoom out").click()
    assert on_screen(page, "surf-public") == places
    tap(page.get_by_role("button", name="Go to Fox 12"))
    assert phone.posted[-1]["move"] == {"type": "go", "point": "fox-12"}


def test_a_short_roll_is_a_finger_apart_at_once_and_a_point_out_of_reach_is_asked_about(phone):
    surf = Surf()
    surf.give(1, position="eagle-3")
    surf.rolled(1, 1)
    page = phone.show(view(surf, 1))
    assert closest(on_screen(page, "surf-public")) >= FINGER_PX
    with page.expect_response("**/moves"):
        thumb(page, "surf-public", "cat-3")
    assert phone.posted[-1]["move"] == {"type": "mark", "point": "cat-3"}


@pytest.mark.parametrize(
    ("seat", "move"),
    [(2, {"type": "place_trap", "strength": 1}), (3, {"type": "note", "kind": "treasure"})],
)
def test_the_same_touches_set_a_trap_or_make_a_note(phone, seat, move):
    page = phone.show(view(Surf(), seat))
    expect(page.locator("#surf-role")).to_be_hidden()
    uncover(page, "Map")
    thumb(page, "surf-private", "duck-7")
    tap(page.get_by_role("button", name="Put"))
    assert phone.posted[-1]["move"] == {**move, "point": "duck-7"}


def test_a_trap_shows_its_price_for_the_point_and_is_refused_under_the_cover(phone, monkeypatch):
    page = phone.show(view(Surf(), 2))
    uncover(page, "Map")
    for point, label in (("ant-1", "Trap 1: 10 coins"), ("duck-1", "Trap 1: 2 coins")):
        page.locator("#surf-point").select_option(point)
        expect(page.locator("#surf-what :checked")).to_have_text(label)
    monkeypatch.setattr(phone, "refusal", "Not enough coins")
    page.get_by_role("button", name="Put").click()
    expect(page.locator(".cover-refusal")).to_have_text("Not enough coins")
    expect(page.locator("#refusal")).not_to_contain_text("coins")


def test_both_roles_have_the_same_layout_and_colours_under_the_cover(phone):
    def outline(roles, tab):
        page = phone.show(view(Surf(roles), 2))
        uncover(page, tab)
        return page.locator(".cover-secret :is(button, select, .surf-sea)").evaluate_all(
            """parts => parts.map(part => [
                part.getBoundingClientRect().toJSON(), getComputedStyle(part).backgroundColor])"""
        )

    for tab in ("Shop", "Map"):
        assert outline("chcc", tab) == outline("cchc", tab)
    assert access_faults(phone.page) == []


def test_a_double_tap_on_roll_leaves_the_secrets_covered(phone):
    page = phone.show(view(Surf(), 1))
    lid = page.locator(".cover-lid").bounding_box()
    with page.expect_response("**/moves"):
        page.get_by_role("button", name="Roll the die").dblclick()
    surf = Surf()
    surf.rolled(1, 3)
    phone.update(view(surf, 1))
    assert page.locator(".cover-lid").bounding_box() == lid
    expect(page.locator("#surf-role")).to_be_hidden()


def test_a_tip_is_announced_and_waits_under_the_cover_as_a_chat_message(phone):
    surf = Surf()
    surf.give(2, position="cat-3")
    surf.hide_trap("duck-3", 1, 2)
    surf.land(1, "cat-3")
    page = phone.show(view(surf, 1))
    surf.by(2, Tip(lure=True))
    surf.wait()
    phone.update(view(surf, 1))
    expect(page.locator("#moment")).to_contain_text("A message from Bilal")
    expect(page.locator(".surf-hint")).to_have_text("A tip is waiting in Secrets.")
    expect(page.get_by_text("Psst! There is treasure at Duck 3")).to_be_hidden()
    page.locator(".cover-lid").click()
    expect(page.get_by_text("Psst! There is treasure at Duck 3")).to_be_visible()


def test_the_question_before_a_vote_closes_with_the_vote(phone):
    surf = Surf()
    surf.open_vote(1, 2)
    page = phone.show(view(surf, 3))
    page.get_by_role("button", name="Not guilty").click()
    expect(page.locator("#confirm")).to_be_visible()
    surf.wait()
    phone.update(view(surf, 3))
    expect(page.locator("#confirm")).to_be_hidden()


def convicting_the_last_hacker():
    surf = Surf()
    surf.give(2, coins=2)
    surf.by(2, PlaceTrap("duck-3", 1))
    surf.land(1, "ant-1")
    surf.open_vote(3, 2)
    surf.play(ShowOfHands(14, 9), HOST)
    for seat in surf.state.seats:
        surf.by(seat, Vote(True))
    surf.play(EndVote())
    return surf


def test_a_last_trial_shows_its_verdict_and_the_questions_wait_for_the_replay(phone):
    surf = convicting_the_last_hacker()
    page = phone.show(view(surf, 1))
    expect(page.locator("#result")).to_contain_text("The citizens win!")
    expect(page.locator("#surf-verdict")).to_be_in_viewport()
    expect(page.locator("#surf-verdict")).to_contain_text("14 guilty, 9 not guilty")
    while surf.timers():
        expect(page.locator("#questions")).to_have_count(0)
        surf.wait()
        phone.update(view(surf, 1))
    expect(page.locator("#questions")).to_contain_text("The real dark web holds no treasure")


def test_a_pupil_who_is_out_is_not_told_to_move_pawns_that_nobody_has(phone):
    surf = Surf()
    surf.try_suspect(1, 3, guilty_votes=4)
    surf.rolled(2, 1)
    expect(phone.show(view(surf, 3)).locator(".surf-hint")).to_have_text(
        "You are out. Watch for clues!"
    )


def test_a_trial_of_twelve_its_verdict_and_the_replay_fit_every_screen(devices):
    crowd, ended = Surf("chhhcccccccc"), convicting_the_last_hacker()
    crowd.open_vote(1, 2)
    views = {f"vote {seat}": view(crowd, seat) for seat in (1, None)}
    crowd.play(ShowOfHands(14, 9), HOST)
    crowd.wait()
    ended.play(Replay(1), HOST)
    for name, surf in (("verdict", crowd), ("replay", ended)):
        views |= {f"{name} {seat}": view(surf, seat) for seat in (1, None)}
    assert survey(devices, views) == []


def test_the_smart_board_shows_a_vote_as_a_count_alone(devices):
    surf = Surf("chhhcccccccc")
    surf.open_vote(1, 2)
    page = Preview(devices.open(BOARD), Catalogue([GAME])).show(view(surf, None), "board")
    expect(page.locator("#surf-trial")).to_contain_text("0 of 12 have voted")
    assert access_faults(page) == []
