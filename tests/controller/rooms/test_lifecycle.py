import pytest

from controller.problems import Conflict, Malformed
from controller.rooms import lifecycle
from tests.support.rounds import counting_down, started
from tests.support.table import Table


def test_main_goes_to_the_new_room_unless_it_serves_a_match(table):
    lobby = table.open("no-entry")
    playing = counting_down(table)
    waiting = table.open("no-entry")
    assert [table.view(code).room.station for code in (lobby, playing, waiting)] == [
        False,
        True,
        False,
    ]


def test_asking_for_main_takes_it_and_pauses_its_match(table):
    playing = counting_down(table)
    assert table.rooms.open("cybersafety", {}, "main").roster.stations == ("main",)
    assert table.view(playing).paused


def test_cards_are_real_only_with_a_station_and_a_tagged_deck(table, tmp_path):
    assert table.rooms.open("no-entry", {}).options.cards == "table"
    assert table.rooms.open("no-entry", {}, None).options.cards == "phones"
    with Table(tmp_path / "untagged", hardware="emulated") as untagged:
        assert untagged.rooms.open("no-entry", {}).options.cards == "phones"


def test_a_bot_brings_the_cards_to_phones_unless_real_ones_were_asked_for(table):
    code = table.open("cybersafety")
    table.move(code, "add_bot")
    assert table.view(code).room.options["cards"] == "phones"
    with pytest.raises(Conflict, match="cannot hold real cards"):
        table.move(table.open("cybersafety", cards="table"), "add_bot")


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("chess", {}, "no game called “chess”"),
        ("no-entry", {"colour": 1}, "no option called “colour”"),
        ("no-entry", {"target": -1}, "“target” must be a whole number from"),
        ("no-entry", {"deck": "lost"}, "no deck called “lost”"),
    ],
)
def test_a_room_that_cannot_open_says_why_and_takes_nothing(table, game, options, cause):
    playing = counting_down(table)
    with pytest.raises(Malformed, match=cause):
        table.rooms.open(game, options, "main")
    assert list(table.rooms.world.rooms) == [playing]
    assert not table.view(playing).paused


def test_at_the_limit_the_oldest_finished_room_gives_way(table):
    codes = [table.open("no-entry", cards="table") for _ in range(lifecycle.MOST_ROOMS)]
    with pytest.raises(Conflict, match="24 rooms are open"):
        table.open("no-entry")
    for code in (codes[7], codes[3]):
        table.move(code, "start")
        table.move(code, "end")
    table.open("no-entry")
    assert set(codes) - set(table.rooms.world.rooms) == {codes[3]}


def test_the_table_holds_300_people(table):
    code, *others = (table.open("surf-vival") for _ in range(7))

    def fill(draft):
        for number in range(300):
            lifecycle.admit(draft, others[number % 6], f"key {number}", f"P{number}", watch=True)

    table.rooms.run(fill)
    with pytest.raises(Conflict, match="300 people"):
        table.rooms.join(code, "One more", watch=True)


def test_ending_the_lesson_revokes_tokens_and_keeps_only_the_report(table):
    started(table, "surf-vival", 3)
    table.rooms.close_all()
    store = table.app.store
    assert table.rooms.world.people == {}
    assert [report.names for report in store.reports.all()] == [("Ada", "Ben", "Cy")]
    for rows in ("rooms", "matches", "states", "moves", "events"):
        assert store.database.value(f"SELECT count(*) FROM {rows}") == 0
