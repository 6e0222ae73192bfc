from itertools import pairwise

import pytest

from controller.catalogue import find_games
from controller.contract import Cue
from controller.contract.views import Countdown
from controller.lights import effects
from controller.lights.layers import DARK, SETTLE_SECONDS, Layer, Moment, composed, countdown_ring

RED, BLUE = (200, 0, 0), (0, 0, 200)


def test_a_higher_layer_covers_a_lower_one_only_where_it_has_a_colour():
    frame = composed([Layer(2, {"core": RED}), Layer(1, {"core": BLUE, "duck-7": BLUE})])
    assert (frame["core"], frame["duck-7"], frame["fox-1"]) == (RED, BLUE, DARK)


def test_layers_blend_and_glow():
    under = Layer(1, {"core": BLUE})
    assert composed([under, Layer(2, {"core": RED}, opacity=0.5)])["core"] == (100, 0, 100)
    assert composed([under, Layer(2, {"core": (200, 0, 200)}, glow=True)])["core"] == (200, 0, 255)


@pytest.mark.parametrize(("left", "lit"), [(20, 12), (10, 6), (1, 1), (0, 0)])
def test_the_countdown_ring_empties(left, lit):
    ring = countdown_ring(Moment(countdown=Countdown(left, 20, "step", 1)))
    assert sum(colour != DARK for colour in ring.colours.values()) == lit


@pytest.mark.parametrize(("name", "style"), find_games().cues.items())
def test_no_usual_effect_flashes_over_three_times_a_second_or_outlasts_its_time(name, style):
    ages = [step / 40 for step in range(int(SETTLE_SECONDS * 40))]
    frames = [composed(effects.usual_effect(Cue(name), style, Moment(age))) for age in ages]
    assert set(frames[-1].values()) == {DARK}
    for point in frames[0]:
        bright = [sum(frame[point]) > 100 for frame in frames]
        rises = [not before and after for before, after in pairwise(bright)]
        assert max(sum(rises[start : start + 40]) for start in range(0, len(rises), 5)) <= 3
