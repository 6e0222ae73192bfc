from io import BytesIO

import pytest

from controller.problems import Conflict, Malformed
from controller.rooms.lifecycle import MOST_PUPILS, SURE_PLACES, enrol
from controller.rooms.names import is_made_up
from tests.support.rounds import everything_stored
from tests.support.stored import files_holding


@pytest.fixture
def code(table):
    """Two groups have played a match, and are playing another."""
    code = table.app.lessons.open("cybersafety", {})
    for name in ("Stinkpot", "Ben", "Cy", "Di", "Eli", "Fay"):
        table.join(code, name)
    table.order("group", size=3)
    for move in ("start", "end", "again"):
        table.order(move)
    return code


def groups(table):
    """Stinkpot's comes first."""
    rooms = [views.room for views in table.rooms.world.rooms.values()]
    return sorted(rooms, key=lambda room: "Stinkpot" not in room.roster.names)


def seat_of(room, name):
    return [seat.name for seat in room.roster.seats].index(name) + 1


@pytest.mark.parametrize("move", ["rename", "remove", "rename_pupil", "remove_pupil"])
def test_a_name_that_is_taken_away_is_gone_from_every_group_and_record(table, code, move):
    _, other = groups(table)
    table.order("rename_pupil", pupil=1, name="Pongo")
    table.order("rename_pupil", pupil=1, name="Stinkpot")
    table.move(other.code, "hand_over", seat=1)
    table.order("move_pupil", pupil=1, room=other.code)
    room = groups(table)[0]
    name = {"name": "Grace"} if "rename" in move else {}
    if "pupil" in move:
        table.order(move, pupil=1, **name)
    else:
        table.move(room.code, move, seat=seat_of(room, "Stinkpot"), **name)
    table.restart()
    assert "Stinkpot" not in everything_stored(table)
    assert ("Grace" in everything_stored(table)) == bool(name)
    with pytest.raises(Malformed, match="taken that nickname away"):
        table.join(code, "Stinkpot")


def test_a_name_is_unique_in_the_whole_class(table, code):
    own, other = groups(table)
    used = other.roster.seats[0].name
    with pytest.raises(Conflict, match="already called"):
        table.move(own.code, "rename", seat=1, name=used)
    with pytest.raises(Conflict, match="already called"):
        table.order("rename_pupil", pupil=1, name=used)


def test_one_press_gives_the_whole_class_made_up_names(table, code):
    table.join(code, "Late")
    table.order("made_up_names")
    names = {pupil.name for pupil in table.app.lessons.current().pupils}
    assert (len(names), all(map(is_made_up, names))) == (7, True)
    assert {name for room in groups(table) for name in room.roster.names} < names
    assert "Stinkpot" not in everything_stored(table)
    table.order("end")
    table.app.lessons.open("no-entry", {}, taught=True)
    with pytest.raises(Malformed, match="made-up nicknames"):
        table.join(code, "Typed")


def test_a_pupil_whom_a_bot_played_for_keeps_their_own_seat(table, code):
    room = groups(table)[0]
    names = [seat.name for seat in room.roster.seats]
    for seat in (3, 1):
        table.move(room.code, "hand_over", seat=seat)
    table.order("end")
    table.order("again")
    assert [(s.name, s.bot) for s in table.view(room.code).seats] == [(n, False) for n in names]


def test_a_flood_of_joins_leaves_places_for_others_and_goes_in_one_press(table, code):
    for _ in range(MOST_PUPILS - 6):
        table.join(code, None)
    with pytest.raises(Conflict, match="the most"):
        table.join(code, None)
    table.order("sign_out", pupils=list(range(7, MOST_PUPILS + 1)))
    assert len(table.app.lessons.current().record.pupils) == 6


def test_two_flooded_lessons_leave_room_for_another_class_and_for_players(table):
    def filled(places):
        code = table.app.lessons.open("cybersafety", {}, carry_on=False)
        table.rooms.run(lambda draft: [enrol(draft, code, f"{code}{n}", None) for n in places])
        return code

    for _ in range(2):
        filled(range(MOST_PUPILS))
    third = filled(range(SURE_PLACES))
    with pytest.raises(Conflict, match="this table, which is the most"):
        table.join(third, None)
    assert table.rooms.join(table.open("cybersafety"), "Ada").seat == 1


@pytest.mark.parametrize("ended", [False, True])
@pytest.mark.parametrize("move", ["rename_pupil", "remove_pupil"])
def test_a_restore_does_not_bring_back_a_name_that_was_taken_away(table, code, move, ended):
    backup = table.app.backups.download(during_match=True)
    table.order(move, pupil=1, **({"name": "Grace"} if "rename" in move else {}))
    if ended:
        table.rooms.close_all()
    table.app.backups.stage_upload(BytesIO(backup), "")
    table.restart()
    assert "Stinkpot" not in everything_stored(table)
    assert files_holding(table.data, "Stinkpot") == []
    first, *others = (pupil.name for pupil in table.app.lessons.current().pupils)
    assert (is_made_up(first), others) == (True, ["Ben", "Cy", "Di", "Eli", "Fay"])
    assert first in {seat.name for room in groups(table) for seat in room.roster.seats}
    assert first in {name for report in table.app.store.reports.all() for name in report.names}
    with pytest.raises(Malformed, match="taken that nickname away"):
        table.join(code, "Stinkpot")
