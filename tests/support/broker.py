"""A real Mosquitto on loopback, set up as the installer would, and extra tables that join it."""

import getpass
import socket
import subprocess
import threading
from contextlib import contextmanager

from controller.catalogue import find_games
from controller.lights.strip import StripCompositor
from controller.setup.settings import Settings
from controller.station.station import Station
from controller.station.uplink import Uplink
from controller.station.wire import PairingRequest
from controller.station_control.remote import broker
from hardware.rig import open_rig
from tests.support.outside import program
from tests.support.table import RecordingScreen
from tests.support.waiting import eventually


class Broker:
    """Enter it before the daemon on `data` starts."""

    def __init__(self, folder, data):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.address = probe.getsockname()
        settings = broker.set_up(data, folder / "security.json", self.address[1], "127.0.0.1")
        self._settings = folder / "mosquitto.conf"
        self._settings.write_text(f"user {getpass.getuser()}\n{settings}\n")

    def start(self):
        command = [program("mosquitto"), "-c", self._settings]
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        eventually(self._listening)
        return self

    def stop(self, *_):
        self._process.kill()
        self._process.wait()

    __enter__, __exit__ = start, stop

    def _listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(self.address) == 0


@contextmanager
def extra_table(address, name="window", hardware="virtual"):
    """Gives its `Station`. Tap and press with `station.rig.simulated`."""
    settings, games, stop = Settings(), find_games(), threading.Event()
    station = Station(
        open_rig(hardware, settings.hardware),
        RecordingScreen(),
        StripCompositor(games),
        games,
        settings.led_map,
    )
    uplink = Uplink(station, address, PairingRequest(name, (name.encode().hex() * 32)[:40]))
    thread = threading.Thread(target=uplink.run, args=(stop,))
    thread.start()
    try:
        yield station
    finally:
        stop.set()
        thread.join()
        station.close()
