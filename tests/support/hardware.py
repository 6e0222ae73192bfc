"""Shared by the tests of the drivers, the self-test and the installer."""

from pathlib import Path

import pytest

needs_pi_extra = pytest.mark.usefixtures("pi_extra")

_MODELS = {
    3: ("Raspberry Pi 3 Model B Plus Rev 1.3", "brcm,bcm2837"),
    4: ("Raspberry Pi 4 Model B Rev 1.4", "brcm,bcm2711"),
    5: ("Raspberry Pi 5 Model B Rev 1.0", "brcm,bcm2712"),
}
STOCK_CONFIG_TXT = """\
#dtparam=spi=on
dtparam=audio=on
dtoverlay=vc4-kms-v3d

[cm4]
otg_mode=1
"""


def put(root: Path, path: str, contents: str = "") -> Path:
    file = root / path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(contents)
    return file


SOUND_CARDS = {
    "Headphones": ("bcm2835_headpho - bcm2835 Headphones", "playback 8"),
    "vc4hdmi0": ("vc4-hdmi - vc4-hdmi-0", "playback 1"),
    "vc4hdmi1": ("vc4-hdmi - vc4-hdmi-1", "playback 1"),
    "Webcam": ("USB-Audio - C270 HD WEBCAM", "capture 1"),
    "Device": ("USB-Audio - USB Speaker", "playback 1 : capture 1"),
    "Device_1": ("USB-Audio - USB Speaker", "playback 1 : capture 1"),
}


def put_cards(root: Path, *ids: str) -> None:
    """The kernel's lists of sound cards and of their streams."""
    cards = [(number, id, *SOUND_CARDS[id]) for number, id in enumerate(ids)]
    lines = (f"{n:2} [{id:15}]: {name}\n{'':22}A longer name\n" for n, id, name, _ in cards)
    put(root, "proc/asound/cards", "".join(lines))
    put(root, "proc/asound/pcm", "".join(f"{n:02}-00: PCM : PCM : {s}\n" for n, *_, s in cards))


def fresh_pi(root: Path, generation: int = 4) -> Path:
    """The files of a newly written card in a Pi with a display."""
    name, chip = _MODELS[generation]
    put(root, "proc/device-tree/model", f"{name}\0")
    put(root, "proc/device-tree/compatible", f"raspberrypi,board\0{chip}\0")
    put_cards(root, "vc4hdmi0")
    put(root, "sys/class/drm/card1-HDMI-A-1/status", "connected\n")
    put(root, "sys/class/hwmon/hwmon1/in0_lcrit_alarm", "0\n")
    put(root, "boot/firmware/config.txt", STOCK_CONFIG_TXT)
    put(root, "etc/hostname", "raspberrypi\n")
    put(root, "etc/hosts", "127.0.0.1\tlocalhost\n127.0.1.1\traspberrypi\n")
    return root
