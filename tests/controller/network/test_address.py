import ifaddr

from controller.network.address import table_url, url_for_phones


def adapters(monkeypatch, **addresses):
    found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def test_the_lan_address_is_preferred_to_loopback_containers_and_link_local(monkeypatch):
    adapters(
        monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", eth0="169.254.3.3", wlan0="192.168.4.9"
    )
    assert table_url("0.0.0.0", 8080) == "http://192.168.4.9:8080"
    assert table_url("0.0.0.0", 8080, "cybertable.local") == "http://cybertable.local:8080"
    assert table_url("::1", 81) == "http://[::1]:81"


def test_with_no_network_only_the_terminal_is_given_an_address(monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", eth0="169.254.3.3")
    assert table_url("0.0.0.0", 8080) == "http://127.0.0.1:8080"
    assert url_for_phones("0.0.0.0", 8080) == url_for_phones("", 80, "cybertable.local") == ""
    assert url_for_phones("2001:db8::7", 81) == "http://[2001:db8::7]:81"


def test_phones_are_never_offered_a_loopback_address(monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1", wlan0="192.168.4.9")
    assert {url_for_phones(host, 80) for host in ("127.0.0.1", "::1", "localhost")} == {""}
    assert url_for_phones("0.0.0.0", 81, "localhost") == "http://192.168.4.9:81"
