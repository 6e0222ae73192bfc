"""Signs staff in, by password or one-time link, and out. It also sets passwords."""

import re
from urllib.parse import urlencode, urlsplit

from flask import Blueprint, redirect, request
from werkzeug import Response

from controller.contract import Frozen, text
from controller.machine import Machine
from controller.network.certificate import local_name
from controller.network.reach import Reach
from controller.problems import Malformed, NotFound, NotSignedIn, Problem
from controller.setup.settings import SettingsStore
from controller.setup.staff import SHORTEST_PASSWORD, PasswordRole, Staff
from controller.station.station import Station
from web_admin.http.access import Access, allow, visitor
from web_admin.http.arrival import arrival
from web_admin.http.browsers import browser_of
from web_admin.http.downloads import download
from web_admin.http.limits import Limits
from web_admin.http.replies import body, go, page, said, with_cookie
from web_admin.http.statuses import TooMany, headers_for, status_of
from web_admin.http.visitors import SECURE_STAFF_COOKIE, STAFF_COOKIE

routes = Blueprint("sign_in", __name__)
# This cookie is no secret. It notes that the browser has already accepted the certificate.
_KNOWS_HTTPS_COOKIE = "cybertable_https"
_OWN_PATH = re.compile(r"(/[A-Za-z0-9_-]+)+")


class _NewPassword(Frozen, frozen=True):
    role: PasswordRole
    password: str
    again: str


@routes.get("/sign-in")
@allow(Access.ANYONE)
def form(staff: Staff, settings: SettingsStore, machine: Machine, reach: Reach) -> Response:
    if arrival().fit_for_staff:
        onwards = visitor().is_staff and "next" in request.args
        return redirect(_wanted()) if onwards else _form(staff, settings)
    path = "/sign-in?" + urlencode({"next": _wanted()})
    own = _own_https(machine, reach)
    if own and _KNOWS_HTTPS_COOKIE in request.cookies:
        return redirect(own + path)
    public = _public_https(settings)
    return page(
        "pages/to_https.html",
        own=own and own + path,
        public=public and public + path,
        by_name=machine.https and machine.https.url(local_name()),
    )


@routes.post("/sign-in")
@allow(Access.ANYONE)
def with_password(staff: Staff, settings: SettingsStore, limits: Limits) -> Response:
    if not arrival().fit_for_staff:
        return redirect("/sign-in", 303)
    caller = (request.remote_addr, browser_of(request.cookies))
    try:
        limits.passwords.spend(*caller)
    except TooMany as problem:
        return _form(staff, settings, problem)
    role = staff.role_for_password(request.form.get("password", ""))
    if role is None:
        return _form(staff, settings, NotSignedIn(text("That password is wrong.")))
    limits.passwords.refund(*caller)
    return _signed_in(redirect(_wanted(), 303), staff.browser_token(role))


@routes.get("/sign-in/<secret>")
@allow(Access.ANYONE)
def with_link(
    secret: str,
    staff: Staff,
    settings: SettingsStore,
    station: Station,
    machine: Machine,
    reach: Reach,
) -> Response:
    if not arrival().fit_for_staff:
        own = _own_https(machine, reach)
        return redirect(own + request.path if own else "/sign-in")
    onwards = redirect("/admin" if station.rig.mode == "pi" else "/table")
    if token := staff.use_link(secret):
        return _signed_in(onwards, token)
    if visitor().is_staff:
        return redirect("/host")
    return _form(staff, settings, NotSignedIn(text("That link has been used, or is wrong.")))


@routes.post("/sign-out")
@allow(Access.TEACHER)
def sign_out(staff: Staff) -> Response:
    staff.sign_out(request.cookies.get(STAFF_COOKIE, ""))
    response = go("/")
    response.delete_cookie(STAFF_COOKIE)
    if arrival().encrypted:
        response.delete_cookie(SECURE_STAFF_COOKIE, secure=True)
    return response


@routes.get("/certificate")
@allow(Access.ANYONE)
def certificate(machine: Machine) -> Response:
    if machine.https is None:
        raise NotFound(text("This table has no certificate of its own."))
    return download(machine.https.certificate.encode(), "cybertable.crt")


@routes.get("/passwords")
@allow(Access.TECHNICIAN)
def passwords(staff: Staff) -> Response:
    has_password = staff.has_password
    return page("pages/passwords.html", has_password=has_password, shortest=SHORTEST_PASSWORD)


@routes.post("/passwords")
@allow(Access.TECHNICIAN)
def set_password(staff: Staff) -> Response:
    new = body(_NewPassword)
    if new.password != new.again:
        raise Malformed(text("The two passwords differ. Type them again."), "bad_password")
    staff.set_password(new.role, new.password, request.cookies.get(STAFF_COOKIE, ""))
    return said(text("The password is saved."))


def _wanted() -> str:
    wanted = request.args.get("next", "")
    return wanted if _OWN_PATH.fullmatch(wanted) else "/host"


def _signed_in(response: Response, token: str) -> Response:
    if not arrival().encrypted:
        return with_cookie(response, STAFF_COOKIE, token)
    if not arrival().proxied:
        with_cookie(response, _KNOWS_HTTPS_COOKIE, "yes")
    return with_cookie(response, SECURE_STAFF_COOKIE, token)


def _own_https(machine: Machine, reach: Reach) -> str:
    """Returns the table's HTTPS URL, with the host name that this browser used unless proxied."""
    host = None if arrival().proxied else urlsplit(request.host_url).hostname
    return machine.https.url(host) if machine.https and host else reach.staff_url


def _public_https(settings: SettingsStore) -> str:
    url = settings.current.public_url
    return url if url.startswith("https:") else ""


def _form(staff: Staff, settings: SettingsStore, problem: Problem | None = None) -> Response:
    # A proxy may serve this form in the clear too, without saying so. With the whole address as
    # its action, the content security policy then stops the password from being sent.
    by_proxy = arrival().proxied and not arrival().plain_allowed and request.scheme == "http"
    response = page(
        "pages/sign_in.html",
        status_of(problem) if problem else 200,
        reason=problem.reason if problem else None,
        site=_public_https(settings) if by_proxy else "",
        onwards=request.args.get("next", ""),
        any_password=staff.has_password("teacher") or staff.has_password("technician"),
    )
    response.headers.update(headers_for(problem) if problem else {})
    return response
