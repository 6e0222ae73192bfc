"""Runs an extra table, for the command `cybertable station`."""

import logging
import os
import re
import secrets
import signal
from contextlib import closing
from pathlib import Path
from typing import Literal

import click

from controller.catalogue import find_games
from controller.setup.settings import settings_from_file
from controller.station.uplink import Uplink
from controller.station.wire import PairingRequest
from cybertable.devices import open_station
from cybertable.logs import start_logging
from cybertable.machine import ThisMachine, notify_systemd

_log = logging.getLogger(__name__)


def run_extra_table(
    broker: tuple[str, int],
    name: str,
    data: Path,
    hardware: str,
    screen: Literal["auto", "on", "off"],
) -> None:
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    start_logging(data)
    settings, faults = settings_from_file(data)
    for fault in faults:
        _log.warning("%s", fault)
    identity = PairingRequest(name, _password(data / f"station-{name}.password"))
    # An extra table has no page to stand in for its screen, so it opens a window wherever it can.
    with closing(open_station(hardware, screen, settings, find_games(), has_page=False)) as station:
        machine = ThisMachine("", 0, can_power_off=station.rig.mode == "pi")
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: machine.stop.set())
        click.echo(f"Ready: extra table {name}. Its pairing code is {identity.check_code}.")
        notify_systemd("READY=1")
        uplink = Uplink(
            station, broker, identity, machine.power_off if machine.can_power_off else None
        )
        uplink.run(machine.stop, on_tick=lambda: notify_systemd("WATCHDOG=1"))


def _password(path: Path) -> str:
    """Reads the password, or makes one if it is missing or damaged. A new one needs pairing."""
    path.touch(mode=0o600)
    if not re.fullmatch(b"[0-9a-f]{40}", path.read_bytes()):
        with path.open("w") as file:
            file.write(secrets.token_hex(20))
            file.flush()
            os.fsync(file.fileno())
    return path.read_text()
