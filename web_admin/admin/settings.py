"""The settings page. Each form posts some fields of `Settings`."""

from typing import Any, get_args

from flask import Blueprint
from werkzeug import Response

from controller.contract import text
from controller.contract.board import POINT_BY_ID
from controller.languages import language_names
from controller.problems import Conflict
from controller.setup.settings import SettingsStore
from controller.station.station import Station
from hardware.config import ColourOrder, ReaderConfig
from web_admin.admin.frame import AdminFrame
from web_admin.http.access import Access, allow
from web_admin.http.replies import body, said

routes = Blueprint("settings", __name__, url_prefix="/admin/settings")
_SAVED = text("Saved, and in use.")


@routes.get("")
@allow(Access.TECHNICIAN)
def show(frame: AdminFrame, settings: SettingsStore, station: Station) -> Response:
    return frame.page(
        text("Settings"),
        "admin/settings.html",
        settings=settings.current,
        faults=settings.faults,
        devices={device.name: device for device in station.devices()},
        languages=language_names(),
        outputs=station.screen.outputs(),
        colour_orders=get_args(ColourOrder),
        places={id: id for id in POINT_BY_ID},
        new_reader=ReaderConfig(name=""),
    )


@routes.post("")
@allow(Access.TECHNICIAN)
def change(settings: SettingsStore) -> Response:
    settings.change(body(dict[str, Any]))
    return said(_SAVED)


@routes.post("/set-file-aside")
@allow(Access.TECHNICIAN)
def set_file_aside(settings: SettingsStore) -> Response:
    settings.set_file_aside()
    return said(text("The table keeps the settings that it is using now."))


@routes.post("/test-sound")
@allow(Access.TECHNICIAN)
def test_sound(settings: SettingsStore, station: Station) -> Response:
    now = settings.current
    if now.muted or not now.volume:
        raise Conflict(text("The table is muted, or its volume is at zero. See Classroom, above."))
    station.test_sound()
    health = station.screen.speaker.health()
    if not health.ok:
        raise Conflict(health.message)
    return said(health.message)


@routes.post("/readers/<int:index>")
@allow(Access.TECHNICIAN)
def put_reader(index: int, settings: SettingsStore) -> Response:
    settings.put_reader(index, body(ReaderConfig))
    return said(_SAVED)


@routes.post("/readers/<int:index>/remove")
@allow(Access.TECHNICIAN)
def remove_reader(index: int, settings: SettingsStore) -> Response:
    settings.remove_reader(index)
    return said(text("The reader is removed."))
