"""A lesson at the front: on the host screen, the three buttons, the reader and paper."""

import pygame
import pytest

from controller.catalogue import find_games
from controller.contract.teaching import lesson_pairs
from controller.contract.translator import ENGLISH
from controller.lessons import asking, paper
from controller.problems import Conflict
from controller.screen.painter import Painter
from controller.screen.showing import Showing
from controller.station.display import Ballot, Playing
from controller.station.get_help import help_lines
from tests.support.pdfs import page_texts

GAMES = find_games()
HELP = help_lines("Ms Example, room 12", "Example Line")


def lesson(table):
    return table.app.lessons.current()


def part(table):
    return table.display.scene.part


def ok(table):
    table.app.api_inputs.press("ok")


def right_and_wrong(table):
    question = asking.at_the_front(lesson(table)).question
    return question.right, next(o.id for o in question.options if o.id != question.right)


def tap(table, team, option):
    table.tap(f"answer-cards/team-{team}-{option}")


def test_a_whole_lesson_runs_on_the_reader_and_buttons_alone(table):
    table.choose("Teach a lesson", "With no devices", "No-Entry")
    assert not table.display.scene.joinable
    ok(table)
    missed = []
    for number in range(5):
        right, wrong = right_and_wrong(table)
        for team in range(1, 5):
            tap(table, team, right if team > number else wrong)
        assert table.display.notice.words == "Team 4 has answered."
        assert {(bar.votes, bar.right) for bar in part(table).bars} == {(None, False)}
        missed.insert(0, part(table).question)
        ok(table)

    table.choose("Show the demo")
    while isinstance(table.display.scene, Playing):
        ok(table)
    ok(table)
    table.choose("Play at the table", "Start")
    (room,) = (views.room for views in table.rooms.world.rooms.values())
    assert room.in_progress
    assert not room.seating.phones
    table.choose("More", "Back to the lesson", "Yes")
    ok(table)

    for question in missed[:3]:
        right, wrong = right_and_wrong(table)
        assert part(table).question == question
        tap(table, 1, wrong)
        table.choose("Next", "Next")
        tap(table, 1, right)
        assert {bar.votes for bar in part(table).bars} == {None}
        ok(table)
        bars = {bar.letter.lower(): (bar.votes, bar.revotes, bar.right) for bar in part(table).bars}
        assert (bars[right], bars[wrong]) == ((0, 1, True), (1, 0, False))
        assert part(table).reason
        ok(table)

    for _ in range(5):
        right, wrong = right_and_wrong(table)
        table.choose(f"Count {right.upper()}", "4", f"Count {wrong.upper()}", "1", "Next", "Next")
    assert [share.words for share in part(table).shares] == [
        "10 of 20 answers right",
        "20 of 25 answers right",
    ]


def test_an_answer_card_that_cannot_count_says_why(table):
    with pytest.raises(Conflict, match="no question is open"):
        tap(table, 1, "a")
    table.choose("Teach a lesson", "With no devices", "No-Entry", "Next")
    with pytest.raises(Conflict, match="This question has no answer D"):
        tap(table, 1, "d")
    assert lesson(table).answers == {}


def test_the_table_comes_back_from_a_match_when_the_teacher_moves_on(table):
    table.choose("Teach a lesson", "With no devices", "CyberSafety", "More", "Go to a step", "Play")
    table.choose("Play at the table")
    table.restart()
    table.order("next")
    assert isinstance(part(table), Ballot)
    assert table.rooms.world.rooms == {}


@pytest.mark.parametrize("game", GAMES)
def test_ok_alone_leads_a_class_through_steps_that_the_back_row_can_read(table, game):
    table.app.settings.change({"help_contact": "Name and room " * 4, "helpline": "Some line " * 6})
    painter = Painter(pygame.Surface((1920, 1080)), GAMES, settled=True, strict=True)
    table.choose("Teach a lesson", "With devices", str(GAMES[game].about.title))
    assert GAMES[game].suggested.items() <= lesson(table).record.given.items()
    pupils = [table.join(lesson(table).code, f"Pupil {n}") for n in range(12)]
    seen = []
    while not seen or seen[-1] != "finale":
        seen.append(lesson(table).step)
        slide = asking.at_the_front(lesson(table))
        question = asking.question_for(lesson(table), lesson(table).pupils[0])
        if question and (not slide or slide.round):
            table.order("answer", pupils[0], question=question.id, option="a")
        painter.paint(Showing(table.display), 0)
        assert painter.canvas.too_small + painter.canvas.cut_short == []
        if slide:
            told = slide.stage == "reason"
            assert (any(bar.right for bar in part(table).bars), bool(part(table).reason)) == (
                told,
                told,
            )
        ok(table)
    assert seen == [
        "join",
        "before",
        "practice",
        *["play"] * 3,
        *["debrief"] * 12,
        "after",
        "finale",
    ]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_script_is_one_page_with_every_line_and_answer(game):
    pairs = lesson_pairs(game.teaching.questions)
    (page,) = page_texts(paper.script_page(game, pairs, HELP, "letter", ENGLISH))
    wanted = [line for step in game.teaching.script for line in step.say] + list(HELP)
    wanted += [o.text for pair in pairs for q in pair for o in q.options if o.id == q.right]
    printed = "".join(page.split())
    assert [str(words) for words in wanted if "".join(str(words).split()) not in printed] == []


def test_the_cards_print_with_their_letters_and_where_to_get_help():
    (page,) = page_texts(paper.cards_to_hold_up(HELP, "a4", ENGLISH))
    assert page.count("Example Line") == 4
    fronts = "".join(page_texts(paper.cards_for_teams("a4", ENGLISH))[::2])
    assert fronts.count("team-") == 32
