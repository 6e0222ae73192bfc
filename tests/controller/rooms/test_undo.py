import pytest

from controller.problems import Conflict
from tests.support.rounds import VULNERABILITY, attacker_scores, counting_down, said, started


def four_nil(table):
    code = counting_down(table)
    attacker_scores(table, code)
    next_round(table, code)
    return code


def next_round(table, code):
    table.tap(VULNERABILITY)
    table.move(code, "show")
    attacker_scores(table, code)


def undo_label(table, code):
    views = table.rooms.views(code)
    labels = (table.app.translator.say(c.label, views.names) for c in table.view(code).choices)
    return next((label for label in labels if label.startswith("Undo")), None)


@pytest.mark.parametrize(("move", "what"), [("end", "ending the game"), ("bell", "the bell")])
def test_undo_takes_back_one_thing_and_says_what(table, move, what):
    code = four_nil(table)
    before = table.view(code).game
    table.move(code, move)
    table.restart()
    assert undo_label(table, code) == f"Undo: {what}"
    table.move(code, "undo")
    assert (table.view(code).game, table.view(code).over) == (before, False)
    assert said(table, code)[-1] == f"Taken back: {what}."
    assert undo_label(table, code) == "Undo: round 2"


def test_the_bell_between_rounds_leaves_one_more_round(table):
    code = four_nil(table)
    table.choose("More", "Ring the bell: last round", "Yes")
    assert not table.view(code).over
    next_round(table, code)
    assert (table.view(code).over, table.view(code).game.scores.attacker) == (True, 6)


def test_once_play_has_gone_on_undo_takes_back_the_round_and_the_bell_stays_rung(table):
    code = counting_down(table)
    table.move(code, "bell")
    attacker_scores(table, code)
    assert undo_label(table, code) == "Undo: round 1"
    table.move(code, "undo")
    assert (table.view(code).game.last_round, undo_label(table, code)) == (True, None)


@pytest.mark.parametrize("move", ["end", "bell"])
def test_the_time_until_the_bell_comes_back_as_it_was(table, move):
    code, _ = started(table, "cybersafety", 3, cards="table")
    table.advance(500)
    table.move(code, move)
    table.move(code, "undo")
    assert table.view(code).timer.bell_left == 700


@pytest.mark.parametrize("ended", [False, True])
def test_undo_never_brings_back_a_seat_that_was_removed(table, ended):
    code, _ = started(table, "cybersafety", 3, cards="table")
    table.move(code, "skip")
    if ended:
        table.move(code, "end")
    table.move(code, "remove", seat=1)
    assert undo_label(table, code) is None
    with pytest.raises(Conflict, match="before a player was removed"):
        table.move(code, "undo")


def test_a_play_after_a_removal_can_be_undone(table):
    code, _ = started(table, "cybersafety", 3, cards="table")
    table.move(code, "remove", seat=1)
    table.move(code, "skip")
    assert undo_label(table, code) == "Undo: skipping Ben"
    table.move(code, "undo")
    assert table.view(code).game.turn == 2
