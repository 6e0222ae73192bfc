import ifaddr

from controller.setup.address import table_url


def adapters(monkeypatch, **addresses):
    found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def test_f34_the_lan_address_is_preferred_to_loopback_containers_and_link_local(monkeypatch):
    adapters(
        monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", eth0="169.254.3.3", wlan0="192.168.4.9"
    )
    assert table_url("0.0.0.0", 8080) == "http://192.168.4.9:8080"
    assert table_url("0.0.0.0", 8080, "cybertable.local") == "http://cybertable.local:8080"
    assert table_url("::1", 81) == "http://[::1]:81"


def test_with_no_network_the_table_still_has_an_address(monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1")
    assert table_url("0.0.0.0", 8080) == "http://127.0.0.1:8080"
