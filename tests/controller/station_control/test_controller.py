import pytest

from controller.contract import verbatim
from controller.desk.desk import Verdict
from controller.problems import Conflict, Malformed, NotFound
from controller.station.display import Idle, Picked, Tapped, Task
from tests.support.rounds import RIGHT_ATTACK, VULNERABILITY, counting_down
from tests.support.table import Table


def labels(table):
    return [item.label for item in table.display.menu.items]


def test_buttons_and_reader_lead_from_power_on_to_the_next_game(table):
    table.choose("No-Entry", "Start")
    code = table.display.code
    table.tap(VULNERABILITY)
    table.hub.bench.press("ok")
    table.tap(RIGHT_ATTACK)
    table.hub.bench.press("ok")
    assert table.view(code).game.scores.attacker == 2
    table.choose("More", "End the game", "Yes", "More", "Another game", "CyberSafety")
    table.choose("Add a player")
    table.hub.bench.press("ok")
    table.hub.bench.press("ok")
    table.choose("Start")
    assert (table.display.code, table.view(code).game.hand_sizes) == (code, (7, 7, 7))


def test_a_double_press_does_not_end_the_game_or_shut_down(table):
    code = counting_down(table)
    table.choose("More", "End the game")
    table.hub.bench.press("ok")
    assert not table.view(code).over
    table.choose("Shut down", "No")
    assert table.machine.asked == []
    table.choose("Shut down", "Yes")
    assert table.machine.asked == ["power_off"]


def test_a_card_can_be_picked_without_the_reader(table):
    table.choose("No-Entry", "Start", "More", "Pick a card without the reader")
    table.choose(labels(table)[0], "One password for everything")
    assert table.view(table.display.code).phase == "reading"


def test_a_touch_on_a_menu_that_has_gone_does_nothing(table):
    idle = table.display.menu
    table.hub.desk.handle(Picked(idle.key, 0))
    table.hub.desk.handle(Picked(idle.key, 0))
    assert table.view(table.display.code).phase == "lobby"


def test_f6_accepted_refused_and_unknown_cards_each_have_their_sound_and_message(table):
    counting_down(table)
    table.tap(RIGHT_ATTACK)
    assert (table.hub.bench.sounds()[-1][0], table.display.notice) == ("accepted", None)
    with pytest.raises(Conflict):
        table.tap("cybersafety/scams-1")
    assert table.hub.bench.sounds()[-1][0] == table.display.notice.tone == "refused"
    with pytest.raises(NotFound):
        table.hub.bench.tap("04:a1:b2:c3")
    assert table.hub.bench.sounds()[-1][0] == "unknown"
    assert "04A1B2C3 is not known" in table.display.notice.words


@pytest.mark.parametrize(("uid", "place"), [("04A1", None), ("04A1B2C3", "goose-1")])
def test_a_malformed_tap_never_reaches_the_reader(table, uid, place):
    with pytest.raises(Malformed):
        table.hub.bench.tap(uid, place)
    assert table.display.notice is None


class Collector:
    def __init__(self):
        self.uids = []

    def scene(self):
        return Task("Collecting", "tags", points=("core",))

    def entries(self):
        return ()

    def handle(self, event):
        self.uids += [event.uid] if isinstance(event, Tapped) else []
        return Verdict("good", verbatim("Got it."))


def test_borrowing_the_station_asks_first_pauses_the_match_and_makes_no_moves(table):
    code, collector = counting_down(table), Collector()
    with pytest.raises(Conflict, match="Carrying on pauses it"):
        table.hub.desk.lend(collector)
    table.hub.desk.lend(collector, pause_match=True)
    table.tap(RIGHT_ATTACK)
    assert (len(collector.uids), table.view(code).paused) == (1, True)
    table.hub.desk.take_back()
    assert labels(table)[0] == "Resume"
    assert not table.view(code).game.cards_in.attacker


def test_a_demo_starts_and_stops_from_the_buttons(table):
    table.choose("Watch a demo", "Surf-vival")
    assert table.view(table.display.code).room.demo
    table.choose("Leave the demo")
    assert (table.display.scene, table.rooms.world.rooms) == (Idle(), {})


def test_f34_the_join_link_follows_the_tables_address(table):
    code = table.open("surf-vival")
    table.machine.address = "other.test"
    table.hub.look_around()
    assert table.display.join_url == f"http://other.test/join/{code}"


def test_the_lobby_names_untagged_cards_and_dead_devices_and_offers_phones(tmp_path):
    with Table(tmp_path, hardware="emulated") as table:
        code = table.open("no-entry", cards="table")
        table.hub.station.rig.bench.unplug("buttons")
        table.hub.look_around()
        view = table.view(code)
        notes = " ".join(map(str, view.room.notes))
        assert "56 cards have no tag: One password for everything" in notes
        assert table.display.warnings[0] in notes
        assert "Deal the cards to phones" in labels(table)
