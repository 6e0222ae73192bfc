import pytest

from controller.problems import Conflict


def gather(table, game, count):
    code = table.app.lessons.open(game, {})
    return code, [table.rooms.join(code, f"Pupil {n}").token for n in range(count)]


def groups(table):
    return [summary.room for summary in table.app.overview.of_class().groups]


def move(table, person, room):
    table.order("move_pupil", pupil=person.pupil, room=room.code)


def test_a_class_joins_with_one_code_and_is_split_with_bots_for_gaps(table):
    code, tokens = gather(table, "no-entry", 31)
    table.choose("Make the groups", "Start all")
    assert [room.in_progress for room in groups(table)] == [True] * 16
    assert sum(seat.bot for room in groups(table) for seat in room.roster.seats) == 1
    assert code not in {table.rooms.whereabouts(token)[1] for token in tokens}
    assert len(table.display.scene.rooms) == 16


def test_scanning_the_class_code_again_leaves_a_pupil_in_their_seat(table):
    code, tokens = gather(table, "1337-h4x", 8)
    table.order("group")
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
    table.order("group", size=3)
    first, second = groups(table)
    move(table, first.roster.people[0], second)
    assert [[seat.bot for seat in room.roster.seats] for room in groups(table)] == [
        [False, False, True],
        [False] * 4,
    ]


def test_one_finishing_time_rings_every_bell_and_a_pause_does_not_move_it(table):
    gather(table, "no-entry", 4)
    table.order("finish_in", seconds=600)
    table.advance(100)
    table.choose("Make the groups", "Start all", "Pause all")
    table.advance(499)
    table.choose("Resume all")
    assert table.display.scene.seconds_left == 1
    assert not any(room.state.last_round or room.result for room in groups(table))
    table.advance(1)
    assert all(room.state.last_round or room.result for room in groups(table))


def test_the_class_changes_game_without_rejoining_and_its_reports_share_a_lesson(table):
    code, tokens = gather(table, "cybersafety", 8)
    table.choose("Make the groups", "Start all")
    with pytest.raises(Conflict, match="still playing"):
        table.app.lessons.open("surf-vival", {})
    table.choose("End all games", "Yes")
    table.restart()
    assert table.app.lessons.open("surf-vival", {}) == code
    assert {table.rooms.whereabouts(token)[1] for token in tokens} == {code}
    first, second = table.app.store.reports.all()
    assert first.lesson == second.lesson != ""


def test_the_overview_names_who_is_offline_and_who_is_stuck(table):
    gather(table, "cybersafety", 2)
    table.choose("Make the groups", "Start all")
    first, second = groups(table)[0].roster.people
    with table.app.presence.online(first.key):
        assert table.display.scene.rooms[0].trouble == f"Offline: {second.name}"
        with table.app.presence.online(second.key):
            assert table.display.scene.rooms[0].trouble == ""
            table.advance(46)
            assert table.display.scene.rooms[0].trouble == f"Waiting for {first.name}"


def test_a_pupil_removed_in_mid_match_leaves_a_bot_with_another_name(table):
    gather(table, "cybersafety", 2)
    table.choose("Make the groups", "Start all")
    (room,) = groups(table)
    rude = room.roster.people[0]
    table.order("remove_pupil", pupil=rude.pupil)
    (room,) = groups(table)
    assert rude.name not in room.roster.names
    assert [seat.bot for seat in room.roster.seats] == [True, False]


def test_a_lobby_that_everybody_has_left_closes(table):
    gather(table, "cybersafety", 4)
    table.order("group", size=2)
    first, second = groups(table)
    for person in first.roster.people:
        move(table, person, second)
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
    table.order("move_pupil", pupil=3, room=room.code)
    assert table.view(room.code, late).me.seat is None
    table.choose("End all games", "Yes", "Play again")
    assert table.view(room.code, late).me.seat == 3


def test_a_groups_own_code_is_no_way_round_the_class(table):
    code, tokens = gather(table, "cybersafety", 4)
    table.order("group", size=2)
    own = table.rooms.whereabouts(tokens[0])[1]
    (other,) = (room.code for room in groups(table) if room.code != own)
    for token in (tokens[0], None):
        with pytest.raises(Conflict, match="one group of a class"):
            table.rooms.join(other, "Again", token=token)
    table.order("lock")
    with pytest.raises(Conflict, match="locked"):
        table.rooms.join(code, "New")


