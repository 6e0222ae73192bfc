"""NetworkManager, through its `nmcli` command. Every call blocks, some for over a minute."""

import logging
import os
import re
import subprocess
from collections.abc import Mapping
from typing import Literal, NamedTuple
from uuid import uuid4

from controller.contract import Text, text
from controller.network.hotspot import HOTSPOT_ADDRESS
from controller.problems import Unavailable
from controller.station.display import Hotspot

_log = logging.getLogger(__name__)
HOTSPOT_PROFILE = "cybertable-hotspot"
_TRIAL_PROFILE = "cybertable-joining"
_WAIT_SECONDS = 20
_JOIN_SECONDS = 90
# Exit statuses, from nmcli's manual.
_TIMED_OUT, _NOT_RUNNING = 3, 8
_WRONG_PASSWORD = text("The network did not accept the password.")
_NO_ANSWER = text("The network did not answer in time.")
_FIELD = re.compile(rb"((?:[^:\\]|\\.)*):")

Security = Literal["open", "owe", "wpa-psk", "sae", "unsupported"]


class Radio(NamedTuple):
    """A Wi-Fi device. `profile` is the UUID of the profile that it is using, or ""."""

    device: str
    state: str
    profile: str

    @property
    def is_off(self) -> bool:
        return self.state == "unavailable"

    @property
    def is_connecting(self) -> bool:
        return self.state.startswith("connecting")


class Network(NamedTuple):
    """`ssid` is up to 32 bytes, which are usually UTF-8. `signal` runs from 0 to 100."""

    ssid: bytes
    security: Security
    signal: int = 0
    in_use: bool = False
    hidden: bool = False

    @property
    def name(self) -> str:
        return self.ssid.decode(errors="replace")

    @property
    def needs_password(self) -> bool:
        return self.security in ("wpa-psk", "sae")


class Saved(NamedTuple):
    """A profile that NetworkManager would join by itself."""

    uuid: str
    ssid: bytes
    hidden: bool


