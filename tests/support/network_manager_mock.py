"""A python-dbusmock template: its NetworkManager, taught to ask for passwords, scan and refuse.

It runs under the system's Python, which has dbusmock. `air` says what is in range. After every
change, `state.json` gets the profiles, and the addresses that the machine would have.
"""

import json
import time
from itertools import count
from pathlib import Path

import dbus
import dbusmock
from dbusmock.templates import networkmanager as stock
from dbusmock.templates.networkmanager import *  # noqa: F403
from gi.repository import GLib

_NM, _DEVICE, _ACTIVE = stock.MANAGER_IFACE, stock.DEVICE_IFACE, stock.ACTIVE_CONNECTION_IFACE
_SECURITY = "802-11-wireless-security"
_FLAGS = {"open": 0, "psk": 0x188, "enterprise": 0x288, "sae": 0x488}
_NO_SECRETS, _SSID_NOT_FOUND = 7, 53


class World:
    def __init__(self, mock, folder):
        self.mock, self.folder = mock, Path(folder)
        self.device = mock.AddWiFiDevice("wlan0", "wlan0", 30)
        self.profiles, self.active, self.heard = {}, None, []
        self.numbers = count(1)
        self.radio = dbusmock.get_object(self.device)
        self.radio.AddProperty(stock.WIRELESS_DEVICE_IFACE, "LastScan", dbus.Int64(0))
        self.publish()

    def air(self):
        return json.loads((self.folder / "air.json").read_text())

    def publish(self):
        profiles = [self.described(path) for path in self.profiles]
        active = self.described(self.active[1]) if self.active and self.active[2] else None
        own = active and active["mode"] == "ap"
        addresses = ["10.42.0.1" if own else "192.0.2.20"] if active else []
        state = {"profiles": profiles, "active": active, "addresses": addresses}
        (self.folder / "state.new").write_text(json.dumps(state))
        (self.folder / "state.new").rename(self.folder / "state.json")

    def described(self, path):
        profile = self.profiles[path]
        wifi = profile.settings["802-11-wireless"]
        return {
            "name": profile.settings["connection"]["id"],
            "ssid": bytes(wifi["ssid"]).decode(errors="surrogateescape"),
            "mode": wifi.get("mode", "infrastructure"),
            "hidden": bool(wifi.get("hidden")),
            "security": profile.settings.get(_SECURITY, {}).get("key-mgmt"),
            "password": profile.password,
            "on_disk": profile.on_disk,
            "routing_rules": profile.settings.get("ipv4", {}).get("routing-rules", []),
        }

    def scan(self):
        for path in self.heard:
            self.mock.RemoveAccessPoint(self.device, path)
        deaf = self.active and self.described(self.active[1])["mode"] == "ap"
        self.heard = [
            self.mock.AddAccessPoint(
                self.device, f"ap{next(self.numbers)}", "" if one.get("hidden") else one["ssid"],
                f"00:00:00:00:00:{number:02}", 2, 2437, 5400, one.get("signal", 70),
                _FLAGS[one.get("security", "psk")],
            )
            for number, one in enumerate([] if deaf else self.air())
        ]  # fmt: skip
        for path in self.heard:
            dbusmock.get_object(path).Set(stock.ACCESS_POINT_IFACE, "WpaFlags", dbus.UInt32(0))
        self.radio.Set(stock.WIRELESS_DEVICE_IFACE, "AccessPoints", dbus.Array(self.heard, "o"))
        now = dbus.Int64(time.clock_gettime(time.CLOCK_BOOTTIME) * 1000 + 1)
        self.radio.Set(stock.WIRELESS_DEVICE_IFACE, "LastScan", now)

    def add(self, settings, on_disk):
        path = f"{stock.SETTINGS_OBJ}/{next(self.numbers)}"
        self.mock.AddObject(path, stock.CSETTINGS_IFACE, {"Unsaved": not on_disk}, [
            ("GetSettings", "", "a{sa{sv}}", "ret = self.settings"),
            ("Delete", "", "", "self.world.delete(self.path)"),
            ("Update", "a{sa{sv}}", "", "self.world.update(self, args[0], True)"),
            ("Update2", "a{sa{sv}}ua{sv}", "a{sv}",
             "self.world.update(self, args[0], bool(args[1] & 1)); ret = {}"),
        ])  # fmt: skip
        profile = self.profiles[path] = dbusmock.get_object(path)
        profile.world, profile.settings, profile.on_disk = self, settings, on_disk
        profile.password = settings.get(_SECURITY, {}).pop("psk", None)
        self.mock.object_manager_emit_added(path)
        self.list_profiles()
        return dbus.ObjectPath(path)

    def update(self, profile, settings, on_disk):
        profile.settings, profile.on_disk = settings, on_disk
        profile.EmitSignal(stock.CSETTINGS_IFACE, "Updated", "", [])
        self.publish()

    def delete(self, path):
        if self.active and self.active[1] == path:
            self.deactivate()
        del self.profiles[path]
        self.list_profiles()
        self.mock.object_manager_emit_removed(path)
        self.mock.RemoveObject(path)

    def list_profiles(self):
        # nmcli ends on the signal that a profile has gone, so the file must be written before it.
        self.publish()
        paths = dbus.Array(self.profiles, "o")
        dbusmock.get_object(stock.SETTINGS_OBJ).Set(stock.SETTINGS_IFACE, "Connections", paths)
        self.radio.Set(_DEVICE, "AvailableConnections", paths)

    def deactivate(self):
        if self.active:
            self.mock.RemoveActiveConnection(self.device, self.active[0])
            self.active = None

    def activate(self, path):
        self.deactivate()
        path, name = str(path), str(next(self.numbers))
        active = self.mock.AddActiveConnection([self.device], path, "/", name, 1)
        self.device_state(50, 0)
        self.active = (active, path, False)
        GLib.idle_add(self.authenticate, active, path)
        return dbus.ObjectPath(active)

    def authenticate(self, active, path):
        profile, wanted = self.profiles[path], self.described(path)
        if wanted["security"] and profile.password is None:
            # The one other client on this bus is nmcli, whose agent has the password.
            bus = self.mock.connection
            agent = max(bus.list_names(), key=lambda n: int(n[3:]) if n[0] == ":" else -1)
            secrets = bus.call_blocking(
                agent, "/org/freedesktop/NetworkManager/SecretAgent", f"{_NM}.SecretAgent",
                "GetSecrets", "a{sa{sv}}osasu", (profile.settings, path, _SECURITY, [], 5),
            )  # fmt: skip
            profile.password = str(secrets[_SECURITY]["psk"])
        near = [one for one in self.air() if one["ssid"] == wanted["ssid"]]
        near = [one for one in near if wanted["hidden"] or not one.get("hidden")]
        if wanted["mode"] == "ap" or (near and near[0].get("password") == profile.password):
            self.active = (active, path, True)
            self.publish()
            self.device_state(100, 0)
            self.active_state(active, 2, 0)
        else:
            self.device_state(120, _NO_SECRETS if near else _SSID_NOT_FOUND)
            self.active_state(active, 4, 3)

    def device_state(self, state, reason):
        state, reason = dbus.UInt32(state), dbus.UInt32(reason)
        self.radio.Set(_DEVICE, "StateReason", dbus.Struct((state, reason)))
        self.radio.Set(_DEVICE, "State", state)

    def active_state(self, path, state, reason):
        active = dbusmock.get_object(path)
        active.EmitSignal(_ACTIVE, "StateChanged", "uu", [state, reason])
        active.Set(_ACTIVE, "State", dbus.UInt32(state))


