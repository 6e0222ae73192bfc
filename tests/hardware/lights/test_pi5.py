import errno
import os
from contextlib import closing
from pathlib import Path

import pytest

from hardware.config import LightsConfig
from hardware.driver import DeviceFault
from hardware.emulated.strips import PioStrip
from hardware.lights.pi5 import Pi5Strip
from hardware.lights.strip import StripLights
from tests.support.hardware import STOCK_CONFIG_TXT, put

LINE = "dtoverlay=ws2812-pio,gpio=10,num_leds=85"


def pi5_with(root: Path, boot_lines: str) -> Pi5Strip:
    config_txt = put(root, "config.txt", STOCK_CONFIG_TXT + boot_lines)
    return Pi5Strip(LightsConfig(), str(root / "leds0"), config_txt=config_txt)


@pytest.mark.parametrize(
    ("boot_lines", "has_line"),
    [("", False), (LINE, False), (f"[all]\n{LINE}", True), (f"[pi5]\n{LINE}", True)],
)
def test_the_boot_line_is_asked_for_only_if_it_is_missing(tmp_path, boot_lines, has_line):
    with pytest.raises(DeviceFault) as fault:
        pi5_with(tmp_path, boot_lines).open()
    assert (LINE in str(fault.value)) is not has_line
    assert ("rpi-eeprom-update" in str(fault.value)) is has_line


@pytest.mark.parametrize(
    ("code", "advice"), [(errno.EPERM, "started after cybertable"), (errno.EACCES, "group gpio")]
)
def test_the_sandbox_is_told_from_a_missing_group(tmp_path, monkeypatch, code, advice):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    strip = pi5_with(tmp_path, "")
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refuse)
        with pytest.raises(DeviceFault, match=advice):
            strip.open()


def test_a_device_that_appears_late_gets_the_newest_frame(tmp_path):
    with closing(
        StripLights(LightsConfig(gamma=1, brightness=1), pi5_with(tmp_path, ""))
    ) as lights:
        lights.show([(255, 0, 0)])
        lights.poll()
        assert not lights.health().ok
        with lights.lock:
            device = put(tmp_path, "leds0")
            lights.poll()
            assert (lights.health().ok, device.read_bytes()[:4]) == (True, b"\xff\0\0\0")


def test_dim_levels_are_shown_exactly_and_none_is_brighter_than_asked():
    strip = PioStrip(LightsConfig(count=256))
    with closing(strip.output) as output:
        output.open()
        output.send(bytes(level for level in range(256) for _ in "RGB"))
    shown = list(strip.levels()[::3])
    assert shown[:64] == list(range(64))
    assert {asked - level for asked, level in enumerate(shown)} == {0, 1, 2}
