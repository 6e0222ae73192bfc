"""Checks that hold on any computer: the settings, the devices and the data folder."""

import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from controller.contract import Text, text
from controller.setup.selftest.checks import Check
from hardware.config import HardwareConfig
from hardware.problems import problems
from hardware.rig import Device

_LEAST_FREE_MEGABYTES = 100


def settings_checks(config: HardwareConfig, faults: Iterable[Text]) -> list[Check]:
    wrong = [
        *faults,
        *(
            text("{setting}: {cause}", setting=problem.setting, cause=problem.message)
            for problem in problems(config)
        ),
    ]
    title = text("Settings")
    if not wrong:
        return [Check("settings", title, True, text("Every value is in range, and no pins clash."))]
    return [Check("settings", title, False, fault) for fault in wrong]


def device_check(device: Device) -> Check:
    titles = {
        "reader": text("Reader “{name}”", name=device.name),
        "lights": text("Lights"),
        "buttons": text("Buttons"),
        "speaker": text("Speaker"),
        "screen": text("Screen"),
    }
    health = device.health
    name = f"reader:{device.name}" if device.kind == "reader" else device.kind
    detail = health.message
    return Check(name, titles[device.kind], health.ok, detail)


def data_check(folder: Path) -> Check:
    """A folder that is not there yet is judged by the one in which it would be made."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    title = text("Data folder")
    try:
        tempfile.TemporaryFile(dir=nearest).close()
        free = shutil.disk_usage(nearest).free // 2**20
    except OSError as error:
        cure = text(
            "Nothing can be saved in {folder}: {cause}. Check its owner, and the SD card.",
            folder=str(folder),
            cause=error.strerror or str(error),
        )
        return Check("data", title, False, cure)
    if free < _LEAST_FREE_MEGABYTES:
        cure = text("Only {n} MB is free. Delete other files, or use a larger card.", n=free)
        return Check("data", title, False, cure)
    return Check("data", title, True, text("It can be written, and {n} MB is free.", n=free))