class Nmcli:
    """Every method raises `Unavailable`, with the cause. `environment` is added to nmcli's."""

    def __init__(self, environment: Mapping[str, str] | None = None) -> None:
        # Causes are told apart by their English words.
        self._environment = {**os.environ, **(environment or {}), "LC_ALL": "C.UTF-8"}
        self._environment.pop("LANGUAGE", None)
        self._logged: Text | None = None

    def radio(self) -> Radio:
        for device, kind, state, profile in self._rows("DEVICE,TYPE,STATE,CON-UUID", "device"):
            if kind == b"wifi" and state != b"unmanaged":
                return Radio(device.decode(), state.decode(), profile.decode())
        raise Unavailable(text("This table has no Wi-Fi adapter."))

    def switch_on(self) -> None:
        self._run("radio", "wifi", "on")

    def scan(self, radio: Radio) -> tuple[Network, ...]:
        """Returns the networks in range, one for each name: the one in use, then the strongest."""
        command = ("device", "wifi", "list", "ifname", radio.device, "--rescan", "yes")
        heard = [
            Network(bytes.fromhex(ssid.decode()), _security(kinds), int(signal), used == b"*")
            for ssid, kinds, signal, used in self._rows("SSID-HEX,SECURITY,SIGNAL,IN-USE", *command)
        ]
        best: dict[bytes, Network] = {}
        for network in sorted(heard, key=lambda one: (not one.in_use, -one.signal)):
            if network.ssid.strip(b"\0"):
                best.setdefault(network.ssid, network)
        return tuple(best.values())

    def saved(self) -> list[Saved]:
        found = []
        for uuid, kind, automatic in self._rows("UUID,TYPE,AUTOCONNECT", "connection", "show"):
            if (kind, automatic) == (b"802-11-wireless", b"yes"):
                fields = "802-11-wireless.ssid,802-11-wireless.mode,802-11-wireless.hidden"
                show = ("connection", "show", "uuid", uuid)
                values = self._run("--escape", "no", "--get-values", fields, *show)
                ssid, mode, hidden = values.removesuffix(b"\n").rsplit(b"\n", 2)
                if mode != b"ap":
                    found.append(Saved(uuid.decode(), ssid, hidden == b"yes"))
        return found

    def profiles_named(self, name: str) -> list[str]:
        rows = self._rows("UUID,NAME", "connection", "show")
        return [uuid.decode() for uuid, its_name in rows if its_name == name.encode()]

    def open_hotspot(self, radio: Radio, hotspot: Hotspot) -> None:
        settings = (
            *("wifi.ssid", hotspot.name, "wifi.mode", "ap"),
            # Channel 6 is allowed in every country, and every phone has 2.4 GHz.
            *("wifi.band", "bg", "wifi.channel", "6"),
            # Plain WPA2, since the Pi's radio cannot protect management frames as an access point.
            *("wifi-sec.key-mgmt", "wpa-psk", "wifi-sec.proto", "rsn", "wifi-sec.pmf", "disable"),
            *("wifi-sec.pairwise", "ccmp", "wifi-sec.group", "ccmp", "wifi-sec.wps-method", "1"),
            *("ipv4.method", "shared", "ipv4.addresses", f"{HOTSPOT_ADDRESS}/24"),
            # "Shared" would also route phones on to a cable's network. Packets for the table
            # itself are taken by the kernel's rule 0, before this one refuses the rest.
            *("ipv4.routing-rules", f"priority 1 from 0.0.0.0/0 iif {radio.device} type prohibit"),
            *("ipv6.method", "ignore"),
        )
        self._try(radio, HOTSPOT_PROFILE, hotspot.password, *settings)

    def close_hotspot(self) -> None:
        self._delete(self.profiles_named(HOTSPOT_PROFILE))

    def join(self, radio: Radio, network: Network, password: str) -> None:
        """Only a profile that worked is saved, and it replaces only the table's own older one."""
        settings = ["wifi.hidden", "yes" if network.hidden else "no"]
        if network.security != "open":
            # With WPS on, a refused password would wait for the router's button.
            settings += ["wifi-sec.key-mgmt", network.security, "wifi-sec.wps-method", "1"]
        try:
            uuid = self._try(radio, _TRIAL_PROFILE, password, "wifi.ssid", network.ssid, *settings)
        except Unavailable as failure:
            # Asked for another password, nmcli offers the refused one again until its time is up.
            # A missing network, or one that gives no address, fails sooner.
            if password and failure.reason == _NO_ANSWER:
                raise Unavailable(_WRONG_PASSWORD) from None
            raise
        name = f"cybertable {network.name}".strip()
        older = self.profiles_named(name)
        kept = ("connection.id", name, "connection.autoconnect", "yes")
        self._run("connection", "modify", "uuid", uuid, *kept)
        self._delete(older)

    def bring_up(self, radio: Radio, uuid: str, password: str = "") -> None:
        """The password goes by standard input, since every user can read a command line."""
        command = ["connection", "up", "uuid", uuid, "ifname", radio.device]
        # Written as octal escapes, so that nmcli keeps backslashes and outer spaces.
        escaped = "".join(f"\\{byte:03o}" for byte in password.encode())
        self._run(
            *command,
            *(("passwd-file", "/dev/stdin") if password else ()),
            given=f"802-11-wireless-security.psk:{escaped}\n" if password else "",
            seconds=_JOIN_SECONDS,
        )

    def _try(self, radio: Radio, name: str, password: str, *settings: str | bytes) -> str:
        """Connects with a profile held in memory only, so that a pulled plug leaves no trace."""
        self._delete(self.profiles_named(name))
        uuid = str(uuid4())
        naming = ("con-name", name, "connection.uuid", uuid, "connection.autoconnect", "no")
        self._run("connection", "add", "save", "no", "type", "wifi", *naming, *settings)
        try:
            self.bring_up(radio, uuid, password)
        except Unavailable:
            self._delete([uuid])
            raise
        return uuid

    def _delete(self, uuids: list[str]) -> None:
        for uuid in uuids:
            self._run("connection", "delete", "uuid", uuid)

    def _rows(self, fields: str, *command: str) -> list[list[bytes]]:
        lines = self._run("--terse", "--escape", "yes", "--fields", fields, *command).split(b"\n")
        rows = [[re.sub(rb"\\(.)", rb"\1", f) for f in _FIELD.findall(row + b":")] for row in lines]
        return [row for row in rows if len(row) == fields.count(",") + 1]

    def _run(self, *arguments: str | bytes, given: str = "", seconds: int = _WAIT_SECONDS) -> bytes:
        try:
            done = subprocess.run(
                ["nmcli", "--wait", str(seconds), *arguments],
                input=given.encode(),
                capture_output=True,
                timeout=seconds + 10,
                env=self._environment,
                check=False,
            )
        except OSError:
            raise _failure(_NOT_RUNNING, "") from None
        except subprocess.TimeoutExpired:
            raise _failure(_TIMED_OUT, "") from None
        if done.returncode:
            # nmcli's own words can quote a network's name, and the log goes into support bundles.
            failure = _failure(done.returncode, done.stderr.decode(errors="replace").lower())
            if failure.reason != self._logged:
                self._logged = failure.reason
                _log.warning("nmcli ended with status %s: %s", done.returncode, failure.reason)
            raise failure
        return done.stdout


def _security(kinds: bytes) -> Security:
    words = kinds.decode().split()
    if "802.1X" in words or "WEP" in words:
        return "unsupported"
    if "WPA1" in words or "WPA2" in words:
        return "wpa-psk"
    return "sae" if "WPA3" in words else "owe" if "OWE" in words else "open"


def _failure(status: int, said: str) -> Unavailable:
    if status == _NOT_RUNNING or "could not create nmclient" in said:
        reason = text("NetworkManager is not running. Run the installer again.")
    elif "not authorized" in said or "insufficient privileges" in said:
        reason = text("The table is not allowed to change the network. Run the installer again.")
    elif "secrets were required" in said or "no valid secrets" in said:
        reason = _WRONG_PASSWORD
    elif "network could not be found" in said:
        reason = text("No network of that name is in range.")
    elif "ip configuration" in said:
        reason = text("The network gave the table no address.")
    elif "shared connection service" in said:
        reason = text("The package dnsmasq-base is missing or failed. Run the installer again.")
    elif "supplicant" in said:
        reason = text("The Wi-Fi connection could not be set up.")
    elif status == _TIMED_OUT:
        reason = _NO_ANSWER
    else:
        reason = text("NetworkManager refused. “journalctl -u NetworkManager” says why.")
    return Unavailable(reason)
