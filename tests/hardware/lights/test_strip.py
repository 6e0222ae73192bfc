import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Any

import pytest

from hardware.config import LightsConfig
from hardware.emulated.lights import EmulatedLights
from hardware.lights.strip import StripLights
from sentences import Text, text
from tests.support.hardware import needs_pi_extra
from tests.support.waiting import eventually

pytestmark = needs_pi_extra

Maker = Callable[..., EmulatedLights]
BACKENDS = ["ws281x", "pi5", "wled"]


@pytest.fixture
def make() -> Iterator[Maker]:
    with ExitStack() as stack:

        def made(backend: Any, **settings: Any) -> EmulatedLights:
            lights = EmulatedLights(LightsConfig(backend, gamma=1, brightness=1, **settings))
            stack.callback(lights.strip.dispose)
            stack.callback(lights.driver.close)
            return lights

        yield made


@pytest.mark.parametrize("backend", BACKENDS)
def test_leds_show_the_frame_stay_under_the_cap_and_end_dark(make: Maker, backend: str) -> None:
    lights = make(backend, colour_order="BRG")
    assert set(lights.frame) == {(0, 0, 0)}

    lights.driver.show([(255, 100, 10)])
    assert lights.frame[0] == pytest.approx((255, 100, 10), abs=2)

    lights.driver.show([(255, 255, 255)] * 85)
    assert 1900 < 85 + sum(map(sum, lights.frame)) * 20 / 255 <= 2000

    lights.driver.close()
    assert not any(lights.strip.levels())


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_strip_that_is_put_back_shows_the_newest_frame(make: Maker, backend: str) -> None:
    lights = make(backend)
    lights.driver.poll()
    lights.set_plugged(False)
    lights.driver.show([(0, 0, 255)])
    assert not lights.driver.health().ok
    lights.set_plugged(True)
    assert lights.driver.health().ok
    assert lights.frame[0] == (0, 0, 255)


@pytest.mark.parametrize("signal", [11, 15])
def test_a_driver_that_dies_is_started_again(make: Maker, signal: int) -> None:
    lights = make("ws281x")
    lights.driver.show([(9, 9, 9)])
    with lights.driver.lock:
        lights.driver.poll()
        lights.strip.output.child.send_signal(signal)
        lights.strip.output.child.wait()
        lights.driver.poll()
        assert "crashed" in lights.driver.health().detail
    assert lights.frame[0] == (9, 9, 9)


def test_a_failed_start_gives_its_reason(make: Maker) -> None:
    lights = make("ws281x")
    with lights.driver.lock:
        lights.strip.fail_with(13)
        lights.driver.poll()
        lights.driver.poll()
    assert "dtparam=spi=on" in lights.driver.health().detail


def test_a_pi_5_overlay_for_too_few_leds_gives_the_right_line(make: Maker) -> None:
    lights = make("pi5")
    lights.strip.overlay_leds = 60
    lights.driver.poll()
    assert "dtoverlay=ws2812-pio,gpio=10,num_leds=85" in lights.driver.health().detail


class SlowOutput:
    def __init__(self) -> None:
        self.sent: list[int] = []
        self.free = threading.Event()

    def open(self) -> Text:
        return text("Slow.")

    def send(self, levels: bytes) -> None:
        self.sent.append(levels[0])
        self.free.wait(20)

    def close(self) -> None:
        pass


def test_frames_give_way_to_the_newest_while_the_output_is_stalled() -> None:
    output = SlowOutput()
    lights = StripLights(LightsConfig(gamma=1, brightness=1), output)
    eventually(lambda: output.sent)
    for red in range(1, 100):
        lights.show([(red, 0, 0)])
    output.free.set()
    eventually(lambda: len(output.sent) > 1)
    lights.close()
    assert output.sent[:2] == [0, 99]
