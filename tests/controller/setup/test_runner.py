import threading

import pytest

from controller.problems import Conflict
from controller.setup.workshop import Job
from controller.station.display import Idle, Task
from tests.support.admin import start_match


class Waiting(Job):
    def scene(self):
        return Task("Waiting", "For nothing")


def test_a_match_is_paused_only_once_that_is_agreed(table):
    code = start_match(table)
    with pytest.raises(Conflict, match="pauses it"):
        table.hub.workshop.begin(Waiting())
    assert (table.hub.workshop.job, table.view(code).paused) == (None, False)
    table.hub.workshop.begin(Waiting(), pause_match=True)
    assert (table.display.scene.title, table.view(code).paused) == ("Waiting", True)


def test_stop_gives_the_table_back(table):
    table.hub.workshop.begin(Waiting())
    table.choose("Stop")
    assert table.display.scene == Idle()


@pytest.mark.parametrize("resuming", [False, True])
def test_a_job_left_open_gives_way_to_a_game(table, monkeypatch, resuming):
    code = start_match(table) if resuming else None
    table.hub.workshop.begin(Waiting(), pause_match=True)
    given_back, take_back = threading.Event(), table.hub.desk.take_back
    monkeypatch.setattr(table.hub.desk, "take_back", lambda: (take_back(), given_back.set()))
    if resuming:
        table.move(code, "resume")
    else:
        table.open("no-entry")
    assert given_back.wait(20)
    assert table.display.scene.game == "no-entry"
