"""How a request reached the table, which decides whether it may carry a staff secret."""

from collections.abc import Mapping
from contextlib import suppress
from ipaddress import ip_address
from typing import Any, NamedTuple

from flask import request

from controller.network.address import is_loopback
from controller.setup.settings import Settings

_ADDED_BY_PROXIES = ("forwarded", "via", "x-real-ip", "x-forwarded-for", "x-forwarded-proto")


class Arrival(NamedTuple):
    """`encrypted` holds for every part of the way that is on a network."""

    address: str = "127.0.0.1"
    proxied: bool = False
    encrypted: bool = False
    plain_allowed: bool = True

    @property
    def fit_for_staff(self) -> bool:
        return self.encrypted or self.plain_allowed


def arrival() -> Arrival:
    found: Arrival = request.environ.get("asgi.scope", {}).get("arrival", Arrival())
    return found


def arrival_of(scope: Mapping[str, Any], headers: Mapping[str, str], settings: Settings) -> Arrival:
    """Forged headers gain no rights. At most, they let their sender expose their own password."""
    address = (scope.get("client") or ("::",))[0]
    from_here = is_loopback(address) or address == (scope.get("server") or ("",))[0]
    # A bare `proxy_pass` adds no header. But every browser asks to keep the connection alive,
    # and a proxy does not pass that on.
    direct = (
        scope["http_version"] == "1.1" and "keep-alive" in headers.get("connection", "").lower()
    )
    proxied = not direct or any(name in headers for name in _ADDED_BY_PROXIES)
    encrypted = scope["scheme"] == "https"
    if proxied:
        public = settings.public_url.partition(":")[0]
        outer = headers.get("x-forwarded-proto", public or "https").lower()
        encrypted = outer == "https" and (encrypted or (from_here and public == "https"))
        if from_here and public:
            with suppress(ValueError):
                address = str(ip_address(headers.get("x-forwarded-for", "").split(",")[-1].strip()))
    return Arrival(
        address, proxied, encrypted, settings.plain_sign_in or (from_here and not proxied)
    )
