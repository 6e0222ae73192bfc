"""The table's own access point and the school's, over the kernel's simulated radios."""

import json
from shlex import join, quote

from tests.boot.machine import Machine, until
from tests.boot.table import Table

_SCHOOL, _PASSWORD = "Hill School", "correct horse \\ battery"


def wifi(table: Table) -> None:
    """With no cable, a phone joins the table's access point and moves it to the school's Wi-Fi."""
    machine, display = table.machine, table.display
    token = table.token

    def from_the_phone(path: str, body: dict | None = None) -> str:
        curl = ["curl", "-sSf", "-m", "60", "-H", f"Authorization: Bearer {token}"]
        curl += ["--json", json.dumps(body)] if body else []
        return machine.run(f"ip netns exec phone {join(curl)} http://10.42.0.1{path}")

    machine.set_cable(plugged=False)
    assert "127.0.0.1" not in display.shows("Phones cannot join", keep_as="wifi-none")
    machine.run(join(["radios", _SCHOOL, _PASSWORD]))
    words = display.shows(r"cybertable-\d{4}", keep_as="wifi-access-point", seconds=180)
    hotspot = json.loads(machine.run("cat /var/lib/cybertable/hotspot.json"))
    assert hotspot["password"] in words
    phone_joins = join(["phone-joins", hotspot["name"], hotspot["password"]])
    machine.run(phone_joins)
    assert _SCHOOL in from_the_phone("/admin/network")
    _phone_is_kept_off_a_cable(machine)

    from_the_phone("/admin/network/join", {"name": _SCHOOL, "password": "not the password"})
    display.shows("accept", keep_as="wifi-wrong-password", seconds=180)
    display.shows(hotspot["name"], seconds=180)
    machine.run(phone_joins)
    assert "did not accept" in from_the_phone("/admin/network")

    from_the_phone("/admin/network/join", {"name": _SCHOOL, "password": _PASSWORD})
    display.shows(r"192\.168\.77\.\d+", keep_as="wifi-joined", seconds=180)
    address = machine.run("nmcli -g IP4.ADDRESS device show wlan0").partition("/")[0]
    answers = (
        f"ip netns exec school curl -sf -m 5 -o /dev/null http://{address}/healthz && echo yes"
    )
    assert machine.run(answers) == "yes"

    # Started afresh, NetworkManager knows only what is on the disk.
    machine.run("systemctl stop NetworkManager; rm -r /run/NetworkManager; ip address flush wlan0")
    machine.run("systemctl start NetworkManager")
    until(lambda: machine.run(answers, None) == "yes", f"the table to join {quote(_SCHOOL)} again")
    machine.set_cable(plugged=True)
    until(table.answers, "the cable to work again")


def _phone_is_kept_off_a_cable(machine: Machine) -> None:
    """The table reaches a computer at the end of a lead, and a phone on its Wi-Fi does not."""
    ping = "busybox ping -c 1 -W 5"
    said = machine.run(
        f"""ip netns add office
        ip link add lead type veth peer name lead netns office
        ip address add 192.168.88.1/24 dev lead; ip link set lead up
        ip -n office address add 192.168.88.2/24 dev lead; ip -n office link set lead up
        ip -n office route add default via 192.168.88.1
        ip -n phone route replace default via 10.42.0.1
        {ping} 192.168.88.2; ip netns exec phone {ping} 10.42.0.1
        ip netns exec phone {ping} 192.168.88.2 || echo refused
        ip netns delete office"""
    )
    assert said.endswith("refused"), said
