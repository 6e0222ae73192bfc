"""Reads the two addresses that a technician may type: the table's own, and a proxy's."""

import re
from ipaddress import IPv4Address
from urllib.parse import urlsplit

from controller.contract import Text, text
from controller.network.address import is_loopback
from controller.problems import Malformed

_LABEL = r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?"
_NAME = re.compile(rf"({_LABEL}\.)*{_LABEL}")
_NUMBER = re.compile(r"[0-9]+|0x[0-9a-f]*")
_LONGEST_NAME = 100
_USUAL_PORTS = {"http": 80, "https": 443}


def pupils_address(typed: str) -> str:
    """A name or an IPv4 address, or "". An `http://` before it and a slash after it are dropped."""
    if not typed.strip():
        return ""
    host = typed.strip().lower().removeprefix("http://").removesuffix("/")
    if ":" in host or "/" in host:
        reason = text(
            "The address for pupils takes only a name or an IPv4 address, such as "
            "table.school.example. For a proxy’s https:// address or port, set the public URL."
        )
        raise _refusal(reason)
    return _checked(host)


def public_url(typed: str) -> str:
    """Written as a browser writes an origin, or ""."""
    if not typed.strip():
        return ""
    try:
        parts = urlsplit(typed.strip())
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or parts.scheme not in _USUAL_PORTS or port == 0 or "@" in parts.netloc:
        reason = text(
            "The public URL must be a whole web address, such as https://table.school.example."
        )
        raise _refusal(reason)
    if parts.path.strip("/") or parts.query or parts.fragment:
        reason = text(
            "The public URL must end after its name or port. Give the table a name of its own, "
            "not a folder of another site."
        )
        raise _refusal(reason)
    ending = "" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{_checked(host)}{ending}"


def _checked(typed: str) -> str:
    host, shown = typed.removesuffix("."), typed[:40]
    if len(host) > _LONGEST_NAME or not _NAME.fullmatch(host):
        reason = text(
            "“{address}” is not a name or an IPv4 address. A name has letters from a to z, digits "
            "and hyphens, with single dots between its parts.",
            address=shown,
        )
        raise _refusal(reason)
    unusable = is_loopback(host)
    # A browser takes any name that ends in a number for an IP address.
    if _NUMBER.fullmatch(host.rpartition(".")[2]):
        try:
            address = IPv4Address(host)
        except ValueError:
            reason = text(
                "“{address}” is not an IP address, which has four numbers from 0 to 255.",
                address=shown,
            )
            raise _refusal(reason) from None
        unusable |= address.is_unspecified or address.is_multicast or address.is_reserved
    if unusable:
        raise _refusal(text("A phone cannot reach the table at “{address}”.", address=shown))
    return host


def _refusal(reason: Text) -> Malformed:
    return Malformed(reason, "bad_setting")
