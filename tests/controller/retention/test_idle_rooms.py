from tests.support.admin import staff_client
from tests.support.stored import files_holding, lobby_with, match_with, next_start


def test_a_room_leaves_the_screen_after_a_day_and_resumes_as_it_was(table, date):
    code = match_with(table, "Zebedee")
    before = table.view(code).game
    next_start(table, date, 0.9)
    assert table.display.code == code
    next_start(table, date, 7)
    assert (table.rooms.world.rooms, table.display.code == code) == ({}, False)
    teacher = staff_client(table, "teacher")
    assert f"/host/idle/{code}/resume" in teacher.get("/host").text
    assert teacher.post(f"/host/idle/{code}/resume").status_code == 200
    next_start(table, date, 7.5)
    assert (table.view(code).game, table.display.code) == (before, code)
    assert table.app.idle_rooms.all() == []


def test_discarding_a_room_erases_it_everywhere_and_files_no_report(table, date):
    code = match_with(table, "Zebedee")
    other = lobby_with(table, "Quentin")
    next_start(table, date, 7)
    staff_client(table, "teacher").post(f"/host/idle/{code}/discard")
    assert files_holding(table.data, "Zebedee") == []
    assert [room.code for room in table.app.idle_rooms.all()] == [other]


def test_a_change_of_date_never_takes_a_room_from_its_players(table, date):
    code = match_with(table, "Zebedee")
    table.app.settings.change({"retention_days": 1})
    date.day = 7
    table.app.retention.tend()
    assert code in table.rooms.world.rooms


def test_a_table_that_is_left_on_puts_its_room_away_too(table, date):
    code = lobby_with(table, "Zebedee")
    date.day = 1.1
    table.advance(1.1 * 86_400)
    table.app.retention.tend()
    assert [room.code for room in table.app.idle_rooms.all()] == [code]


def test_a_class_is_put_away_and_resumed_whole(table, date):
    teacher = staff_client(table, "teacher")
    teacher.post("/host/rooms", json={"game": "cybersafety", "whole_class": True})
    (code,) = table.rooms.world.lessons
    for name in ("Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"):
        table.join(code, name)
    teacher.post("/host/class/groups", json={})
    codes = set(table.rooms.world.rooms)
    assert len(codes) > 1
    next_start(table, date, 7)
    assert [(room.code, room.people) for room in table.app.idle_rooms.all()] == [(code, 8)]
    table.app.idle_rooms.resume(code)
    assert set(table.rooms.world.rooms) == codes
