"""Where phones can find the table."""

from functools import lru_cache
from ipaddress import IPv4Address, ip_address

import ifaddr

EVERY_ADDRESS = ("", "0.0.0.0", "::")
# Adapters of containers, virtual machines and tunnels, which no pupil's phone is on.
_NO_PHONES = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")
# Windows calls some real networks virtual too, such as its own mobile hotspot.
_UNLIKELY_WORDS = ("virtual", "vmware", "vpn")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses that phones may reach, likeliest first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        unlikely = any(word in name for word in _UNLIKELY_WORDS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local or name.startswith(_NO_PHONES)):
                ranked.append((unlikely, not address.is_private, address))
    return [str(rank[-1]) for rank in sorted(ranked)]


@lru_cache(maxsize=256)
def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def url_for_phones(host: str, port: int, chosen: str = "") -> str:
    """Returns the URL for phones of a server on `host`, or "" if no phone can reach it.

    `chosen` is the technician's own name or address for the table.
    """
    found = lan_addresses() if host in EVERY_ADDRESS or is_loopback(host) else [host]
    names = [chosen, *(found if host in EVERY_ADDRESS else [host])] if found else []
    return next((_url(name, port) for name in names if name and not is_loopback(name)), "")


def table_url(host: str, port: int, chosen: str = "") -> str:
    """Returns the URL to print in a terminal: the phones' one, or else this machine's own."""
    return url_for_phones(host, port, chosen) or url_on_this_machine(host, port)


def url_on_this_machine(host: str, port: int) -> str:
    return _url("127.0.0.1" if host in EVERY_ADDRESS else host, port)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
