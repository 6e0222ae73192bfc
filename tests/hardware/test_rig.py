import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import pytest

from hardware import rig as rig_module
from hardware.config import ButtonsConfig, HardwareConfig, LightsConfig, ReaderConfig
from hardware.pi import find_model
from hardware.rig import MissingExtra, Mode, Rig, open_rig, resolve_mode
from hardware.virtual import VirtualSpeaker
from tests.support.hardware import fresh_pi, needs_pi_extra

UID = "04A1B2C3D4E580"
WAND = ReaderConfig("wand", "wedge", "core", device="ffff:0035")
Opener = Callable[..., Rig]


@pytest.fixture
def heard() -> list[object]:
    return []


@pytest.fixture(params=["virtual", "emulated"])
def opened(request: pytest.FixtureRequest, heard: list[object]) -> Iterator[Opener]:
    if request.param == "emulated":
        request.getfixturevalue("pi_extra")
    with ExitStack() as stack:

        def open_it(**settings: Any) -> Rig:
            config = HardwareConfig(**{"lights": LightsConfig("pi5"), **settings})
            rig = stack.enter_context(closing(open_rig(request.param, config)))
            rig.start(lambda *tap: heard.append(tap), heard.append)
            return rig

        yield open_it


def down(rig: Rig) -> list[str]:
    return [device.name for device in rig.probe() if not device.health.ok]


def test_every_tap_and_press_is_fresh_however_soon(opened: Opener, heard: list[object]) -> None:
    simulated = opened(readers=(ReaderConfig(), WAND)).simulated
    for _ in range(3):
        assert simulated.tap(UID.lower())
        assert simulated.tap(UID, "core")
        assert simulated.press("next")
    assert heard == [(UID, None), (UID, "core"), "next"] * 3


def test_a_place_with_no_reader_is_lent_one(opened: Opener, heard: list[object]) -> None:
    rig = opened()
    assert rig.simulated.tap(UID, "duck-7")
    assert heard == [(UID, "duck-7")]
    assert [device.name for device in rig.devices()] == ["reader", "lights", "buttons"]


def test_each_device_can_be_pulled_out_and_put_back(opened: Opener, heard: list[object]) -> None:
    rig = opened(readers=(ReaderConfig(), WAND))
    rig.lights.show([(255, 0, 0)])
    works = {
        "reader": lambda: rig.simulated.tap(UID),
        "wand": lambda: rig.simulated.tap(UID, "core"),
        "buttons": lambda: rig.simulated.press("ok"),
        "lights": lambda: rig.simulated.leds()[0][0] > 0,
    }
    for name in works:
        rig.simulated.unplug(name)
        assert down(rig) == [name]
        assert [other for other, trial in works.items() if not trial()] == [name]
        rig.simulated.plug(name)
        assert down(rig) == []
        assert works[name]()
    assert len(heard) == 12


def test_a_wrong_setting_takes_down_only_its_device(opened: Opener) -> None:
    rig = opened(lights=LightsConfig(dma=5))
    rig.lights.show([(255, 255, 255)])
    assert down(rig) == ["lights"]
    assert "lights.dma" in rig.lights.health().detail
    assert rig.simulated.tap(UID)


def test_nothing_raises_when_every_setting_is_wrong(opened: Opener) -> None:
    rig = opened(reset_pin=-1, lights=LightsConfig(count=-5), buttons=ButtonsConfig(ok=99))
    assert down(rig) == ["reader", "lights", "buttons"]
    assert not rig.simulated.press("ok")


def test_what_is_not_fitted_is_not_listed(opened: Opener) -> None:
    rig = opened(readers=(), lights=LightsConfig("none"), buttons=ButtonsConfig(fitted=False))
    assert rig.devices() == []


@pytest.mark.skipif(find_model() is not None, reason="it would drive this Pi's own devices")
@needs_pi_extra
def test_real_drivers_with_no_devices_say_what_to_do() -> None:
    with closing(open_rig("pi", HardwareConfig())) as rig:
        assert rig.simulated is None
        assert down(rig) == ["reader", "lights", "buttons"]
        assert "add “dtoverlay=spi1-3cs”" in rig.readers[0].health().detail
        assert "dtparam=spi=on" in rig.lights.health().detail


@pytest.mark.parametrize(("on_a_pi", "mode"), [(True, "pi"), (False, "virtual")])
def test_auto_follows_the_computer(tmp_path: Path, on_a_pi: bool, mode: Mode) -> None:
    assert resolve_mode("auto", fresh_pi(tmp_path) if on_a_pi else tmp_path) == mode


def test_emulation_without_the_extra_says_what_to_install(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(rig_module, "find_spec", lambda _: None)
    with pytest.raises(MissingExtra, match=r"pip install '\.\[pi\]'"):
        open_rig("emulated", HardwareConfig())


def test_a_virtual_rig_needs_nothing_that_a_laptop_lacks() -> None:
    program = (
        "import sys\n"
        "sys.modules.update(dict.fromkeys("
        "'mfrc522 spidev rpi_ws281x evdev gpiozero fcntl pwd grp'.split()))\n"
        "from hardware.rig import HardwareConfig, open_rig\n"
        "assert all(d.health.ok for d in open_rig('virtual', HardwareConfig()).probe())"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_virtual_speaker_keeps_the_last_fifty_sounds() -> None:
    speaker = VirtualSpeaker()
    for number in range(60):
        speaker.play(str(number), 0.5)
    assert list(speaker.played) == [(str(number), 0.5) for number in range(10, 60)]
