"""The computer around the daemon: its address, its power switch and its service manager."""

import os
import socket
import subprocess
import sys
import threading
from contextlib import suppress

from controller.contract import text
from controller.network.address import is_loopback, url_for_phones
from controller.network.certificate import Https
from controller.problems import Unavailable

_OPEN_FILES = 8192


class ThisMachine:
    """`stop` is set to end the daemon, and `restart_wanted` says whether it should come back."""

    def __init__(
        self, host: str, port: int, *, can_power_off: bool, https: Https | None = None
    ) -> None:
        self.https = https
        self.can_power_off = can_power_off
        self.local_only = is_loopback(host)
        self.restart_wanted = False
        self.stop = threading.Event()
        self._host = host
        self._port = port

    def url(self, chosen_address: str) -> str:
        return url_for_phones(self._host, self._port, chosen_address).removesuffix(":80")

    def power_off(self) -> None:
        self._systemctl("poweroff")

    def reboot(self) -> None:
        self._systemctl("reboot")

    def restart_daemon(self) -> None:
        self.restart_wanted = True
        self.stop.set()

    def _systemctl(self, verb: str) -> None:
        if not self.can_power_off:
            raise Unavailable(text("Only a Raspberry Pi table can be switched off from here."))
        try:
            subprocess.run(["systemctl", verb], check=True, capture_output=True, timeout=20)
        except (OSError, subprocess.SubprocessError):
            reason = text("The system would not shut down. Run the installer again to allow it.")
            raise Unavailable(reason) from None


def allow_open_files() -> None:
    """Each phone holds a few sockets, and a Mac's usual 256 would not last one class."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def notify_systemd(message: str) -> None:
    """Tells the service manager, if there is one, such things as `READY=1`."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.sendto(message.encode(), "\0" + address[1:] if address[0] == "@" else address)


def watchdog_seconds() -> float | None:
    """How often to feed the service manager's watchdog, if it has one."""
    microseconds = os.environ.get("WATCHDOG_USEC", "")
    return int(microseconds) / 3_000_000 if microseconds.isdigit() else None
