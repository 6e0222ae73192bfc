import threading
from contextlib import contextmanager

import pytest

from controller.contract import Piece, verbatim
from controller.problems import Conflict, Malformed, NotFound
from controller.station.display import Idle, Picked, Pressed, Task
from controller.station_control.menu import Verdict
from controller.station_control.tasks import SetupTask
from tests.support.rounds import RIGHT_ATTACK, RIGHT_DEFENCE, VULNERABILITY, counting_down
from tests.support.table import Table

CARDS = (VULNERABILITY, RIGHT_ATTACK, RIGHT_DEFENCE)


def labels(table):
    return [item.label for item in table.display.menu.items]


def test_buttons_and_reader_lead_from_power_on_to_the_next_game(table):
    table.choose("No-Entry", "Start")
    code = table.display.code
    table.tap(VULNERABILITY)
    table.app.api_inputs.press("ok")
    table.tap(RIGHT_ATTACK)
    table.app.api_inputs.press("ok")
    assert table.view(code).game.scores.attacker == 2
    table.choose("More", "End the game", "Yes", "More", "Another game", "CyberSafety")
    table.choose("Add a player")
    table.app.api_inputs.press("ok")
    table.app.api_inputs.press("ok")
    table.choose("Start")
    assert (table.display.code, table.view(code).game.hand_sizes) == (code, (7, 7, 7))


def test_a_double_press_does_not_end_the_game_or_shut_down(table):
    code = counting_down(table)
    table.choose("More", "End the game")
    table.app.api_inputs.press("ok")
    assert not table.view(code).over
    table.choose("Shut down", "No")
    assert table.machine.asked == []
    table.choose("Shut down", "Yes")
    assert table.machine.asked == ["power_off"]


@contextmanager
def stalled_engine(table):
    """As while a slow SD card takes its time over a commit."""
    entered, go_on = threading.Event(), threading.Event()
    stall = threading.Thread(target=table.rooms.run, args=[lambda _: (entered.set(), go_on.wait())])
    stall.start()
    entered.wait()
    try:
        yield
    finally:
        go_on.set()
        stall.join()


def test_the_reader_reads_on_while_a_commit_is_slow(tmp_path):
    with Table(tmp_path, hardware="emulated") as table:
        cards = dict(zip(("04A1B2C3", "04A1B2C4", "04A1B2C5"), CARDS, strict=True))
        table.app.store.tags.bind({uid: Piece.parse(card) for uid, card in cards.items()})
        vulnerability, *answers = cards
        table.move(table.open("no-entry", cards="table"), "start")
        table.app.api_inputs.tap(vulnerability)
        table.app.api_inputs.press("ok")
        with stalled_engine(table):
            assert [table.app.station.rig.simulated.tap(uid) for uid in answers] == [True, True]
        cards_in = table.view(table.display.code).game.cards_in
        assert (cards_in.attacker, cards_in.defender) == (True, True)


def test_a_double_click_on_ok_does_one_thing(table):
    table.choose("No-Entry", "Start")
    table.tap(VULNERABILITY)
    phases = []
    for seconds in (0, 0.15, 1):
        table.advance(seconds)
        table.app.station.rig.simulated.press("ok")
        phases.append(table.view(table.display.code).phase)
    assert phases[0] == phases[1] == "answering" != phases[2]


def test_a_second_press_during_a_slow_commit_does_nothing(table):
    table.choose("CyberSafety", "Add a player")
    with stalled_engine(table):
        for _ in range(2):
            table.app.station.rig.simulated.press("ok")
            table.clock.seconds += 1
    assert len(table.view(table.display.code).seats) == 2


def test_a_press_that_a_timer_overtakes_is_not_played_for_the_next_player(table):
    table.choose("CyberSafety", "Add a player", "Add a player", "Start")
    table.tap("cybersafety/scams-5")
    shown = table.display.menu
    assert shown.items[shown.cursor].label == "End turn"
    with stalled_engine(table):
        table.clock.seconds += 60
        answer = table.app.main_controller.submit(Pressed("ok", shown.key))
    answer.result()
    game = table.view(table.display.code).game
    assert (game.turn, game.hand_sizes) == (2, (6, 7))


def test_a_card_can_be_picked_without_the_reader(table):
    table.choose("No-Entry", "Start", "More", "Pick a card without the reader")
    table.choose(labels(table)[0], "One password for everything")
    assert table.view(table.display.code).phase == "reading"


def test_a_touch_on_a_menu_that_has_gone_does_nothing(table):
    idle = table.display.menu
    table.app.main_controller.submit(Picked(idle.key, 0)).result()
    table.advance(1)
    table.app.main_controller.submit(Picked(idle.key, 0)).result()
    assert table.view(table.display.code).phase == "lobby"


def test_accepted_refused_and_unknown_cards_each_have_their_sound_and_message(table):
    counting_down(table)
    table.tap(RIGHT_ATTACK)
    assert (table.app.api_inputs.sounds()[-1][0], table.display.notice) == ("accepted", None)
    with pytest.raises(Conflict):
        table.tap("cybersafety/scams-1")
    assert table.app.api_inputs.sounds()[-1][0] == table.display.notice.tone == "refused"
    with pytest.raises(NotFound):
        table.app.api_inputs.tap("04:a1:b2:c3")
    assert table.app.api_inputs.sounds()[-1][0] == "unknown"
    assert "04A1B2C3 is not known" in table.display.notice.words


@pytest.mark.parametrize(("uid", "place"), [("04A1", None), ("04A1B2C3", "goose-1")])
def test_a_malformed_tap_never_reaches_the_reader(table, uid, place):
    with pytest.raises(Malformed):
        table.app.api_inputs.tap(uid, place)
    assert table.display.notice is None


class Collector(SetupTask):
    def __init__(self):
        self.uids = []

    def scene(self):
        return Task("Collecting", "tags", points=("core",))

    def tapped(self, tap):
        self.uids.append(tap.uid)
        return Verdict("good", verbatim("Got it."))


def test_a_setup_task_asks_first_pauses_the_match_and_makes_no_moves(table):
    code, collector = counting_down(table), Collector()
    with pytest.raises(Conflict, match="Carrying on pauses it"):
        table.app.setup_runner.begin(collector)
    table.app.setup_runner.begin(collector, pause_match=True)
    table.tap(RIGHT_ATTACK)
    assert (len(collector.uids), table.view(code).paused) == (1, True)
    table.app.setup_runner.pick("stop")
    assert labels(table)[0] == "Resume"
    assert not table.view(code).game.cards_in.attacker


def test_a_demo_starts_and_stops_from_the_buttons(table):
    table.choose("Watch a demo", "Surf-vival")
    assert table.view(table.display.code).room.demo
    table.choose("Next", "Next", "Back")
    assert table.view(table.display.code).coach.step == 1
    table.choose("Stop")
    assert (table.display.scene, table.rooms.world.rooms) == (Idle(), {})


def test_the_join_link_follows_the_tables_address(table):
    code = table.open("surf-vival")
    table.machine.address = "other.test"
    table.app.look_around()
    assert table.display.join_url == f"http://other.test/join/{code}"


def test_the_lobby_names_untagged_cards_and_dead_devices_and_offers_phones(tmp_path):
    with Table(tmp_path, hardware="emulated") as table:
        code = table.open("no-entry", cards="table")
        table.app.station.rig.simulated.unplug("buttons")
        table.app.look_around()
        view = table.view(code)
        notes = " ".join(map(str, view.room.notes))
        assert "56 cards have no tag: One password for everything" in notes
        assert table.display.warnings[0] in notes
        assert "Deal the cards to phones" in labels(table)
