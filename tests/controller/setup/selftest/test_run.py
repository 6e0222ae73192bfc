import re
from contextlib import closing
from pathlib import Path

import pytest

from controller.contract import text
from controller.setup.selftest import CheckResults, Computer, run_beside_daemon, run_selftest
from controller.setup.selftest.pi import pi_checks
from hardware.boot import boot_lines
from hardware.config import HardwareConfig, LightsConfig, ReaderConfig
from hardware.pi import find_model
from hardware.ports import Health
from hardware.rig import Device, open_rig
from sentences import verbatim
from tests.support.hardware import STOCK_CONFIG_TXT, fresh_pi, put, put_cards

REFERENCE = HardwareConfig()


def failures(findings: CheckResults) -> dict[str, str]:
    return {check.name: str(check.detail) for check in findings.checks if not check.ok}


def on_pi(computer: Computer, config: HardwareConfig = REFERENCE) -> dict[str, str]:
    return failures(CheckResults(tuple(pi_checks(config, computer))))


@pytest.fixture
def pi(tmp_path: Path) -> Path:
    lines = boot_lines(REFERENCE, find_model(fresh_pi(tmp_path)))
    put_cards(tmp_path, "Headphones", "vc4hdmi0")
    put(tmp_path, "boot/firmware/config.txt", "\n".join([STOCK_CONFIG_TXT, "[all]", *lines]))
    return tmp_path


def test_every_fault_is_named_and_the_table_is_left_alone(tmp_path: Path) -> None:
    heard: list[object] = []
    speaker = Device("speaker", "speaker", Health(False, verbatim("No sound card.")))
    with closing(open_rig("virtual", HardwareConfig(lights=LightsConfig(dma=5)))) as rig:
        rig.start(lambda *tap: heard.append(tap), heard.append)
        rig.simulated.unplug("reader")
        findings = run_selftest(rig, tmp_path, others=[speaker])
    assert not findings.ok
    assert list(failures(findings)) == ["settings", "reader:reader", "lights", "speaker"]
    assert heard == []


def test_a_setting_that_was_passed_over_fails(tmp_path: Path) -> None:
    with closing(open_rig("virtual", REFERENCE)) as rig:
        findings = run_selftest(rig, tmp_path, faults=[text("It cannot be read.")])
    assert failures(findings) == {"settings": "It cannot be read."}


def test_a_data_folder_that_cannot_be_made_fails(tmp_path: Path) -> None:
    with closing(open_rig("virtual", REFERENCE)) as rig:
        findings = run_selftest(rig, put(tmp_path, "file") / "data")
    assert "Nothing can be saved" in failures(findings)["data"]


def test_a_pi_that_is_set_up_passes(pi: Path) -> None:
    assert on_pi(Computer(pi)) == {}


def test_a_fresh_card_is_told_its_boot_lines(tmp_path: Path) -> None:
    cure = on_pi(Computer(fresh_pi(tmp_path, 5)))["boot"]
    assert "“dtoverlay=ws2812-pio,gpio=10,num_leds=85” and “dtoverlay=spi1-3cs”" in cure


def test_another_computer_is_told_so(tmp_path: Path) -> None:
    assert "no Raspberry Pi" in on_pi(Computer(tmp_path))["computer"]


def test_pwm_leds_clash_with_the_headphone_jack(pi: Path) -> None:
    config = HardwareConfig(lights=LightsConfig(pin=12))
    assert "dtparam=audio=off" in on_pi(Computer(pi), config)["lights-and-sound"]
    put(pi, "boot/firmware/config.txt", "dtparam=audio=off\ndtoverlay=spi1-3cs")
    assert on_pi(Computer(pi), config) == {}


def test_closed_devices_name_their_groups(pi: Path) -> None:
    for device in ("spidev1.0", "gpiochip0", "dri/card1"):
        put(pi, f"dev/{device}")
    computer = Computer(pi, can_open=lambda path: path.name == "gpiochip0")
    assert "Add it to spi and video " in on_pi(computer)["permissions"]


@pytest.mark.parametrize(
    ("file", "contents", "check", "cure"),
    [
        ("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1", "power", "official supply"),
        ("sys/class/drm/card1-HDMI-A-1/status", "disconnected", "display", "Plug one into HDMI"),
        ("sys/class/drm/card1-HDMI-A-1/status", None, "display", "vc4-kms-v3d"),
        ("proc/asound/cards", None, "sound-card", "USB speaker"),
    ],
)
def test_each_fault_of_the_pi_has_a_cure(
    pi: Path, file: str, contents: str | None, check: str, cure: str
) -> None:
    if contents is None:
        (pi / file).unlink()
    else:
        put(pi, file, contents)
    ((name, detail),) = on_pi(Computer(pi)).items()
    assert name == check
    assert cure in detail


def test_usb_readers_are_listed_for_the_settings(pi: Path) -> None:
    config = HardwareConfig(readers=(ReaderConfig(kind="wedge"),))
    *_, listing = pi_checks(config, Computer(pi, keyboards=lambda: ["ACME (ffff:0035, usb-1)"]))
    assert str(listing.detail) == "Found ACME (ffff:0035, usb-1)."


def test_sound_cards_are_listed_as_the_setting_takes_them(pi: Path) -> None:
    cure = on_pi(Computer(pi), HardwareConfig(audio_device="Device"))["sound-card"]
    assert "“Device” is unplugged" in cure
    values = re.findall(r"“(\w+)” \(", cure)
    assert values == ["vc4hdmi0", "Headphones"]
    for value in values:
        assert on_pi(Computer(pi), HardwareConfig(audio_device=value)) == {}


def test_beside_the_daemon_the_devices_are_not_passed_untested(pi: Path) -> None:
    assert list(failures(run_beside_daemon(REFERENCE, pi, [], Computer(pi)))) == ["devices"]
