"""The self-test page: automatic checks first, then checks that a person makes."""

from flask import Blueprint
from werkzeug import Response

from controller.contract import ntext, text
from controller.contract.translator import Translator
from controller.network.reach import Reach
from controller.rooms.service import Rooms
from controller.setup.checklist import Checklist
from controller.setup.hand_checks import HAND_CHECKS, HandChecks, Part, fitted_parts
from controller.setup.runner import SetupRunner
from controller.setup.support import Support
from controller.station.station import Station
from web_admin.admin.frame import AdminFrame
from web_admin.admin.setup_tasks import Request, begin
from web_admin.http.access import Access, allow
from web_admin.http.replies import body, json_reply, said

routes = Blueprint("selftest", __name__, url_prefix="/admin/self-test")


class _ByHand(Request, frozen=True):
    part: Part | None = None


@routes.get("")
@allow(Access.TECHNICIAN)
def show(frame: AdminFrame, checklist: Checklist, station: Station) -> Response:
    return frame.page(
        text("Self-test"),
        "admin/selftest.html",
        findings=checklist.findings,
        checks={part: HAND_CHECKS[part] for part in fitted_parts(station.rig.config)},
        marks=checklist.marks(),
    )


@routes.post("")
@allow(Access.TECHNICIAN)
def run(support: Support, reach: Reach) -> Response:
    findings = support.run_selftest(reach)
    if not findings.ok:
        return json_reply({})
    return said(ntext("{n} check passed.", "All {n} checks passed.", len(findings.checks)))


@routes.post("/by-hand")
@allow(Access.TECHNICIAN)
def by_hand(
    rooms: Rooms,
    checklist: Checklist,
    runner: SetupRunner,
    station: Station,
    translator: Translator,
) -> Response:
    wanted, config, clock = body(_ByHand), station.rig.config, rooms.clock
    job = HandChecks(
        [wanted.part] if wanted.part else fitted_parts(config),
        config,
        translator,
        lambda: clock.now() / clock.rate,
        checklist.mark,
    )
    return begin(runner, job, wanted)
