"""What a class answered, against the page, the PDF and the markbook.

The expected figures come from the script's own list, and from none of the product's sums.
"""

import csv
import dataclasses
import re
from collections import Counter
from io import BytesIO, StringIO

import pytest
from msgspec.structs import replace
from openpyxl import load_workbook

from controller.catalogue import Catalogue, find_games
from controller.contract import Asked, Idea, verbatim
from controller.contract.translator import ENGLISH
from controller.lessons.views import LessonViews
from tests.support.admin import refusal, staff_client
from tests.support.pdfs import page_texts
from tests.support.report_pages import figures, grid, links, part, words
from tests.support.scripted_class import NAMES, answer_all, teach_to_a_script
from tests.support.table import Table

GAME = "cybersafety"
MARKS = ("right", "wrong", "unanswered")
STEPS = ("before", "after")
OBJECTIVES = {o.id: ENGLISH.say(o.title) for o in find_games()[GAME].teaching.objectives}


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    with Table(tmp_path_factory.mktemp("taught")) as table:
        script = teach_to_a_script(table, GAME)
        table.rooms.close_all()
        teacher = staff_client(table, "teacher")
        (link,) = links(teacher)
        yield script, lambda file="": teacher.get(link + file)


def counts(script, step, name=None, objective=None):
    marks = [
        each.mark
        for each in script
        if each.step == step
        and name in (None, each.name)
        and objective in (None, each.question.objective)
    ]
    return [marks.count(mark) for mark in MARKS]


def expected_grid(script):
    return {
        name: [figures(*counts(script, s, name, o)) for o in (*OBJECTIVES, None) for s in STEPS]
        for name in NAMES
    }


def test_the_page_s_grid_agrees_with_the_script_in_every_cell(taught):
    script, get = taught
    page, expected = get().text, expected_grid(script)
    assert grid(page) == expected
    assert " ".join(OBJECTIVES.values()) in words(part(page, "grid", "</thead>"))
    assert {"–", "?", "0/1", "1/1", "1/2 (1?)"} <= {c for row in expected.values() for c in row}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_pdf_s_grid_agrees_with_the_script_in_every_cell(taught, paper):
    script, get = taught
    printed = " ".join(page_texts(get(f"/pdf?paper={paper}").data))
    rows = [" ".join([name, *cells]) for name, cells in expected_grid(script).items()]
    assert [row for row in rows if f" {row} " not in printed] == []


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_markbook_agrees_with_the_script_in_every_cell(taught, kind):
    script, get = taught
    data = get(f"/markbook.{kind}").data
    if kind == "csv":
        header, *rows = csv.reader(StringIO(data.decode("utf-8-sig")))
        names, written, empty = {"=1+1": "'=1+1", "007": "'007"}, str, ""
    else:
        sheet = load_workbook(BytesIO(data))["Markbook"]
        assert {cell.data_type for cell in sheet["A"]} == {"s"}
        header, *rows = sheet.values
        names, written, empty = {}, int, None
    expected = {}
    for name in NAMES:
        row = expected[names.get(name, name)] = {}
        for objective, title in {None: "All", **OBJECTIVES}.items():
            for step in STEPS:
                found = counts(script, step, name, objective)
                for mark, count in zip(MARKS, found, strict=True):
                    row[f"{title}, {step.title()}: {mark}"] = (
                        written(count) if any(found) else empty
                    )
    assert len(rows) == 30
    assert {name: dict(zip(header[1:], rest, strict=True)) for name, *rest in rows} == expected


