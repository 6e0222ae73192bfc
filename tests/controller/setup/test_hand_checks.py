from controller.contract.translator import ENGLISH
from controller.cues import COMMON_CUES
from controller.setup.hand_checks import SOUND_SECONDS, WALK_SECONDS, HandChecks, fitted_parts
from controller.station.display import Tapped
from hardware.config import ButtonsConfig, HardwareConfig, ReaderConfig


class Checked:
    def __init__(self, *parts, config=None):
        self.seconds, self.results = 0.0, {}
        self.job = HandChecks(
            parts,
            config or HardwareConfig(),
            ENGLISH,
            lambda: self.seconds,
            self.results.__setitem__,
        )

    def answer(self, *names):
        for name in names:
            self.job.actions()[name].action()


def test_the_walk_lights_every_led_alone():
    checked, lit = Checked("lights"), []
    checked.answer("yes", "yes", "yes")
    for step in range(85):
        checked.seconds = (step + 0.5) * WALK_SECONDS
        checked.job.tick()
        lit.append(checked.job.scene().leds)
    assert (lit, checked.results) == ([(led,) for led in range(85)], {})


def test_every_sound_is_played_once():
    checked, played = Checked("speaker"), []
    for step in range(2 * len(COMMON_CUES)):
        checked.seconds = step * SOUND_SECONDS / 2
        played += [verdict.cue.name] if (verdict := checked.job.tick()) else []
    assert played == list(COMMON_CUES)


def test_a_no_fails_its_part_and_moves_on_to_the_next():
    checked = Checked("lights", "speaker")
    checked.answer("yes", "no", "yes")
    assert (checked.results, checked.job.over) == ({"lights": False, "speaker": True}, True)


def test_the_buttons_pass_only_when_all_three_were_pressed():
    checked = Checked("buttons")
    for button in ("ok", "ok", "next"):
        checked.job.pressed(button)
    assert (checked.job.scene().subject, list(checked.job.actions())) == ("Press Previous", ["no"])
    checked.job.pressed("previous")
    assert checked.results == {"buttons": True}


def test_the_readers_pass_only_when_each_place_has_read():
    readers = (ReaderConfig(), ReaderConfig("core", place="core", chip_select=1))
    job = Checked("reader", config=HardwareConfig(readers)).job
    job.tapped(Tapped("04112233"))
    assert (job.scene().subject, list(job.actions())) == ("04112233", ["no"])
    job.tapped(Tapped("04112233", "core"))
    assert "yes" in job.actions()


def test_what_is_not_fitted_is_not_asked_about():
    config = HardwareConfig(readers=(), buttons=ButtonsConfig(fitted=False))
    assert fitted_parts(config) == ["lights", "speaker"]
