from dataclasses import replace

import pytest

from controller.catalogue import Catalogue, find_games
from controller.contract.parts import Parts, load_part
from controller.cues import CueStyle, GameCues
from controller.lights.layers import GameLights
from sounds import scores

CLASHING = GameCues(win=CueStyle(scores.CLANG))


@pytest.mark.parametrize(
    ("address", "error", "named"),
    [
        ("controller.games.no_entry.ligths:LIGHTS", ImportError, "ligths"),
        ("controller.games.no_entry.lights:LIGTHS", AttributeError, "LIGTHS"),
        ("controller.games.no_entry.lights:layers", TypeError, "must be a GameLights"),
    ],
)
def test_a_wrong_address_fails_and_names_the_mistake(address, error, named):
    with pytest.raises(error, match=named):
        load_part(address, GameLights)


def test_a_game_cannot_change_the_sound_of_another_cue():
    game = replace(find_games()["no-entry"], parts=Parts(cues=f"{__name__}:CLASHING"))
    with pytest.raises(ValueError, match="no-entry must rename its cue 'win'"):
        dict(Catalogue([game]).cues)
