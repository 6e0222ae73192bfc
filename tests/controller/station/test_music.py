import wave
from io import BytesIO

import numpy as np
import pytest
from msgspec.structs import replace

from controller.catalogue import find_games
from controller.contract.views import Countdown
from controller.screen import preview
from controller.station.display import Classroom, Display, Idle, OutputSettings
from controller.station.music import music_of
from sounds.music import TUNES
from sounds.synth import wav

VIEW = next(preview.match_views(find_games()["no-entry"], 2))
LOBBY = preview.display_of(preview.lobby_of(VIEW))


def with_timer(kind, rate):
    return preview.display_of(replace(VIEW, timer=Countdown(20, 30, kind, rate)))


def test_music_plays_only_while_people_arrive_or_a_countdown_runs():
    assert music_of(LOBBY) == music_of(Display(Classroom("no-entry", (), ()))) == ("lobby", 0.8)
    assert music_of(with_timer("step", 1)) == ("countdown", 0.8)
    for quiet in (Display(Idle()), with_timer("step", 0), with_timer("bell", 1)):
        assert music_of(quiet) is None


@pytest.mark.parametrize("setting", [{"music": False}, {"muted": True}, {"calm": True}])
def test_the_teacher_can_silence_it(setting):
    assert music_of(replace(LOBBY, output=OutputSettings(**setting))) is None


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_quieter_than_any_cue_and_loops_without_a_click(name):
    with wave.open(BytesIO(wav(TUNES[name]))) as file:
        assert file.getnframes() / file.getframerate() == pytest.approx(TUNES[name].loop, abs=1e-3)
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32767
    assert 0.1 < abs(samples).max() < min(cue.sound.peak for cue in find_games().cues.values())
    assert abs(samples[0] - samples[-1]) < 0.01


def test_the_board_and_the_virtual_table_loop_it_until_it_is_switched_off(table, web, devices):
    code = table.open("surf-vival")
    watch = """() => {
      const { start, stop } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () { start.call(this); window.looping ||= this.loop; };
      AudioBufferSourceNode.prototype.stop = function (at) { stop.call(this, at); window.looping = false; };
    }"""  # noqa: E501
    table.rooms.attach("main", code)
    pages = [web.staff_page(devices, path) for path in (f"/board/{code}", "/table")]
    for page in pages:
        page.evaluate(watch)
        page.keyboard.press("a")
        page.wait_for_function("() => window.looping")
    web.call("POST", "/host/output", web.teacher, {"music": False})
    for page in pages:
        page.wait_for_function("() => !window.looping")
