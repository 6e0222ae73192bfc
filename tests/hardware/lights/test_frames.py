from hypothesis import given, settings
from hypothesis import strategies as st

from hardware.config import LightsConfig
from hardware.lights.frames import Dimmer, for_grb_driver
from hardware.ports import Rgb


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.tuples(*[st.integers(0, 255)] * 3), st.integers(145, 6000))
def test_no_frame_draws_more_than_the_cap(colour: Rgb, cap: int) -> None:
    levels = Dimmer(LightsConfig(brightness=1, gamma=1, max_milliamps=cap)).levels([colour] * 85)
    assert 85 + sum(levels) * 20 / 255 <= cap + 1e-6


def test_the_cap_keeps_the_hue_and_uses_the_budget() -> None:
    dimmer = Dimmer(LightsConfig(brightness=1, gamma=1, max_milliamps=1085))
    assert tuple(dimmer.levels([(200, 100, 0)] * 85)[:3]) == (100, 50, 0)


def test_gamma_and_brightness_apply() -> None:
    dimmer = Dimmer(LightsConfig(count=1, brightness=0.4, gamma=2))
    assert tuple(dimmer.levels([(255, 128, 0)])) == (102, 26, 0)


def test_any_frame_is_made_to_fit() -> None:
    dimmer = Dimmer(LightsConfig(count=2, brightness=1, gamma=1))
    assert tuple(dimmer.levels([(300, -4, 7)])) == (255, 0, 7, 0, 0, 0)
    assert len(dimmer.levels([(1, 1, 1)] * 9)) == 6


def test_channels_are_swapped_for_other_leds() -> None:
    red, green, blue = for_grb_driver(b"RGB", "BRG")
    assert bytes([green, red, blue]) == b"BRG"
