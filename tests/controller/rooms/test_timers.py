import time

import pytest

from controller.problems import Conflict
from tests.support.rounds import counting_down, started


def left(table, code):
    timer = table.view(code).timer
    return timer and timer.seconds_left


def test_a_countdown_runs_down_and_then_plays_its_move(table):
    code = counting_down(table)
    table.advance(19)
    assert (left(table, code), table.view(code).phase) == (1, "answering")
    table.advance(1)
    assert table.view(code).phase == "last_call"


def test_a_pause_stops_the_countdown(table):
    code = counting_down(table)
    table.advance(5)
    table.move(code, "pause")
    table.advance(600)
    table.move(code, "resume")
    assert left(table, code) == 15


def test_time_can_be_added(table):
    code = counting_down(table)
    table.move(code, "add_time", seconds=30)
    assert left(table, code) == 50
    table.move(code, "reveal")
    with pytest.raises(Conflict, match="No countdown is running"):
        table.move(code, "add_time", seconds=30)


def test_countdowns_stretch_and_switch_off(table):
    code = counting_down(table)
    table.move(code, "timers", scale=0)
    assert left(table, code) is None
    table.move(code, "timers", scale=2)
    assert left(table, code) == 40


def test_the_date_jumping_a_year_leaves_the_time_left_alone(table, monkeypatch):
    code = counting_down(table)
    for jump in (365 * 86400, -365 * 86400):
        monkeypatch.setattr(time, "time", lambda jump=jump: 1.8e9 + jump)
        table.advance(2)
    assert left(table, code) == 16


def test_the_time_left_outlives_a_restart(table):
    code = counting_down(table)
    table.advance(8)
    table.restart()
    table.advance(100)
    assert (table.view(code).paused, left(table, code)) == (True, 12)


def test_only_a_room_with_no_station_times_an_idle_turn_out(table):
    attended, _ = started(table, "cybersafety", 2, cards="phones")
    alone, _ = started(table, "cybersafety", 2, cards="phones")
    table.advance(200)
    assert [table.view(code).game.turn for code in (attended, alone)] == [1, 2]


def test_a_finishing_time_rings_the_bell_in_a_game_that_has_none(table):
    code = counting_down(table, seconds=0)
    table.move(code, "finish_in", seconds=60)
    assert table.view(code).timer.bell_left == 60
    table.advance(60)
    assert table.view(code).game.last_round
    assert table.view(code).timer is None
