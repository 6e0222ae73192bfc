"""The log, the support bundle, restarting and shutting down."""

from flask import Blueprint
from werkzeug import Response

from controller.contract import text
from controller.machine import Machine
from controller.network.reach import Reach
from controller.setup.calendar import Calendar
from controller.setup.support import Support, own_version
from web_admin.admin.frame import AdminFrame, restarting
from web_admin.http.access import Access, allow
from web_admin.http.downloads import download

routes = Blueprint("support", __name__, url_prefix="/admin/support")
_LINES_SHOWN = 200


@routes.get("")
@allow(Access.TECHNICIAN)
def show(frame: AdminFrame, support: Support, machine: Machine) -> Response:
    return frame.page(
        text("Log and power"),
        "admin/support.html",
        lines=support.log_lines()[-_LINES_SHOWN:],
        version=own_version(),
        can_power_off=machine.can_power_off,
    )


@routes.get("/bundle")
@allow(Access.TECHNICIAN)
def bundle(support: Support, calendar: Calendar, reach: Reach) -> Response:
    return download(support.bundle(reach), f"cybertable-support-{calendar.today()}.zip")


@routes.post("/restart")
@allow(Access.TECHNICIAN)
def restart(machine: Machine) -> Response:
    reply = restarting(text("cybertable is restarting. This page comes back by itself."))
    machine.restart_daemon()
    return reply


@routes.post("/reboot")
@allow(Access.TECHNICIAN)
def reboot(machine: Machine) -> Response:
    machine.reboot()
    return restarting(text("The Pi is restarting. This page comes back by itself."))


@routes.post("/power-off")
@allow(Access.TECHNICIAN)
def power_off(machine: Machine) -> Response:
    machine.power_off()
    return restarting(
        text("The table is shutting down. Unplug it once the Pi’s green light rests.")
    )
