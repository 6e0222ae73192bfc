"""The real nmcli, on a private bus with a mock NetworkManager. No real network is touched."""

import json
import os
import subprocess
from pathlib import Path

from controller.network.nmcli import Nmcli
from controller.network.wifi import Wifi
from tests.support.outside import program, require
from tests.support.waiting import eventually

_TEMPLATE = Path(__file__).with_name("network_manager_mock.py")


class SteppedWifi(Wifi):
    """It has no thread: `NetworkManager.wait` steps it."""

    def start(self):
        pass


class NetworkManager:
    """`with NetworkManager(folder) as manager:`. `cable` is the address that a cable brings."""

    def __init__(self, folder):
        self.folder = folder
        self.cable = None
        self.seconds = 0.0

    def __enter__(self):
        program("nmcli")
        require(Path("/usr/lib/python3/dist-packages/dbusmock").exists(), "python3-dbusmock")
        self.in_range()
        self._bus = subprocess.Popen(
            [program("dbus-daemon"), "--session", "--nofork", "--print-address"],
            stdout=subprocess.PIPE,
        )
        self.environment = {"DBUS_SYSTEM_BUS_ADDRESS": self._bus.stdout.readline().decode().strip()}
        template = (
            "--template",
            _TEMPLATE,
            "--parameters",
            json.dumps({"folder": str(self.folder)}),
        )
        self.process = subprocess.Popen(
            ["/usr/bin/python3", "-B", "-m", "dbusmock", "--system", *template],
            env={**os.environ, **self.environment},
            stdout=subprocess.DEVNULL,
        )
        try:
            eventually((self.folder / "state.json").exists)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in (self.process, self._bus):
            process.terminate()
            process.wait()
        self._bus.stdout.close()

    def new_wifi(self):
        """As the daemon makes it at each start."""
        nmcli = Nmcli(self.environment)
        self.wifi = SteppedWifi(self.folder, nmcli, self.addresses, lambda: self.seconds)
        return self.wifi

    def wait(self, seconds):
        self.seconds += seconds
        self.wifi.tick()

    def in_range(self, *networks):
        """Each is a dict of `ssid`, and maybe `password`, `security`, `signal` and `hidden`."""
        (self.folder / "air.json").write_text(json.dumps(networks))

    def nmcli(self, *arguments):
        environment = {**os.environ, **self.environment}
        subprocess.run(["nmcli", *arguments], env=environment, check=True, capture_output=True)

    def addresses(self):
        return self._state()["addresses"] + ([self.cable] if self.cable else [])

    @property
    def active(self):
        return self._state()["active"]

    @property
    def profiles(self):
        return {profile["name"]: profile for profile in self._state()["profiles"]}

    def _state(self):
        return json.loads((self.folder / "state.json").read_text())
