import wave
from array import array
from io import BytesIO

import pytest

from controller.catalogue import find_games
from sounds.synth import wav

CUES = find_games().cues


def test_every_cue_has_a_sound_of_its_own():
    assert len({wav(CUES[cue].sound) for cue in CUES}) == len(CUES)


@pytest.mark.parametrize("cue", CUES)
def test_a_cue_is_short_audible_unclipped_and_begins_and_ends_in_silence(cue):
    with wave.open(BytesIO(wav(CUES[cue].sound))) as file:
        assert file.getnframes() / file.getframerate() < 2
        samples = [sample / 32767 for sample in array("h", file.readframes(file.getnframes()))]
    assert 0.25 < max(map(abs, samples)) < 0.9
    assert max(map(abs, samples[:3] + samples[-3:])) < 0.01
    assert abs(sum(samples) / len(samples)) < 0.005
