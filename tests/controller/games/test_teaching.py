"""Every game's built-in objectives, questions and script."""

from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from controller.catalogue import find_games
from controller.contract.teaching import Step, lesson_pairs

GAMES = find_games()
CURRICULUM = Path(__file__).parents[3] / "docs" / "curriculum.md"


@pytest.fixture(params=list(GAMES))
def teaching(request):
    return GAMES[request.param].teaching


def test_each_objective_has_two_pairs_of_twins(teaching):
    assert 3 <= len(teaching.objectives) <= 5
    assert len({question.id for question in teaching.questions}) == len(teaching.questions)
    pairs = Counter((question.objective, question.pair) for question in teaching.questions)
    assert set(pairs.values()) == {2}
    assert Counter(objective for objective, _ in pairs) == {o.id: 2 for o in teaching.objectives}


def test_a_lesson_sets_five_pairs_that_cover_every_objective(teaching):
    pairs = lesson_pairs(teaching.questions)
    assert len({question.text for pair in pairs for question in pair}) == 10
    assert all(first.pair == second.pair for first, second in pairs)
    assert {first.objective for first, _ in pairs} == {o.id for o in teaching.objectives}


def test_each_wrong_option_stands_for_its_own_misconception(teaching):
    for question in teaching.questions:
        assert [option.id for option in question.options] in (list("abc"), list("abcd"))
        wrong = {o.misconception for o in question.options if o.id != question.right}
        assert None not in wrong
        assert len(wrong) == len(question.options) - 1


@pytest.mark.parametrize("pick", [max, min], ids=["longest", "shortest"])
def test_picking_by_length_is_wrong_more_often_than_right(teaching, pick):
    hits = [
        question.id
        for question in teaching.questions
        if pick(question.options, key=lambda option: len(str(option.text))).id == question.right
    ]
    assert len(hits) < len(teaching.questions) / 2, hits


def test_one_letter_never_gets_more_than_two_of_a_pupils_five_right(teaching):
    for five in zip(*lesson_pairs(teaching.questions), strict=True):
        assert max(Counter(question.right for question in five).values()) <= 2


def test_questions_are_short_enough_for_a_phone(teaching):
    for question in teaching.questions:
        assert len(str(question.text)) <= 130, question.id
        assert max(len(str(option.text)) for option in question.options) <= 60, question.id


def test_the_script_fills_45_minutes_and_one_page(teaching):
    assert tuple(step.step for step in teaching.script) == get_args(Step)
    assert sum(step.minutes for step in teaching.script) == 45
    said = [line for step in teaching.script for line in step.say]
    points = [point for step in teaching.script for point in step.talking_points]
    lines = [*said, *(p.ask for p in points), *(p.answer for p in points)]
    assert sum(len(str(line).split()) for line in lines) <= 300
    assert any("snitching" in str(point.ask) for point in points)


def test_the_game_with_a_dark_web_says_that_the_real_one_has_no_treasure():
    (debrief,) = (step for step in GAMES["surf-vival"].teaching.script if step.step == "debrief")
    assert any("real dark web" in str(point.ask) for point in debrief.talking_points)


def test_the_curriculum_page_maps_every_objective(teaching):
    page = CURRICULUM.read_text(encoding="utf-8")
    for objective in teaching.objectives:
        assert f"| `{objective.id}` | {objective.text} |" in page
