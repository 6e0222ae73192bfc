import pytest

from controller.problems import Malformed
from controller.rooms.callers import THE_HOST
from controller.rooms.names import is_made_up
from tests.support.rounds import everything_stored, started


def report_names(table, match):
    return table.app.store.reports.get(match).names


@pytest.mark.parametrize("over", [False, True])
@pytest.mark.parametrize(
    ("move", "fields", "now"), [("rename", {"name": "Grace"}, "Grace"), ("remove", {}, "Player 2")]
)
def test_a_name_that_is_taken_away_is_gone_everywhere(table, move, fields, now, over):
    code, _ = started(table, "cybersafety", 3, cards="phones")
    table.move(code, "rename", seat=2, name="Stinkpot", id="1")
    earlier = table.rooms.views(code).room.config.id
    for step in ("end", "again", "start", "skip", "skip", *["end"] * over):
        table.move(code, step)
    assert "Stinkpot" in everything_stored(table)
    table.move(code, move, seat=2, **fields)
    assert (
        "Stinkpot" not in everything_stored(table) + table.rooms.views(code).json(THE_HOST).decode()
    )
    assert report_names(table, earlier) == ("Ada", now, "Cy")
    table.restart()
    for disguise in ("Stinkpot", "stink pot", "Stinkpot 2"):
        with pytest.raises(Malformed, match="taken that nickname away"):
            table.join(code, disguise)


def test_a_name_that_the_teacher_typed_is_not_kept_in_the_moves(table):
    code = table.open("cybersafety", cards="table")
    table.move(code, "add_seat", name="Stinkpot", id="1")
    table.move(code, "rename", seat=1, name="Smelly", id="2")
    table.move(code, "rename", seat=1, name="Ada")
    table.move(code, "rename", seat=1, name="Smelly", id="2")
    assert "Stinkpot" not in everything_stored(table)
    assert "Smelly" not in everything_stored(table)


def test_a_namesake_in_another_room_keeps_their_name(table):
    rooms = [started(table, "cybersafety", 2, cards="phones")[0] for _ in range(2)]
    for code in rooms:
        table.move(code, "end")
    table.move(rooms[0], "rename", seat=1, name="Grace")
    assert report_names(table, table.rooms.views(rooms[1]).room.config.id) == ("Ada", "Ben")


def test_the_teacher_can_give_a_name_that_the_filter_refuses(table):
    code = table.open("surf-vival")
    table.join(code, "Richard")
    table.move(code, "rename", seat=1, name="Dick")
    assert table.view(code).seats[0].name == "Dick"


def test_one_press_gives_everybody_a_made_up_name_and_nobody_can_type_one(table):
    code, (ada, *_) = started(table, "surf-vival", 3)
    watcher = table.join(code, "Di")
    table.move(code, "made_up_names")
    names = [*(seat.name for seat in table.view(code).seats), table.view(code, watcher).me.name]
    assert (len(set(names)), all(map(is_made_up, names))) == (4, True)
    assert table.view(code, ada).me.name == names[0]
    with pytest.raises(Malformed, match="made-up nicknames"):
        table.join(code, "Eli")
    assert is_made_up(table.view(code, table.join(code, None)).me.name)
    table.move(code, "made_up_names", required=False)
    assert table.view(code, table.join(code, "Eli")).me.name == "Eli"
