"""The frame in a browser, on a made-up game that uses each of its blocks."""

import json

import pytest
from jinja2 import ChoiceLoader, DictLoader
from msgspec.structs import replace
from playwright.sync_api import expect

from controller.catalogue import find_games
from controller.contract import Result, text
from controller.contract.choices import Offer
from controller.contract.parts import Presenter
from controller.contract.views import Countdown, Me, News, RoomInfo, SeatInfo, View
from tests.support.browser import LAPTOP, LEAST_PHONE, access_faults
from tests.support.phases import view_faults
from tests.support.preview import Preview

PHONE = """{% extends frame %}
{% set my_go = true %}
{% block stage %}{% for n in range(game) %}<p class="panel">{{ n }}</p>{% endfor %}{% endblock %}
{% block hand %}<div class="rail">
  {% for n in range(9) %}{{ ui.card("Card " ~ n, "key", reason="That is no match.") }}{% endfor %}
</div>{% endblock %}
{% block secrets %}{{ super() }}{{ ui.barred("Upgrade", "Hackers pay more.") }}{% endblock %}
{% block moments %}{{ ui.moment(game, "Blocked!", "sky", "shield") }}{% endblock %}"""
VIEW = View(
    phase="play",
    over=False,
    paused=False,
    seats=(SeatInfo(1, "Ada", False, 1),),
    choices=(
        Offer(text("Roll"), {"type": "roll"}),
        Offer(text("Pass"), {"type": "pass"}),
        Offer(text("Set a trap"), {"type": "trap"}, secret=True),
    ),
    stamp="one",
    events=(News(1, text("Ada joins.")),),
    game=1,
    room=RoomInfo("KXMP", "no-entry", text("Game"), 1, {}, 1, 1, True),
    me=Me(1, "Ada"),
    prompt=text("Your turn."),
    secret_prompt=text("You could win now."),
    timer=Countdown(20, 30, "step", 0, 600),
)


@pytest.fixture
def preview(devices):
    preview = Preview(devices.open(LEAST_PHONE, has_touch=True), find_games())
    environment = preview.renderer.environment("en")
    ours = DictLoader({"no-entry/phone.html": PHONE})
    environment.loader = ChoiceLoader([ours, environment.loader])
    preview.renderer._presenter = lambda _: Presenter()
    preview.renderer.game_files = lambda _: {"css": False, "js": False}
    preview.page.clock.install()
    preview.show(VIEW)
    return preview


def button(preview, name):
    return preview.page.get_by_role("button", name=name)


def test_what_does_not_fit_is_reported_and_the_frame_itself_fits(preview):
    page = preview.page
    ended = replace(VIEW, over=True, result=Result(text("Ada wins!"), text("First to 3."), (1,)))
    lobby = replace(VIEW, game=None)
    for view in (VIEW, lobby, replace(lobby, choices=()), replace(VIEW, paused=True), ended):
        preview.update(view, first=True)
        for width, height in (LAPTOP, LEAST_PHONE):
            page.set_viewport_size({"width": width, "height": height})
            assert view_faults(page) == []
        assert access_faults(page) == []
    preview.update(replace(VIEW, game=30, prompt=text("Far too many words. " * 20)), first=True)
    too_short, cut_off = view_faults(page)
    assert "the stage is" in too_short
    assert "“Far too many words." in cut_off


def test_the_lid_and_the_dock_stay_where_they_are(preview):
    def places():
        return [button(preview, name).bounding_box() for name in ("Secrets", "Roll", "Players")]

    before = places()
    preview.update(replace(VIEW, game=9, timer=None, prompt=text("A much longer prompt. " * 4)))
    button(preview, "Secrets").click()
    assert places() == before


def test_a_tap_made_while_another_is_on_its_way_is_queued_and_a_repeat_is_not(preview):
    page, held = preview.page, []
    page.route("**/moves", lambda route: held.append(route))
    for name in ("Roll", "Roll", "Pass"):
        button(preview, name).click()
    expect(page.locator("[data-sending]")).to_have_count(2)
    with page.expect_request("**/moves") as second:
        held[0].fulfill(json={"stamp": "two"})
        preview.update(replace(VIEW, stamp="two"))
    sent = [json.loads(request.post_data) for request in (held[0].request, second.value)]
    assert [(it["move"]["type"], it["stamp"]) for it in sent] == [("roll", "one"), ("pass", "two")]


def test_the_second_half_of_a_double_tap_does_not_land_on_what_the_first_revealed(preview):
    button(preview, "Secrets").dblclick()
    expect(button(preview, "Set a trap")).to_be_visible()
    button(preview, "How to play").dblclick()
    expect(preview.page.locator("#how-to-play")).to_be_visible()
    expect(button(preview, "Set a trap")).to_be_hidden()


def test_a_card_that_cannot_be_played_says_why(preview):
    button(preview, "Card 0").click()
    expect(preview.page.locator("#refusal")).to_have_text("That is no match.")
    assert preview.posted == []


def test_secret_prompts_choices_and_refusals_show_under_the_cover_only(preview):
    page, seen = preview.page, preview.page.locator("body")
    preview.refusal, preview.refusal_is_secret = "Hackers cannot roll here.", True
    button(preview, "Roll").click()
    expect(page.locator("#refusal")).to_contain_text("The reason is with your secrets.")
    for secret in ("Hackers", "trap", "could win"):
        assert secret not in seen.inner_text()
    button(preview, "Secrets").click()
    for secret in ("Hackers cannot roll here.", "Set a trap", "You could win now."):
        assert secret in seen.inner_text()

    preview.refusal, preview.refusal_is_secret = "No coins for a trap.", False
    for name, reason in (("Set a trap", preview.refusal), ("Upgrade", "Hackers pay more.")):
        button(preview, name).click()
        expect(page.locator(".cover-refusal")).to_have_text(reason)
        expect(page.locator("#refusal")).to_be_hidden()
    button(preview, "Secrets").click()
    assert "Hackers" not in seen.inner_text()


def test_a_moment_takes_the_stage_once_and_leaves_the_dock_in_reach(preview):
    page, moment = preview.page, preview.page.locator("#moment")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    assert moment.is_hidden()
    preview.update(replace(VIEW, game=2))
    assert moment.inner_text() == "Blocked!"
    button(preview, "Roll").click(trial=True)
    page.clock.run_for(3000)
    preview.update(replace(VIEW, game=2, stamp="two"))
    assert moment.is_hidden()
    preview.update(replace(VIEW, game=3))
    moment.click()
    assert moment.is_hidden()


def test_choices_that_do_not_fit_the_dock_open_in_a_sheet_that_closes_after_the_move(preview):
    many = tuple(Offer(text(f"Go {n}"), {"type": "go", "to": n}) for n in range(8))
    preview.update(replace(VIEW, choices=many))
    assert view_faults(preview.page) == []
    button(preview, "More choices").click()
    button(preview, "Go 7").click()
    expect(preview.page.locator("#more-choices")).to_be_hidden()
    assert preview.posted[0]["move"]["to"] == 7
