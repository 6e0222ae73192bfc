"""The page of whichever set-up job has the table. It mirrors the host screen."""

import secrets

from flask import Blueprint, redirect
from werkzeug import Response

from controller.contract import Frozen, text
from controller.contract.board import POINTS
from controller.problems import Conflict
from controller.setup.enrolment import Enrolment, TagLookup
from controller.setup.hand_checks import HandChecks
from controller.setup.led_wizard import LedWizard
from controller.setup.workshop import Job
from web_admin.access import Access, allow
from web_admin.admin.frame import admin_page, is_poll
from web_admin.replies import body, go, json_reply
from web_admin.site import hub

routes = Blueprint("jobs", __name__, url_prefix="/admin/job")


class Request(Frozen, frozen=True):
    """For the table. `pause_match` is the answer to the page's question."""

    pause_match: bool = False


class _Pick(Frozen, frozen=True):
    name: str


class _Tag(Frozen, frozen=True):
    uid: str = ""


def begin(job: Job, request: Request) -> Response:
    hub().workshop.begin(job, pause_match=request.pause_match)
    return go("/admin/job")


@routes.get("")
@allow(Access.TECHNICIAN)
def show() -> Response:
    workshop, station = hub().workshop, hub().station
    if (job := workshop.job) is None:
        home = _home_of(workshop.latest)
        return go(home) if is_poll() else redirect(home)
    return admin_page(
        text("At the table"),
        "admin/job.html",
        task=job.scene(),
        actions=workshop.actions(),
        notice=hub().desk.notice,
        wizard=job if isinstance(job, LedWizard) and job.asking else None,
        points=POINTS,
        down=[device for device in station.devices() if not device.ok],
        stand_in=station.rig.bench is not None,
        leds=station.rig.config.lights.count,
        sound=(station.sounds_ever, *station.sounds[-1]) if station.sounds else None,
    )


@routes.post("/pick")
@allow(Access.TECHNICIAN)
def pick() -> Response:
    hub().workshop.pick(body(_Pick).name)
    return json_reply({})


@routes.post("/tag")
@allow(Access.TECHNICIAN)
def present_tag() -> Response:
    """With no `uid`, a new one of seven bytes."""
    if hub().station.rig.bench is None:
        raise Conflict(text("This table has a real reader. Tap a real tag on it."))
    # In some places of a UID, the byte 88 is reserved.
    made_up = "FE" + secrets.token_hex(6).replace("88", "89")
    hub().bench.tap(body(_Tag).uid.strip() or made_up)
    return json_reply({})


def _home_of(job: Job | None) -> str:
    match job:
        case Enrolment() | TagLookup():
            return "/admin/tags"
        case HandChecks():
            return "/admin/self-test"
        case LedWizard():
            return "/admin/lights"
    return "/admin"
