"""Every route says who may call it. One that does not is closed to everybody."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

from flask import current_app, g, request
from werkzeug.http import parse_cookie

from controller.contract import text
from controller.problems import Forbidden, NotSignedIn
from web_admin.http.browsers import BROWSER_COOKIE
from web_admin.http.visitors import Visitor, Visitors

RouteT = TypeVar("RouteT", bound=Callable[..., object])

USUAL_BODY_BYTES = 16 * 1024


class Access(Enum):
    ANYONE = "anyone"
    PLAYER = "a person, a paired board or staff"
    TEACHER = "a teacher or a technician"
    TECHNICIAN = "a technician"

    def admits(self, visitor: Visitor) -> bool:
        return {
            Access.ANYONE: True,
            Access.PLAYER: visitor != Visitor(),
            Access.TEACHER: visitor.is_staff,
            Access.TECHNICIAN: visitor.role == "technician",
        }[self]


class Policy(NamedTuple):
    access: Access
    body_bytes: int


def allow(access: Access, body_bytes: int = USUAL_BODY_BYTES) -> Callable[[RouteT], RouteT]:
    """Declares who may call a route. Put it below the route's own decorator."""

    def declare(route: RouteT) -> RouteT:
        vars(route)["policy"] = Policy(access, body_bytes)
        return route

    return declare


def policy_of(route: object) -> Policy | None:
    return getattr(route, "policy", None)


def visitor() -> Visitor:
    found: Visitor = g.get("visitor", Visitor())
    return found


def guard(visitors: Visitors) -> None:
    """Runs before every route."""
    if request.endpoint is None:
        with suppress(NotSignedIn):
            g.visitor = visitors.recognise(request.headers.get("Authorization"), request.cookies)
        return
    g.visitor = visitors.recognise(request.headers.get("Authorization"), request.cookies)
    policy = policy_of(current_app.view_functions[request.endpoint])
    if policy is None:
        raise Forbidden(text("This page is closed."))
    check_access(policy.access, g.visitor)
    if request.method not in ("GET", "HEAD"):
        check_origin(request.path, request.headers.get)


def check_access(access: Access, who: Visitor) -> None:
    if access.admits(who):
        return
    if who == Visitor():
        playing = access is Access.PLAYER
        raise NotSignedIn(text("Join a room first.") if playing else text("Sign in first."))
    if access is Access.TECHNICIAN:
        raise Forbidden(text("Only the technician can do that."))
    raise Forbidden(text("Only the teacher can do that."))


def check_origin(path: str, header: Callable[[str], str | None]) -> None:
    """Refuses a request from another site's page, by the browser's Origin or Referer header.

    This needs no session, so open pages outlive a restart and a jump of the Pi's date.
    """
    if header("Authorization"):
        return
    source = header("Origin") or header("Referer")
    # Forms that sign in or join carry no cookie yet, but are about to be given one.
    carries_rights = parse_cookie(header("Cookie")).keys() - {BROWSER_COOKIE}
    if not carries_rights and (source is None or path.startswith("/api/")):
        return
    with suppress(ValueError):
        if urlsplit(source or "").netloc.lower() == (header("Host") or "?").lower():
            return
    reason = text(
        "That request did not come from this table's own pages. If the table is behind a proxy, "
        "the technician must set its public URL under Settings."
    )
    raise Forbidden(reason, "forged")
