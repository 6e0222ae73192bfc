"""Real ALSA, configured so that each card is a file of the samples that it was sent."""

import os
from itertools import count

import pygame
import pytest

from controller.cues import COMMON_CUES
from controller.screen.audio import Audio
from controller.screen.health import audio_verdict
from controller.screen.mixer import Mixer
from controller.screen.wire import PlaySound
from controller.station.music import Music
from tests.controller.screen.test_process import until
from tests.support.hardware import put, put_cards

BUILT_IN = ("Headphones", "vc4hdmi0", "vc4hdmi1", "Webcam")
# The null device takes samples as fast as they come, so silence must not reach the disk.
ALSA = r"""
pcm.default {
    type file
    slave.pcm { type null }
    file "|tr -d '\\000' >> ROOT/default/samples"
}
pcm.sysdefault {
    @args [ CARD ]
    @args.CARD { type string }
    type file
    slave.pcm { type null }
    file { @func concat; strings [ "|tr -d '\\000' >> ROOT/" $CARD "/samples" ] }
}
"""


class Computer:
    def __init__(self, root, is_pi=True):
        self.root, self.mixer = root, Mixer(root if is_pi else None)
        self._clock = count(0, 100)

    def plug(self, *usb, hdmi=0, setting=""):
        """Gives the health after this change."""
        put_cards(self.root, *BUILT_IN, *usb)
        for socket in (1, 2):
            status = "connected" if socket == hdmi else "disconnected"
            put(self.root, f"sys/class/drm/card1-HDMI-A-{socket}/status", status)
        self.mixer.check(setting, next(self._clock))
        ok, words = audio_verdict(self.mixer.status, True)
        return ok, str(words)

    def heard(self):
        """The card at which a cue arrives."""
        for file in self.root.glob("*/samples"):
            os.truncate(file, 0)
        audio = Audio(self.mixer, "", COMMON_CUES)

        def loud():
            audio.play(PlaySound("tick", 1, float("inf")))
            sounding = self.root.glob("*/samples")
            cards.extend(file.parent.name for file in sounding if file.stat().st_size)
            return cards

        cards = []
        until(loud)
        (card,) = cards
        return card


@pytest.fixture
def pi(tmp_path, monkeypatch):
    for card in (*BUILT_IN, "Device", "Device_1", "default"):
        (tmp_path / card).mkdir()
    config = put(tmp_path, "alsa.conf", ALSA.replace("ROOT", str(tmp_path)))
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(config))
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    for name in ("AUDIODEV", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.setenv(name, "")
        monkeypatch.delenv(name)
    yield Computer(tmp_path)
    pygame.mixer.quit()


def test_sound_goes_to_usb_else_the_connected_hdmi_else_the_jack(pi):
    assert pi.plug() == (True, "Playing through bcm2835 Headphones (Headphones).")
    assert pi.heard() == "Headphones"
    assert pi.plug(hdmi=2) == (True, "Playing through vc4-hdmi-1 (vc4hdmi1).")
    assert pi.heard() == "vc4hdmi1"
    assert pi.plug("Device", hdmi=2) == (True, "Playing through USB Speaker (Device).")
    assert pi.heard() == "Device"


def test_music_follows_the_speaker_until_it_is_stopped(pi):
    def sounding(card):
        samples = pi.root / card / "samples"
        return samples.exists() and samples.stat().st_size

    pi.plug()
    audio = Audio(pi.mixer, "", COMMON_CUES)
    audio.loop(Music("countdown", 1))
    # The thread that plays the cues does not wait for the tune to be synthesised.
    assert not pygame.mixer.music.get_busy()
    audio.obey(audio.orders.get())
    until(lambda: sounding("Headphones"))
    put_cards(pi.root, *BUILT_IN, "Device")
    audio.check()
    until(lambda: sounding("Device"))
    audio.loop(None)
    assert not pygame.mixer.music.get_busy()


@pytest.mark.parametrize(
    ("hdmi", "setting", "ok", "stand_in"),
    [(0, "", False, "Headphones"), (1, "", True, "vc4hdmi0"), (1, "Device", False, "vc4hdmi0")],
)
def test_an_unplugged_speaker_is_named_and_comes_back(pi, hdmi, setting, ok, stand_in):
    before = pi.plug("Device", hdmi=hdmi, setting=setting)
    well, words = pi.plug(hdmi=hdmi, setting=setting)
    assert "USB Speaker (Device) is unplugged" in words
    assert (well, pi.heard()) == (ok, stand_in)
    assert pi.plug("Device", hdmi=hdmi, setting=setting) == before
    assert pi.heard() == "Device"


@pytest.mark.parametrize(
    ("setting", "card"),
    [
        ("Headphones", "Headphones"),
        ("bcm2835 Headphones, bcm2835 Headphones", "Headphones"),
        ("vc4-hdmi-0, MAI PCM i2s-hifi-0", "vc4hdmi0"),
        ("USB Speaker, USB Audio", "Device"),
        ("USB Speaker, USB Audio (2)", "Device_1"),
    ],
)
def test_the_setting_takes_an_id_or_the_name_that_sdl_gives(pi, setting, card):
    assert pi.plug("Device", "Device_1", hdmi=1, setting=setting)[0]
    assert pi.heard() == card
    assert card in dict(pi.mixer.status.outputs)[setting]


def test_a_card_that_takes_no_sound_is_passed_over_and_tried_again(pi):
    status = put(pi.root, "proc/asound/card4/pcm0p/sub0/status", "closed\n")
    ok, words = pi.plug("Device")
    assert not ok
    assert "USB Speaker (Device) could not be opened" in words
    status.write_text("state: RUNNING\n")
    assert pi.plug("Device") == (True, "Playing through USB Speaker (Device).")
    assert pi.heard() == "Device"


def test_a_laptop_keeps_its_default_output(pi):
    laptop = Computer(pi.root, is_pi=False)
    assert laptop.plug("Device") == (True, "Playing through the system’s default output.")
    assert laptop.heard() == "default"
    ok, words = laptop.plug(setting="Gone")
    assert (ok, laptop.heard()) == (False, "default")
    assert "Gone is unplugged" in words
