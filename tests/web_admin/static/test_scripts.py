"""The page's scripts, on a made-up game that uses every part of the toolkit."""

import pytest
from jinja2 import ChoiceLoader, DictLoader
from msgspec.structs import replace
from playwright.sync_api import expect

from controller.catalogue import find_games
from controller.contract import Cue, text
from controller.contract.choices import Offer
from controller.contract.parts import Presenter
from controller.contract.views import Countdown, Me, News, RoomInfo, SeatInfo, View
from tests.support.browser import SMALL_PHONE, tap
from tests.support.preview import Preview

PHONE = """{% extends frame %}{% block stage %}
{% for n in range(game) %}<p>Line {{ n }}</p>{% endfor %}
{{ ui.tabs("t", [("a", "Trade", none), ("b", "Role", none)]) }}
{% call ui.tab("t", "a", first=true) %}
<form id="trade" {{ move({"type": "trade", "cards": [], "none": []}) }}>
  <input name="note.words"><input type="number" name="coins"><input type="checkbox" name="rush">
  {% for n in (1, 2, 3) %}
    <input type="checkbox" name="cards[]" value="{{ n }}" data-type="int">
  {% endfor %}
  <button name="to" value="2" data-type="int">Offer</button>
</form>{% endcall %}
{% call ui.tab("t", "b") %}{% call ui.cover("role", "Secrets") %}Hacker{% endcall %}{% endcall %}
{% endblock %}"""
VIEW = View(
    phase="play",
    over=False,
    paused=False,
    seats=(SeatInfo(1, "Ada", False, 1),),
    choices=(
        Offer(text("Roll"), {"type": "roll"}),
        Offer(text("Guilty"), {"type": "vote"}, confirm=True),
    ),
    stamp="one",
    events=(News(1, text("Old news"), cue=Cue("start")),),
    game=0,
    room=RoomInfo("KXMP", "no-entry", text("Game"), 1, {}, 1, 1, True, station=True),
    me=Me(1, "Ada"),
)


@pytest.fixture
def preview(devices):
    preview = Preview(devices.open(SMALL_PHONE), find_games())
    environment = preview.renderer.environment("en")
    ours = DictLoader({"no-entry/phone.html": PHONE})
    environment.loader = ChoiceLoader([ours, environment.loader])
    preview.renderer._presenter = lambda _: Presenter()
    preview.renderer.game_files = lambda _: {"css": False, "js": False}
    preview.page.clock.install()
    preview.show(VIEW)
    return preview


def test_an_update_keeps_what_the_pupil_is_doing_and_the_form_posts_it_typed(preview):
    page = preview.page
    page.locator("[value='3']").check()
    page.locator("[name=coins]").fill("7")
    page.locator("[name='note.words']").press_sequentially("half")
    preview.update(replace(VIEW, game=3, stamp="two"))
    expect(page.get_by_text("Line 2")).to_be_visible()
    page.keyboard.type(" typed")
    page.get_by_role("button", name="How to play").click()
    preview.update(replace(VIEW, game=4, stamp="two"))
    expect(page.locator("#how-to-play")).to_be_visible()
    page.get_by_role("button", name="Close").click()

    tap(page.get_by_role("button", name="Offer"))
    move = {"cards": [3], "none": [], "note": {"words": "half typed"}, "coins": 7, "rush": False}
    assert preview.posted[0]["move"] == {"type": "trade", "to": 2, **move}
    assert preview.posted[0]["stamp"] == "two"
    expect(page.locator("[name=coins]")).to_have_value("")


def test_a_tap_in_progress_keeps_its_button_and_a_double_tap_posts_once(preview):
    page, roll = preview.page, preview.page.get_by_role("button", name="Roll")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    roll.hover()
    page.mouse.down()
    preview.update(replace(VIEW, game=9, stamp="two"))
    with page.expect_response("**/moves"):
        page.mouse.up()
    page.clock.run_for(10)
    expect(page.locator("[data-busy]")).to_have_count(0)
    roll.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    tap(page.get_by_role("button", name="Guilty"), confirm=True)
    sent = [(post["move"]["type"], post["stamp"]) for post in preview.posted]
    assert sent == [("roll", "one"), ("vote", "two")]
    assert preview.posted[0]["id"] != preview.posted[1]["id"]


def test_a_final_choice_asks_first_and_a_refusal_is_shown(preview):
    page = preview.page
    page.get_by_role("button", name="Guilty").click()
    page.get_by_role("button", name="Go back").click()
    preview.refusal = "It is Bo's turn."
    tap(page.get_by_role("button", name="Roll"))
    expect(page.locator("#refusal")).to_have_text("It is Bo's turn.")
    assert [post["move"]["type"] for post in preview.posted] == ["roll"]


def test_a_secret_is_covered_until_tapped_and_covers_itself(preview):
    page, secret = preview.page, preview.page.locator(".cover-secret").get_by_text("Hacker")
    page.get_by_role("tab", name="Trade").press("ArrowRight")
    expect(secret).to_be_hidden()
    page.get_by_role("button", name="Secrets").click()
    preview.update(replace(VIEW, game=1))
    expect(page.get_by_text("Line 0")).to_be_visible()
    expect(secret).to_be_visible()
    page.clock.fast_forward(16_000)
    assert secret.is_hidden()
    page.get_by_role("button", name="Secrets").click()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert secret.is_hidden()


def test_a_countdown_ignores_the_phones_date_and_only_new_cues_play(preview):
    page = preview.page
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 300)
    page.evaluate("heard = []; addEventListener('cue', (event) => heard.push(event.detail.name))")
    events = (*VIEW.events, News(2, text("New news"), cue=Cue("roll")))
    for _ in range(2):
        preview.update(replace(VIEW, events=events, timer=Countdown(89.5, 90, "step", 2)))
    page.clock.run_for(10_000)
    expect(page.locator(".countdown [data-digits]")).to_have_text("1:10")
    assert page.evaluate("heard") == ["roll"]
    expect(page.locator("#announcer p")).to_have_text(["New news"])
