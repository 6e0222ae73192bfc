"""The map from LEDs to the board's points."""

from flask import Blueprint
from werkzeug import Response

from controller.contract import text
from controller.contract.board import POINTS
from controller.contract.translator import Translator
from controller.setup.led_wizard import LedWizard
from controller.setup.runner import SetupRunner
from controller.setup.settings import Settings, SettingsStore
from web_admin.admin.frame import AdminFrame
from web_admin.admin.setup_tasks import Request, begin
from web_admin.http.access import Access, allow
from web_admin.http.replies import body, said

routes = Blueprint("lights", __name__, url_prefix="/admin/lights")


@routes.get("")
@allow(Access.TECHNICIAN)
def show(frame: AdminFrame, settings: SettingsStore) -> Response:
    now = settings.current
    mapped = now.led_map[: now.hardware.lights.count]
    return frame.page(
        text("Map of the lights"),
        "admin/lights.html",
        points=POINTS,
        mapped=mapped,
        standard=now.led_map == Settings().led_map,
        unlit=sum(point.id not in mapped for point in POINTS),
    )


@routes.post("/wizard")
@allow(Access.TECHNICIAN)
def wizard(settings: SettingsStore, runner: SetupRunner, translator: Translator) -> Response:
    job = LedWizard(
        settings.current.hardware.lights.count,
        translator,
        lambda mapped: settings.change({"led_map": list(mapped)}),
    )
    return begin(runner, job, body(Request))


@routes.post("/standard")
@allow(Access.TECHNICIAN)
def use_standard_order(settings: SettingsStore) -> Response:
    settings.change({"led_map": list(Settings().led_map)})
    return said(text("The lights are in the standard order."))
