import pytest

from controller.problems import Conflict
from controller.station.display import Idle, Task
from controller.station_control.tasks import SetupTask
from tests.support.admin import start_match
from tests.support.waiting import eventually


class Waiting(SetupTask):
    def scene(self):
        return Task("Waiting", "For nothing")


def test_a_match_is_paused_only_once_that_is_agreed(table):
    code = start_match(table)
    with pytest.raises(Conflict, match="pauses it"):
        table.app.setup_runner.begin(Waiting())
    assert (table.app.setup_runner.task, table.view(code).paused) == (None, False)
    table.app.setup_runner.begin(Waiting(), pause_match=True)
    assert (table.display.scene.title, table.view(code).paused) == ("Waiting", True)


def test_stop_gives_the_table_back(table):
    table.app.setup_runner.begin(Waiting())
    table.choose("Stop")
    assert table.display.scene == Idle()


@pytest.mark.parametrize("resuming", [False, True])
def test_a_task_left_open_gives_way_to_a_game(table, resuming):
    code = start_match(table) if resuming else None
    table.app.setup_runner.begin(Waiting(), pause_match=True)
    if resuming:
        table.move(code, "resume")
    else:
        table.open("no-entry")
    eventually(lambda: table.app.setup_runner.task is None)
    assert table.display.scene.game == "no-entry"
