import pytest

from controller.problems import Conflict, Malformed


def gather(table, game, count):
    code = table.hub.classes.open(game, {})
    return code, [table.rooms.join(code, f"Pupil {n}").token for n in range(count)]


def groups(table):
    return [glance.room for glance in table.hub.overview.of_class().groups]


def test_a_class_joins_with_one_code_and_is_split_with_bots_for_gaps(table):
    code, tokens = gather(table, "no-entry", 31)
    table.choose("Make the groups", "Start all")
    assert [room.in_progress for room in groups(table)] == [True] * 16
    assert sum(seat.bot for room in groups(table) for seat in room.roster.seats) == 1
    assert code not in {table.rooms.whereabouts(token)[1] for token in tokens}
    assert len(table.display.scene.rooms) == 16


def test_scanning_the_class_code_again_leaves_a_pupil_in_their_seat(table):
    code, tokens = gather(table, "1337-h4x", 8)
    table.hub.classes.split()
    _, room = table.rooms.whereabouts(tokens[0])
    assert table.rooms.join(code, "Again", token=tokens[0]).code == room
    with pytest.raises(Conflict, match="already called"):
        table.rooms.join(code, "pupil 0")


def test_a_latecomer_takes_a_bots_seat_in_mid_match(table):
    code, _ = gather(table, "cybersafety", 1)
    table.choose("Make the groups", "Start all")
    late = table.join(code, "Late")
    table.choose("Seat the latecomers")
    assert table.view(groups(table)[0].code, late).me.seat == 2


def test_the_teacher_moves_a_pupil_and_a_bot_fills_the_gap(table):
    gather(table, "1337-h4x", 6)
    table.hub.classes.split(3)
    first, second = groups(table)
    table.hub.classes.move_pupil(first.code, first.roster.people[0].number, second.code)
    assert [[seat.bot for seat in room.roster.seats] for room in groups(table)] == [
        [False, False, True],
        [False] * 4,
    ]


def test_one_finishing_time_rings_every_bell_and_a_pause_does_not_move_it(table):
    gather(table, "no-entry", 4)
    table.hub.classes.finish(lesson_minutes=22, debrief_minutes=10)
    table.advance(100)
    table.choose("Make the groups", "Start all", "Pause all")
    table.advance(499)
    table.choose("Resume all")
    assert table.display.scene.seconds_left == 1
    assert not any(room.state.last_round or room.result for room in groups(table))
    table.advance(1)
    assert all(room.state.last_round or room.result for room in groups(table))


def test_a_finishing_time_must_leave_time_to_play(table):
    gather(table, "no-entry", 2)
    with pytest.raises(Malformed, match="for play"):
        table.hub.classes.finish(10, 10)


def test_the_class_changes_game_without_rejoining_and_its_reports_share_a_lesson(table):
    code, tokens = gather(table, "cybersafety", 8)
    table.choose("Make the groups", "Start all")
    with pytest.raises(Conflict, match="still playing"):
        table.hub.classes.open("surf-vival", {})
    table.choose("End all games", "Yes")
    table.restart()
    assert table.hub.classes.open("surf-vival", {}) == code
    assert {table.rooms.whereabouts(token)[1] for token in tokens} == {code}
    first, second = table.hub.store.reports.all()
    assert first.lesson == second.lesson != ""


def test_the_overview_names_who_is_offline_and_who_is_stuck(table):
    gather(table, "cybersafety", 2)
    table.choose("Make the groups", "Start all")
    first, second = groups(table)[0].roster.people
    with table.hub.presence.online(first.key):
        assert table.display.scene.rooms[0].trouble == f"Offline: {second.name}"
        with table.hub.presence.online(second.key):
            assert table.display.scene.rooms[0].trouble == ""
            table.advance(46)
            assert table.display.scene.rooms[0].trouble == f"Waiting for {first.name}"


def test_a_pupil_removed_in_mid_match_leaves_a_bot_with_another_name(table):
    gather(table, "cybersafety", 2)
    table.choose("Make the groups", "Start all")
    (room,) = groups(table)
    rude = room.roster.people[0]
    table.hub.classes.remove_pupil(room.code, rude.number)
    (room,) = groups(table)
    assert rude.name not in room.roster.names
    assert [seat.bot for seat in room.roster.seats] == [True, False]


def test_a_lobby_that_everybody_has_left_closes(table):
    gather(table, "cybersafety", 4)
    table.hub.classes.split(2)
    first, second = groups(table)
    for person in first.roster.people:
        table.hub.classes.move_pupil(first.code, person.number, second.code)
    assert [len(room.roster.seats) for room in groups(table)] == [4]


def test_latecomers_for_whom_there_is_no_seat_get_a_group_of_their_own(table):
    code, _ = gather(table, "no-entry", 2)
    table.choose("Make the groups", "Start all")
    for name in ("Late", "Later"):
        table.join(code, name)
    table.choose("Seat the latecomers", "Start all")
    assert [seat.name for seat in groups(table)[1].roster.seats] == ["Late", "Later"]
    assert groups(table)[1].in_progress


def test_somebody_who_had_to_watch_plays_next_time(table):
    code, _ = gather(table, "cybersafety", 2)
    table.choose("Make the groups", "Start all")
    late, (room,) = table.join(code, "Late"), groups(table)
    table.hub.classes.move_pupil(code, 3, room.code)
    assert table.view(room.code, late).me.seat is None
    table.choose("End all games", "Yes", "Play again")
    assert table.view(room.code, late).me.seat == 3


def test_a_groups_own_code_is_no_way_round_the_class(table):
    _, tokens = gather(table, "cybersafety", 4)
    table.hub.classes.split(2)
    own = table.rooms.whereabouts(tokens[0])[1]
    (other,) = (room.code for room in groups(table) if room.code != own)
    assert table.rooms.join(other, "Again", token=tokens[0]).code == own
    with pytest.raises(Conflict, match="already called"):
        table.rooms.join(other, "Pupil 0")
    table.hub.classes.lock(True)
    with pytest.raises(Conflict, match="locked"):
        table.rooms.join(other, "New")


def test_shuffling_puts_the_overview_back_on_the_main_table(table):
    gather(table, "no-entry", 4)
    table.hub.classes.split()
    table.rooms.attach("main", groups(table)[0].code)
    table.hub.classes.split()
    assert len(table.display.scene.rooms) == 2
