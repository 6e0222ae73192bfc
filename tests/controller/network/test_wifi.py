import socket
import subprocess

import pytest

from controller.problems import Conflict, Malformed
from tests.support.network_manager import NetworkManager

SCHOOL = {"ssid": "School", "password": "right password"}


@pytest.fixture
def manager(tmp_path):
    with NetworkManager(tmp_path) as manager:
        manager.in_range(SCHOOL)
        manager.new_wifi()
        yield manager


@pytest.fixture
def wifi(manager):
    """With its hotspot open."""
    manager.wait(45)
    assert manager.wifi.hotspot, manager.wifi.trouble
    return manager.wifi


def join(manager, name, password):
    manager.wifi.join(name, password)
    manager.wait(2)


def test_the_hotspot_opens_after_a_fair_wait_and_outlives_a_restart(manager):
    manager.wait(44)
    assert manager.active is None
    manager.wait(1)
    hotspot, active = manager.wifi.hotspot, manager.active
    assert (active["mode"], active["security"], active["on_disk"]) == ("ap", "wpa-psk", False)
    assert (active["ssid"], active["password"]) == (hotspot.name, hotspot.password)
    manager.new_wifi()
    manager.wait(1)
    assert manager.wifi.hotspot == hotspot


def test_the_hotspot_routes_no_phone_on_to_another_network(manager, wifi):
    prohibit = 8  # FR_ACT_PROHIBIT, in linux/fib_rules.h
    from_phones = {"family": socket.AF_INET, "iifname": "wlan0", "priority": 1, "action": prohibit}
    assert manager.active["routing_rules"] == [from_phones]
    join(manager, "School", "right password")
    assert manager.active["routing_rules"] == []


def test_a_table_on_a_cable_opens_no_hotspot(manager):
    manager.cable = "192.0.2.9"
    manager.wait(1000)
    assert manager.profiles == {}
    manager.wifi.listen()
    manager.wait(0)
    assert [network.name for network in manager.wifi.networks] == ["School"]


def test_names_and_passwords_arrive_as_typed_and_on_no_command_line(manager, monkeypatch, caplog):
    names = [" Café: 5\\B 教室 ", "--ask", "a,b;'c\""]
    password = " back\\slash: é#= "
    near = [{"ssid": n, "password": password, "signal": 90 - i} for i, n in enumerate(names)]
    manager.in_range(*near, {**near[0], "signal": 5}, {**SCHOOL, "hidden": True})
    commands, run = [], subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda c, **how: commands.append(c) or run(c, **how))
    manager.wait(45)
    assert [network.name for network in manager.wifi.networks] == names
    for name in names:
        join(manager, name, password)
        active = manager.active
        assert (active["ssid"], active["password"], active["on_disk"]) == (name, password, True)
    assert manager.wifi.hotspot is None
    for secret in ("slash", manager.wifi.own.password):
        assert secret not in f"{commands} {caplog.text}"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("School", "The network did not accept the password."),
        ("Shcool", "No network of that name is in range."),
    ],
)
def test_a_failed_join_names_its_cause_and_brings_the_hotspot_back(manager, wifi, name, cause):
    join(manager, name, "wrong password")
    assert str(wifi.failure) == f"Could not join “{name}”. {cause}"
    assert list(manager.profiles) == ["cybertable-hotspot"]
    assert manager.active["password"] == wifi.hotspot.password


def test_a_wrong_password_keeps_the_good_profile_and_a_new_one_replaces_it(manager, wifi):
    join(manager, "School", "right password")
    good = manager.profiles
    join(manager, "School", "wrong password")
    assert (manager.profiles, manager.active) == (good, good["cybertable School"])
    manager.in_range({**SCHOOL, "password": "new password"})
    join(manager, "School", "new password")
    assert [profile["password"] for profile in manager.profiles.values()] == ["new password"]
    assert wifi.failure is None


def test_hidden_open_and_wpa3_networks_are_joined_and_others_refused_at_once(manager):
    manager.in_range(
        {**SCHOOL, "hidden": True},
        {"ssid": "Guest", "security": "open"},
        {"ssid": "New", "security": "sae", "password": "short"},
        {"ssid": "eduroam", "security": "enterprise"},
    )
    manager.wait(45)
    for name, password, cause in [
        ("eduroam", "long enough", "needs a user name"),
        ("School", "short", "8 to 63"),
        ("New", "", "needs a password"),
        ("é" * 17, "", "1 to 32"),
    ]:
        with pytest.raises(Malformed) as refusal:
            manager.wifi.join(name, password)
        assert cause in str(refusal.value.reason)
    for name, password, security in [
        ("School", "right password", "wpa-psk"),
        ("Guest", "", None),
        ("New", "short", "sae"),
    ]:
        join(manager, name, password)
        assert (manager.active["ssid"], manager.active["security"]) == (name, security)


def test_the_hotspot_gives_way_to_a_cable_only_when_the_match_is_over(manager, wifi):
    wifi.note_play(phones_online=True, match_open=True)
    manager.cable = "192.0.2.9"
    manager.wait(900)
    assert manager.active["mode"] == "ap"
    with pytest.raises(Conflict):
        wifi.join("School", "right password")
    wifi.note_play(phones_online=True, match_open=False)
    manager.wait(59)
    assert manager.active["mode"] == "ap"
    manager.wait(1)
    assert (manager.profiles, wifi.hotspot) == ({}, None)


def test_the_hotspot_gives_way_to_a_known_network_once_nobody_uses_it(manager):
    manager.in_range()
    secured = ("wifi-sec.key-mgmt", "wpa-psk", "wifi-sec.psk", SCHOOL["password"])
    manager.nmcli("connection", "add", "type", "wifi", "ssid", "School", *secured)
    manager.wait(45)
    manager.wait(300)
    assert manager.active["mode"] == "ap"
    manager.in_range(SCHOOL)
    manager.wait(299)
    manager.wifi.note_visit(by_staff=True)
    manager.wait(299)
    assert manager.active["mode"] == "ap"
    manager.wait(1)
    assert (manager.active["ssid"], manager.wifi.hotspot) == ("School", None)


def test_a_network_lost_in_mid_match_is_waited_for_longer(manager):
    manager.wifi.note_play(phones_online=True, match_open=True)
    manager.wait(179)
    assert manager.active is None
    manager.wait(1)
    assert manager.active["mode"] == "ap"


def test_a_stopped_network_manager_is_named(manager):
    manager.process.terminate()
    manager.process.wait()
    manager.wait(45)
    assert "NetworkManager is not running" in str(manager.wifi.trouble)
