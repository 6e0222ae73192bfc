"""Gathers the checks. They make no tap and change no light, so a match can go on meanwhile."""

from collections.abc import Iterable
from pathlib import Path

from controller.contract import Text, text
from controller.network.reach import Reach
from controller.setup.selftest.checks import Check, CheckResults
from controller.setup.selftest.computer import THIS_COMPUTER, Computer
from controller.setup.selftest.network import network_check
from controller.setup.selftest.pi import pi_checks
from controller.setup.selftest.table import data_check, device_check, settings_checks
from hardware.config import HardwareConfig
from hardware.rig import Device, Rig


def run_selftest(
    rig: Rig,
    data: Path,
    others: Iterable[Device] = (),
    faults: Iterable[Text] = (),
    computer: Computer = THIS_COMPUTER,
    reach: Reach | None = None,
) -> CheckResults:
    """`others` are devices outside the rig, and `faults` the settings that were passed over.

    `reach` is what a running daemon knows of its network.
    """
    return CheckResults(
        (
            *settings_checks(rig.config, faults),
            *map(device_check, (*rig.probe(), *others)),
            *(pi_checks(rig.config, computer) if rig.mode == "pi" else ()),
            *((network_check(reach),) if reach or rig.mode == "pi" else ()),
            data_check(data),
        )
    )


def run_beside_daemon(
    config: HardwareConfig, data: Path, faults: Iterable[Text], computer: Computer = THIS_COMPUTER
) -> CheckResults:
    """Runs every check but those of the devices, which the running daemon is using."""
    busy = text(
        "Not tested, because cybertable is running and holds them. Use the self-test on the "
        "admin page, or first run “sudo systemctl stop cybertable”."
    )
    return CheckResults(
        (
            *settings_checks(config, faults),
            Check("devices", text("Readers, lights and buttons"), False, busy),
            *pi_checks(config, computer),
            network_check(None),
            data_check(data),
        )
    )
