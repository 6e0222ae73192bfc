"""The page of the set-up task that is using the table. It mirrors the host screen."""

import secrets

from flask import Blueprint, redirect
from werkzeug import Response

from controller.contract import Frozen, text
from controller.contract.board import POINTS
from controller.problems import Conflict
from controller.setup.enrolment import Enrolment, TagLookup
from controller.setup.hand_checks import HandChecks
from controller.setup.led_wizard import LedWizard
from controller.setup.runner import SetupRunner
from controller.station.station import Station
from controller.station_control.api_inputs import ApiInputs
from controller.station_control.tasks import SetupTask
from web_admin.admin.frame import AdminFrame, is_poll
from web_admin.http.access import Access, allow
from web_admin.http.replies import body, go, json_reply

routes = Blueprint("jobs", __name__, url_prefix="/admin/job")


class Request(Frozen, frozen=True):
    """A request to start a task. `pause_match` says that a running match may be paused for it."""

    pause_match: bool = False


class _Pick(Frozen, frozen=True):
    name: str


class _Tag(Frozen, frozen=True):
    uid: str = ""


def begin(runner: SetupRunner, task: SetupTask, request: Request) -> Response:
    runner.begin(task, pause_match=request.pause_match)
    return go("/admin/job")


@routes.get("")
@allow(Access.TECHNICIAN)
def show(frame: AdminFrame, runner: SetupRunner, station: Station) -> Response:
    if (now := runner.state()) is None:
        home = _home_of(runner.latest)
        return go(home) if is_poll() else redirect(home)
    return frame.page(
        text("At the table"),
        "admin/job.html",
        task=now.scene,
        actions=now.actions,
        notice=now.notice,
        wizard=now.task if isinstance(now.task, LedWizard) and now.task.asking else None,
        points=POINTS,
        down=[device for device in station.devices() if not device.ok],
        stand_in=station.rig.simulated is not None,
        leds=station.rig.config.lights.count,
        sound=next(iter(station.latest_sounds(1)), None),
    )


@routes.post("/pick")
@allow(Access.TECHNICIAN)
def pick(runner: SetupRunner) -> Response:
    runner.pick(body(_Pick).name)
    return json_reply({})


@routes.post("/tag")
@allow(Access.TECHNICIAN)
def present_tag(station: Station, inputs: ApiInputs) -> Response:
    """Taps a tag on the simulated reader. Without a `uid`, it makes up one of seven bytes."""
    if station.rig.simulated is None:
        raise Conflict(text("This table has a real reader. Tap a real tag on it."))
    # In some places of a UID, the byte 88 is reserved.
    made_up = "FE" + secrets.token_hex(6).replace("88", "89")
    inputs.tap(body(_Tag).uid.strip() or made_up)
    return json_reply({})


def _home_of(job: SetupTask | None) -> str:
    match job:
        case Enrolment() | TagLookup():
            return "/admin/tags"
        case HandChecks():
            return "/admin/self-test"
        case LedWizard():
            return "/admin/lights"
    return "/admin"
