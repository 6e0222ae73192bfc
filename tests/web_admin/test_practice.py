"""A pupil's practice on their own device, and the demo on the board."""

import msgspec
import pytest
from playwright.sync_api import expect

from controller.catalogue import find_games
from controller.rooms import scripted
from controller.rooms.callers import THE_HOST
from controller.rooms.service import Rooms
from tests.support.browser import access_faults, ready
from tests.support.following import following
from tests.support.practice_screens import SIZES, begin, follow_the_ring

GAME = "protection-and-deception"
NEXT = {"type": "next_step"}


def tap(web, token, move, stamp=None):
    return web.call("POST", "/practice/moves", token, {"id": "1", "move": move, "stamp": stamp})


def live(web, token):
    return web.call("GET", "/practice/live", token).json()


@pytest.fixture
def code(table):
    return table.open(GAME)


@pytest.fixture
def ada(web, code):
    token = web.join(code, "Ada")
    assert web.call("GET", "/practice", token).status_code == 200
    return token


@pytest.mark.parametrize("game", list(find_games()))
def test_tapping_only_what_is_highlighted_leads_through_every_step(table, web, devices, game):
    code = table.open(game, **table.app.catalogue[game].card_options(real=False))
    page = begin(web.phone(devices, code, "Ada", SIZES["phone"]))
    sentences = follow_the_ring(page)
    assert len(sentences) == len(scripted.script_for(table.rooms.views(code).room).steps)
    page.get_by_role("button", name="I am ready").click()
    page.wait_for_url("**/play")


def test_a_pupil_can_reload_tap_wrongly_leave_and_be_called_to_play(table, web, devices, code):
    page = begin(web.phone(devices, code, "Ada", SIZES["phone"]))
    assert access_faults(page) == []
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".practice-place")).to_contain_text("2 of")
    page.reload()
    expect(ready(page).locator(".practice-place")).to_contain_text("2 of")
    page.evaluate("import('/static/js/moves.js').then((m) => m.send({type: 'resign'}))")
    expect(page.locator("#refusal")).to_contain_text("green ring")
    page.get_by_role("button", name="Leave").click()
    expect(begin(page).locator(".practice-place")).to_contain_text("1 of")
    table.move(code, "add_bot")
    table.move(code, "start")
    page.wait_for_url("**/play")


def test_the_engine_hears_nothing_of_it_and_the_pupil_stays_online(
    table, web, code, ada, monkeypatch
):
    before = table.rooms.views(code).room
    monkeypatch.setattr(Rooms, "run", None)
    monkeypatch.setattr(Rooms, "submit_move", None)
    assert tap(web, ada, NEXT).json() == {"stamp": "practice-1"}
    assert tap(web, ada, {"type": "ready"}).json() == {"stamp": "practice-2"}
    assert 'data-timer="null"' in live(web, ada)["html"]
    with following(web, "/practice/live", ada) as lines:
        assert "practice-2" in next(lines)
        assert not table.app.presence.is_offline(before.roster.people[0])
    assert table.rooms.views(code).room is before


def test_a_doubled_tap_takes_one_step(web, ada):
    for _ in range(2):
        assert tap(web, ada, NEXT, "practice-0").json() == {"stamp": "practice-1"}


@pytest.mark.parametrize("move", [NEXT, {"type": "shuffle"}, {"type": "nonsense"}, 7])
def test_any_other_move_is_refused_and_the_step_stays(web, ada, move):
    tap(web, ada, NEXT)
    assert tap(web, ada, move).status_code in (400, 409)
    assert "Practice: 2 of" in live(web, ada)["html"]


def test_a_player_cannot_practise_during_their_match_but_a_spectator_can(table, web, code, ada):
    table.move(code, "add_bot")
    table.move(code, "start")
    assert live(web, ada) == {"go": "/play"}
    assert web.call("GET", "/practice", ada).headers["location"] == "/play"
    assert web.call("GET", "/practice", web.join(code, "Ben")).status_code == 200


def test_it_ends_when_the_game_changes_and_a_stranger_is_sent_to_join(table, web, code, ada):
    table.move(code, "again", game="surf-vival")
    assert live(web, ada) == {"go": "/play"}
    assert web.call("GET", "/practice").headers["location"] == "/play"


def test_the_demo_has_its_caption_on_each_page_of_the_front(table, web, code):
    table.move(code, "demo", step=2)
    caption = str(table.view(code).coach.words)
    for path in ("/board", "/host/live", "/table/live"):
        assert caption in web.call("GET", path, web.teacher).text, path
    assert "Computer 4: critical" in web.call("GET", f"/board/{code}").text


@pytest.fixture
def lesson(table):
    code = table.app.lessons.open(GAME, {}, taught=True)
    table.app.lessons.move(code, THE_HOST, {"type": "go", "step": "practice"})
    return code


def test_a_lesson_hears_who_has_finished_and_calls_the_others_back(table, web, lesson):
    ada, ben = web.join(lesson, "Ada"), web.join(lesson, "Ben")
    for token in (ada, ben):
        assert 'href="/practice"' in web.call("GET", "/play", token).text
        web.call("GET", "/practice", token)
    for step in table.app.practices.current(table.rooms.whereabouts(ada)[0]).steps:
        assert tap(web, ada, msgspec.to_builtins(step.move) or NEXT).status_code == 200
    assert [pupil.practised for pupil in table.app.lessons.get(lesson).pupils] == [True, False]
    assert "html" in live(web, ben)
    table.app.lessons.move(lesson, THE_HOST, {"type": "back"})
    assert live(web, ben) == {"go": "/play"}


@pytest.mark.parametrize("ending", ["its end", "the buttons", "the next step"])
def test_a_lesson_lends_its_table_to_the_demo_and_gets_it_back(table, web, lesson, ending):
    web.call("POST", "/host/demo", web.teacher, {"game": GAME})
    code = table.display.code
    assert table.view(code).coach.step == 0
    if ending == "its end":
        assert web.move(code, web.teacher, "demo", step=None).status_code == 200
    elif ending == "the buttons":
        table.choose("Next", "Stop")
    else:
        table.app.lessons.move(lesson, THE_HOST, {"type": "back"})
    assert (table.display.code, table.rooms.world.rooms) == (lesson, {})