def test_each_question_has_its_denominator_and_the_misconceptions_chosen(taught):
    script, get = taught
    shown = [words(fold) for fold in part(get().text, "by-question").split("<details")[1:]]
    for question in {each.question.id: each.question for each in script}.values():
        (fold,) = [fold for fold in shown if ENGLISH.say(question.text) in fold]
        given = [[c for c in script if (c.step, c.question) == (s, question)] for s in STEPS]
        for step, chosen in zip(STEPS, given, strict=True):
            _, wrong, unanswered = counts(chosen, step)
            apart = f". Unanswered: {unanswered}" if unanswered else " "
            assert f"{step.title()} Wrong: {wrong} of {len(chosen)} asked{apart}" in fold
        for option in (option for option in question.options if option.misconception):
            before, after = (sum(c.option == option for c in chosen) for chosen in given)
            belief, answer = ENGLISH.say(option.misconception), ENGLISH.say(option.text)
            assert (f"{belief} Chose: {answer} {before} {after}" in fold) == bool(before + after)


def test_a_misconception_that_twins_share_is_counted_once_over_both(taught):
    script, get = taught
    after = [each for each in script if each.step == "after"]
    chosen = Counter(each.option.misconception for each in after if each.mark == "wrong")
    items = [words(item) for item in part(get().text, "beliefs").split("<li>")[1:]]
    shown = [next(b for b in chosen if item.startswith(ENGLISH.say(b))) for item in items]
    assert [chosen[belief] for belief in dict.fromkeys(shown)] == sorted(chosen.values())[:-4:-1]
    for belief, item in zip(shown, items, strict=True):
        asked = sum(belief in [o.misconception for o in each.question.options] for each in after)
        assert f": {chosen[belief]} of {asked} asked" in item


def test_who_may_need_help_goes_by_wrong_answers_and_not_by_missing_ones(taught):
    script, get = taught
    expected = {name for name in NAMES if counts(script, "after", name)[1] >= 3}
    assert expected
    assert set(re.findall("<bdi>(.*?)</bdi>", part(get().text, "help"))) == expected


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_summary_is_one_page_with_its_limits_and_no_pupil(taught, paper):
    script, get = taught
    (page,) = page_texts(get(f"/summary.pdf?paper={paper}").data)
    assert "8B: CyberSafety" in page
    assert not set(NAMES) & set(page.split())
    for step in STEPS:
        found = counts(script, step)
        assert f"{found[0]} of {sum(found)} right {step} the game" in page
        for objective in OBJECTIVES:
            found = counts(script, step, objective=objective)
            assert f"{step.title()} {found[0]} of {sum(found)} right" in page
    assert "does not prove that anything was learned" in page
    assert "meet that same question after the game" in page


def test_what_the_game_asked_is_shown_by_pupil_and_by_idea(tmp_path):
    game, objective = find_games()[GAME], next(iter(OBJECTIVES))
    idea = Idea("padlock", verbatim("A padlock proves honesty."), verbatim("It does not."))
    marks = ((1, True), (1, False), (1, None), (2, False))
    asked = tuple(Asked(seat, objective, idea, right) for seat, right in marks)
    asking = dataclasses.replace(game, report=lambda *all: replace(game.report(*all), asked=asked))
    with Table(tmp_path, catalogue=Catalogue([asking])) as table:
        code = table.app.lessons.open(GAME, {}, taught=False)
        for name in NAMES[2:4]:
            table.join(code, name)
        table.order("group")
        table.order("start")
        table.rooms.close_all()
        (match,) = table.app.store.reports.all()
        teacher = staff_client(table, "teacher")
        (link,) = links(teacher)
        page = teacher.get(link).text
        shown = {name: row[-1] for name, row in grid(page).items()}
        assert shown == dict(zip(match.names, ("1/3 (1?)", "0/1"), strict=True))
        printed = " ".join(page_texts(teacher.get(f"{link}/pdf").data))
        for said in (page, printed, teacher.get(f"/reports/matches/{match.id}").text):
            assert "Wrong: 2 of 4 asked. Unanswered: 1" in said


