from typing import Any

import msgspec
import pytest

from hardware.config import HardwareConfig
from hardware.problems import problems

WEDGE = {"kind": "wedge", "device": "ffff:0035"}


def found(settings: dict[str, Any]) -> list[str]:
    return [str(problem) for problem in problems(msgspec.convert(settings, HardwareConfig))]


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"readers": [{}, {"name": "b", "chip_select": 2}, {"name": "c", "bus": 5}]},
        {"readers": [WEDGE], "reset_pin": 99, "lights": {"pin": 18}},
        {"readers": [{"bus": 0}], "lights": {"backend": "wled", "wled_host": "board.local"}},
        {"lights": {"backend": "pi5", "pin": 4}},
        {"lights": {"backend": "none", "count": -1}, "buttons": {"fitted": False, "ok": 0}},
    ],
)
def test_sound_wiring_has_no_problems(settings: dict[str, Any]) -> None:
    assert found(settings) == []


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"lights": {"pin": 4}}, "lights.pin: GPIO 4 cannot drive"),
        ({"lights": {"count": 0}}, "lights.count: It must be from 1 to 300, not 0"),
        ({"lights": {"count": 10**9}}, "lights.count:"),
        ({"lights": {"gamma": float("nan")}}, "lights.gamma:"),
        ({"lights": {"brightness": 60}}, "lights.brightness:"),
        ({"lights": {"max_milliamps": 2}}, "lights.max_milliamps:"),
        ({"lights": {"backend": "wled"}}, "lights.wled_host:"),
        ({"lights": {"backend": "wled", "wled_host": "http://board"}}, "lights.wled_host:"),
        ({"buttons": {"ok": 40}}, "buttons.ok: GPIO 40 cannot be used"),
        ({"buttons": {"ok": 23}}, "buttons.ok: GPIO 23 is already taken by buttons.previous"),
        ({"reset_pin": 20}, "reset_pin: GPIO 20 is already taken"),
        ({"readers": [{"bus": 2}]}, "readers[0].bus:"),
        ({"readers": [{"chip_select": 3}]}, "readers[0].chip_select:"),
        ({"readers": [{}, {"name": "b"}]}, "readers[1].chip_select:"),
        ({"readers": [{}, {"chip_select": 1}]}, "readers[1].name:"),
        ({"readers": [{"kind": "wedge"}]}, "readers[0].device:"),
        ({"readers": [WEDGE, {**WEDGE, "name": "b"}]}, "readers[1].device:"),
    ],
)
def test_a_wrong_setting_is_named_once(settings: dict[str, Any], said: str) -> None:
    (problem,) = found(settings)
    assert problem.startswith(said)


def test_leds_and_a_reader_share_no_bus_and_no_pin() -> None:
    (bus,), (pin,) = found({"readers": [{"bus": 0}]}), found({"lights": {"pin": 18}})
    assert bus.startswith("lights.pin: The LEDs need SPI bus 0 to themselves")
    assert pin.startswith("lights.pin: GPIO 18 is already taken by readers[0].bus")


def test_the_dma_channel_is_10_and_never_5() -> None:
    (problem,) = found({"lights": {"dma": 5}})
    assert problem.startswith("lights.dma: DMA channel 5 corrupts")
    assert HardwareConfig().lights.dma == 10
