"""Calm mode has no sudden sound, from the speaker or from a phone."""

import html
import json
import re
from unittest.mock import Mock

import pygame
import pytest
from msgspec.structs import replace

from controller.contract import Cue, verbatim
from controller.contract.views import News
from controller.screen.audio import Audio
from controller.screen.mixer import Mixer
from controller.screen.wire import PlaySound
from controller.station.cueing import sound_for
from controller.station.display import OutputSettings
from tests.support.tour import GAMES
from web_admin.rendering.renderer import PageContext, Renderer

CUES = GAMES.cues
HARSH = {"buzzer", "siren", "trap", "smash", "gavel", "wrong", "refused", "tick"}


def test_the_speaker_plays_nothing_harsh_and_all_at_half_volume():
    sounds = dict(
        filter(
            None, (sound_for(Cue(n), CUES[n], OutputSettings(volume=1, calm=True)) for n in CUES)
        )
    )
    assert sounds == dict.fromkeys(CUES.keys() - HARSH, 0.5)


@pytest.mark.parametrize(("calm", "fade_ms"), [(False, 0), (True, 150)])
def test_the_speaker_fades_each_sound_in(monkeypatch, calm, fade_ms):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(pygame.mixer, "find_channel", find := Mock())
    audio = Audio(Mixer(None), "", CUES)
    audio.check()
    audio.calm = calm
    audio.play(PlaySound("step", 1, float("inf")))
    pygame.mixer.quit()
    assert find.return_value.play.call_args.kwargs == {"fade_ms": fade_ms}


@pytest.mark.parametrize("surface", ["phone", "board"])
def test_pages_are_sent_nothing_harsh(table, surface):
    names = CUES.keys() - {"tick"}
    events = tuple(News(n, verbatim(""), cue=Cue(name)) for n, name in enumerate(names, 1))
    view, renderer = replace(table.view(table.open("no-entry")), events=events), Renderer(GAMES)

    def heard(calm):
        page = renderer.fragment(
            view, surface, PageContext(OutputSettings(calm=calm), "http://table")
        )
        news = json.loads(html.unescape(re.search('data-news="(.*?)"', page)[1]))
        return {line["cue"]["name"] for line in news}

    assert (heard(calm=False), heard(calm=True)) == (names, names - HARSH)
