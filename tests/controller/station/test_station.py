from controller.contract.board import POINTS
from controller.lights.layers import DARK
from tests.support.rounds import RIGHT_ATTACK, attacker_scores, counting_down


def test_each_cue_sounds_once_and_none_on_starting_up(table):
    code = counting_down(table)
    table.app.main_controller.resend().result()
    assert [cue for cue, _ in table.app.api_inputs.sounds()].count("show") == 1
    table.restart()
    assert table.display.code == code
    assert table.app.api_inputs.sounds() == []


def test_the_last_five_seconds_tick(table):
    counting_down(table)
    for _ in range(39):
        table.advance(0.5)
    assert [cue for cue, _ in table.app.api_inputs.sounds()].count("tick") == 5


def test_volume_and_mute_outlive_a_restart_and_reach_every_cue(table):
    table.app.settings.change({"volume": 0.25})
    table.restart()
    code = counting_down(table)
    attacker_scores(table, code)
    assert max(volume for _, volume in table.screen.speaker.played) == 0.25
    table.app.settings.change({"muted": True})
    table.restart()
    table.choose("Resume")
    assert list(table.screen.speaker.played) == []


def test_calm_mode_has_no_buzzer_and_no_ticks(table):
    table.app.settings.change({"calm": True})
    counting_down(table)
    for _ in range(21):
        table.advance(1)
    assert not {"buzzer", "tick"} & {cue for cue, _ in table.app.api_inputs.sounds()}


def test_the_leds_follow_the_map_from_points(table):
    table.advance(5)
    usual = table.app.station.frame
    table.app.settings.change({"led_map": ["", *(point.id for point in reversed(POINTS))]})
    assert table.app.station.frame == [DARK, *reversed(usual)]


def test_a_bug_in_a_games_lights_does_not_stop_the_tap(table, monkeypatch):
    code = counting_down(table)
    monkeypatch.setattr("controller.games.no_entry.lights.LIGHTS.layers", None)
    table.tap(RIGHT_ATTACK)
    assert table.view(code).game.cards_in.attacker
    assert set(table.app.station.frame) != {DARK}