def test_a_lesson_with_no_devices_shows_the_class_and_its_teams_and_says_so(table):
    code = table.app.lessons.open(GAME, {}, taught=True, devices=False)
    for votes in ({"count": (10, 15)}, {1: True, 2: False}, {1: False}):
        table.order("next")
        id = LessonViews(table.rooms, code).for_front().slide.question.id
        right = table.app.lessons.current().questions[id].right
        wrong = "b" if right == "a" else "a"
        for team, vote in votes.items():
            if team == "count":
                table.order("count", question=id, counts={right: vote[0], wrong: vote[1]})
            else:
                table.order("team_answer", team=team, question=id, option=right if vote else wrong)
    teacher = staff_client(table, "teacher")
    (link,) = links(teacher)
    page = teacher.get(link).text
    assert {team: row[-2] for team, row in grid(page).items()} == {
        "Team 1": "1/2",
        "Team 2": "0/2 (1?)",
    }
    assert "Wrong: 15 of 25 asked" in page
    for said in (words(page), *page_texts(teacher.get(f"{link}/summary.pdf").data)):
        assert "had no devices" in said
        assert "11 of 28 right before" in said
    assert "Whole class,11,17,0,,," in teacher.get(f"{link}/markbook.csv").text


def test_lessons_with_no_match_are_listed_by_name_paged_and_erased_alone(table):
    for n in range(12):
        code = table.app.lessons.open(GAME, {}, taught=True, name=f"Class {n}")
        pupils = {"Ada": table.join(code, "Ada")}
        table.order("next")
        if n:
            answer_all(table, pupils, "before", 0.5)
        table.rooms.close_all()
    teacher = staff_client(table, "teacher")

    def listed(page):
        found = re.findall(r"Class (\d+): CyberSafety", teacher.get(f"/reports?page={page}").text)
        return [*map(int, found)]

    assert (listed(1), listed(2)) == ([*range(11, 1, -1)], [1])
    link = links(teacher)[1]
    teacher.post(f"{link}/erase")
    assert listed(1) == [11, *range(9, 0, -1)]
    assert "erased" in refusal(teacher.get(link))


def test_a_match_lists_a_pupil_who_was_moved(table):
    code = table.app.lessons.open(GAME, {}, taught=False)
    for name in NAMES[2:8]:
        table.join(code, name)
    table.order("group", size=3)
    first, second = (views.room for views in table.rooms.world.rooms.values())
    table.move(first.code, "start")
    moved = first.roster.people[0]
    table.order("move_pupil", pupil=moved.pupil, room=second.code)
    table.rooms.close_all()
    teacher = staff_client(table, "teacher")
    (link,) = links(teacher)
    matches = words(part(teacher.get(link).text, "matches"))
    assert all(person.name in matches for person in first.roster.people)
    assert moved.name in " ".join(page_texts(teacher.get(f"{link}/pdf").data))
    assert "no marks" in refusal(teacher.get(f"{link}/markbook.csv"))


def test_a_removed_pupil_is_listed_once_and_without_their_name(table):
    code = table.app.lessons.open(GAME, {}, taught=False)
    for name in NAMES[2:8]:
        table.join(code, name)
    table.order("group", size=3)
    table.order("start")
    table.order("remove_pupil", pupil=6)
    table.rooms.close_all()
    teacher = staff_client(table, "teacher")
    (link,) = links(teacher)
    listed = re.findall("<bdi>(.*?)</bdi>", part(teacher.get(link).text, "matches"))
    assert len(listed) == 6
    assert NAMES[7] not in listed


@pytest.mark.parametrize("game", find_games())
def test_a_room_closed_before_any_move_files_no_win(table, game):
    code = table.app.lessons.open(game, {}, taught=False)
    for name in NAMES[2:6]:
        table.join(code, name)
    table.order("group")
    table.order("start")
    lesson = table.app.lessons.current().record.id
    table.rooms.close_all()
    filed = {
        (ENGLISH.say(m.result.headline), m.result.winners) for m in table.app.store.reports.all()
    }
    assert filed == {("Not played", ())}
    assert {match.winners for match in table.app.lesson_archive.results(lesson).matches} == {()}