def load(mock, parameters):
    stock.load(mock, {"Version": "1.42.4"})
    mock.AddObject(f"{stock.MANAGER_OBJ}/AgentManager", f"{_NM}.AgentManager", {}, [
        ("RegisterWithCapabilities", "su", "", ""), ("Register", "s", "", ""),
        ("Unregister", "", "", ""),
    ])  # fmt: skip
    # The template's own methods are added only after this function returns.
    GLib.idle_add(_furnish, mock, parameters["folder"], priority=GLib.PRIORITY_HIGH)


def _furnish(mock, folder):
    world = World(mock, folder)
    manager, settings = map(dbusmock.get_object, (stock.MANAGER_OBJ, stock.SETTINGS_OBJ))
    manager.world = settings.world = world.radio.world = world
    manager.AddMethod(_NM, "ActivateConnection", "ooo", "o", "ret = self.world.activate(args[0])")
    settings.AddMethods(stock.SETTINGS_IFACE, [
        ("AddConnection", "a{sa{sv}}", "o", "ret = self.world.add(args[0], True)"),
        ("AddConnectionUnsaved", "a{sa{sv}}", "o", "ret = self.world.add(args[0], False)"),
        ("AddConnection2", "a{sa{sv}}ua{sv}", "oa{sv}",
         "ret = (self.world.add(args[0], bool(args[1] & 1)), {})"),
    ])  # fmt: skip
    world.radio.AddMethod(
        stock.WIRELESS_DEVICE_IFACE, "RequestScan", "a{sv}", "", "self.world.scan()"
    )
