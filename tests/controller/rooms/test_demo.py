"""The demo: a game's practice, shown at the front of a lobby and stepped by the teacher."""

import pytest

from controller.problems import Conflict, Forbidden
from controller.rooms.callers import THE_HOST, THE_PUBLIC
from controller.rooms.lifecycle import MAIN_STATION


def press_first_choice(table, code):
    view = table.view(code)
    table.rooms.move(code, THE_HOST, view.choices[0].move, stamp=view.stamp)
    return str(view.choices[0].label)


def test_each_demo_waits_for_the_teacher_and_leaves_a_lobby_and_no_report(table):
    for game in table.app.catalogue:
        code = table.rooms.open_demo(game, {}).code
        first = table.view(code, THE_PUBLIC)
        table.advance(600)
        assert table.view(code, THE_PUBLIC) == first
        assert (first.timer, first.choices) == (None, ())
        pressed = [press_first_choice(table, code) for _ in range(first.coach.steps)]
        assert pressed == ["Next"] * (first.coach.steps - 1) + ["Now play it yourselves"]
        assert (table.view(code).phase, table.view(code).seats) == ("lobby", ())
    assert table.app.store.reports.all() == []


@pytest.mark.parametrize("cards", ["phones", "table"])
def test_a_lobby_keeps_its_pupils_and_its_way_of_playing(table, cards):
    code = table.open("cybersafety", cards=cards, minutes=7)
    ada = table.join(code, "Ada")
    before = table.view(code)
    assert table.rooms.open_demo("cybersafety", {}).code == code
    assert table.view(code).room.demo
    assert table.view(code, ada).phase == "lobby"
    with pytest.raises(Forbidden):
        table.move(code, "demo", by=ada, step=1)
    table.move(code, "demo", step=None)
    assert (table.view(code).room, table.view(code).seats) == (before.room, before.seats)


def test_a_laptop_still_deals_to_phones_after_the_demo(table):
    code = table.app.launcher.open_demo("no-entry", MAIN_STATION).code
    table.move(code, "demo", step=None)
    assert table.view(code).room.options["cards"] == "phones"


def test_a_step_that_the_script_lacks_is_refused(table):
    code = table.rooms.open_demo("no-entry", {}).code
    with pytest.raises(Conflict, match="numbered from 0 to"):
        table.move(code, "demo", step=99)


def test_the_demo_keeps_its_place_through_a_restart(table):
    code = table.rooms.open_demo("no-entry", {}).code
    table.move(code, "demo", step=2)
    before = table.view(code)
    table.restart()
    assert table.view(code) == before
