"""A taught lesson's pages: what each is sent, and when."""

import json
from html import unescape

import pytest
from playwright.sync_api import expect

from controller.lessons import asking
from controller.lessons.scam_cards import SCAM_CARDS
from tests.support.browser import faults_at_both_sizes, press
from tests.support.following import following


@pytest.fixture
def code(table):
    return table.app.lessons.teach("no-entry", {})


def page_of(web, token, path="/play"):
    return unescape(web.call("GET", path, token, follow_redirects=True).text)


def test_no_reason_or_misconception_reaches_a_pupil_or_the_board_early(table, web, code):
    token = web.join(code, "Ada")
    questions = table.app.lessons.get(code).questions.values()
    reasons = {str(q.reason) for q in questions}
    beliefs = {str(o.misconception) for q in questions for o in q.options if o.misconception}
    while (lesson := table.app.lessons.get(code)).step != "finale":
        slide = asking.at_the_front(lesson)
        told = {str(slide.question.reason)} if slide and slide.stage == "reason" else set()
        for page, allowed in (
            (page_of(web, token), set()),
            (page_of(web, None, f"/board/{code}"), told),
        ):
            assert {words for words in reasons | beliefs if words in page} == allowed
        table.order("next")


def test_a_pupils_stream_says_nothing_of_a_classmates_answer(table, web, code):
    token, ben = web.join(code, "Ada"), table.join(code, "Ben")
    table.order("next")
    with following(web, "/lesson/events", token) as lines:
        assert "Question 1 of 5" in next(lines)
        lesson = table.app.lessons.get(code)
        table.order(
            "answer", ben, question=asking.question_for(lesson, lesson.pupils[1]).id, option="a"
        )
        table.order("next")
        assert "Learn the game" in json.loads(next(lines).removeprefix("data: "))["stage"]
        table.order("go", step="play")
        table.order("group")
        assert list(lines)[-1] == "event: reload"


def test_a_followed_route_still_decides_who_may_see_it(table, web, code):
    for token in (None, web.join(code, "Ada")):
        with following(web, "/host/live", token) as lines:
            assert list(lines) == ["event: reload"]
    with following(web, "/host/live", web.teacher) as lines:
        assert "Ada" in next(lines)
        table.join(code, "Zebedee")
        assert "Zebedee" in next(lines)
        table.app.staff.sign_out(web.teacher)
        assert list(lines) == ["event: reload"]


def test_scam_cards_keep_their_clues_and_give_way_to_the_game(table, web, code):
    token = web.join(code, "Ada")
    table.order("go", step="play")
    table.order("group")
    assert 'href="/lesson/scams"' in page_of(web, token)
    address = web.call("GET", "/lesson/scams", token).headers["Location"]
    page = page_of(web, token, address)
    assert 'id="scam"' in page
    assert [clue for card in SCAM_CARDS for clue in card.clues if str(clue) in page] == []
    table.order("start")
    assert web.call("GET", address, token).headers["Location"] == "/play"
    assert 'href="/lesson/scams"' not in page_of(web, token)
    table.order("end")
    assert 'href="/lesson/scams"' in page_of(web, token)
    assert "Tell an adult you trust" in page_of(web, token)


def test_a_count_that_was_typed_is_kept_by_next(table, web, devices):
    page = web.staff_page(devices, "/host/teach/no-entry")
    assert faults_at_both_sizes(page) == []
    page.get_by_label("With no devices").check()
    press(page, "Begin the lesson")
    press(page, "Next")
    page.locator("[name='counts.a']").fill("12")
    page.locator("[name='counts.b']").fill("18")
    press(page, "Next")
    expect(page.locator("#teaching")).to_contain_text("Question 2 of 5")
    expect(page.locator("[name='counts.a']")).to_have_value("")
    assert [a.votes for a in table.app.lessons.current().answers.values()] == [{"a": 12, "b": 18}]
    assert faults_at_both_sizes(page) == []


@pytest.mark.parametrize(
    ("body", "cause"), [({"minutes": 5}, "minutes"), ({"name": "x" * 41}, "at most 40")]
)
def test_a_wrong_lesson_names_its_cause_and_leaves_the_open_one(table, web, code, body, cause):
    before = table.app.lessons.get(code)
    reply = web.call("POST", "/host/teach/cybersafety", web.teacher, body)
    assert cause in reply.json()["error"]["message"]
    assert table.app.lessons.get(code) is before