def test_shuffling_puts_the_overview_back_on_the_main_table(table):
    gather(table, "no-entry", 4)
    table.order("group")
    table.rooms.attach("main", groups(table)[0].code)
    table.order("group")
    assert len(table.display.scene.rooms) == 2


def test_extra_tables_stay_with_groups_through_a_shuffle_and_a_change_of_game(table):
    gather(table, "no-entry", 4)
    table.order("group")
    table.rooms.attach("door", groups(table)[1].code)
    table.order("group")
    assert [room.roster.stations for room in groups(table)] == [("door",), ()]
    table.app.lessons.open("cybersafety", {})
    table.order("group")
    assert [room.roster.stations for room in groups(table)] == [("door",)]


def test_the_lessons_bell_replaces_a_games_own_and_reaches_a_group_restarted_alone(table):
    code = table.app.lessons.open("cybersafety", {"minutes": 5})
    for n in range(4):
        table.join(code, f"Pupil {n}")
    table.order("group", size=2)
    table.order("finish_in", seconds=900)
    table.order("start")
    table.advance(400)
    assert not any(room.state.last_round for room in groups(table))
    for step in ("end", "again", "start"):
        table.move(groups(table)[0].code, step)
    assert [table.view(room.code).timer.bell_left for room in groups(table)] == [500, 500]
    table.advance(500)
    table.advance(0)
    assert all(room.state.last_round or room.result for room in groups(table))
    table.order("end")
    assert table.app.overview.of_class().bell is None


def test_start_leaves_a_finished_group_alone(table):
    code, _ = gather(table, "no-entry", 2)
    table.choose("Make the groups", "Start all", "End all games", "Yes")
    table.join(code, "Late")
    table.choose("Seat the latecomers", "Start all")
    assert [(room.config.number, room.in_progress) for room in groups(table)] == [
        (1, False),
        (1, True),
    ]


def test_latecomers_on_one_tablet_stay_together(table):
    code, _ = gather(table, "cybersafety", 6)
    table.order("group", size=2)
    for name in ("Ada", "Ben", "Cy"):
        table.app.tablets.add("tablet", code, name, "1234")
    table.order("seat_latecomers")
    sharers = table.app.tablets.sharers("tablet")
    assert len({sharer.place for sharer in sharers}) == 1
    assert all(sharer.seat for sharer in sharers)


@pytest.mark.parametrize("started", [False, True])
def test_two_pupils_who_are_swapped_both_get_seats(table, started):
    gather(table, "no-entry", 4)
    table.order("group")
    if started:
        table.order("start")
    first, second = groups(table)
    move(table, first.roster.people[0], second)
    move(table, second.roster.people[0], first)
    seats = [seat for room in groups(table) for seat in room.roster.seats]
    assert sorted(seat.name for seat in seats if seat.holder) == [f"Pupil {n}" for n in range(4)]
    assert not any(seat.bot for seat in seats)


def test_a_closed_groups_pupils_go_back_to_waiting(table):
    code, tokens = gather(table, "no-entry", 2)
    table.choose("Make the groups", "Start all")
    table.rooms.close(groups(table)[0].code)
    assert {table.rooms.whereabouts(token)[1] for token in tokens} == {code}
    assert len(table.display.scene.waiting) == 2


def test_sixty_pupils_fit_in_pairs_and_too_many_are_told_why(table):
    code, _ = gather(table, "no-entry", 60)
    table.order("group")
    assert len(groups(table)) == 30
    for n in range(22):
        table.join(code, f"Extra {n}")
    with pytest.raises(Conflict, match="82 pupils would need more than 40 groups"):
        table.order("group")
    assert len(groups(table)) == 30


def test_a_seat_handed_to_another_phone_stays_the_same_pupils(table):
    _, tokens = gather(table, "no-entry", 2)
    table.choose("Make the groups", "Start all")
    (room,) = groups(table)
    joined = table.rooms.claim_seat(table.rooms.offer_seat(room.code, 1))
    lesson = table.app.lessons.current()
    pupil = lesson.pupil(table.rooms.whereabouts(joined.token)[0].key)
    assert (pupil.id, len(lesson.pupils)) == (room.roster.people[0].pupil, 2)
    assert sum(table.rooms.whereabouts(token) is None for token in tokens) == 1


def test_a_pupil_removed_in_their_group_leaves_the_lesson(table):
    _, tokens = gather(table, "cybersafety", 3)
    table.order("group")
    table.move(groups(table)[0].code, "remove", seat=1)
    assert sum(table.rooms.whereabouts(token) is None for token in tokens) == 1
