"""The technician's first page, with the devices' health and the set-up checklist."""

from typing import Annotated

from flask import Blueprint
from msgspec import Meta
from werkzeug import Response

from controller.backups.service import Backups
from controller.contract import Frozen, text
from controller.network.reach import Reach
from controller.retention.service import Retention
from controller.rooms.service import Rooms
from controller.setup.calendar import Calendar
from controller.setup.checklist import Checklist
from controller.setup.settings import SettingsStore
from controller.station.station import Station
from web_admin.admin.backups import data_troubles
from web_admin.admin.frame import AdminFrame
from web_admin.http.access import Access, allow
from web_admin.http.replies import body, json_reply
from web_admin.rendering.dates import written

routes = Blueprint("admin", __name__, url_prefix="/admin")


class _NoCards(Frozen, frozen=True):
    skip: bool


class _BrowserDate(Frozen, frozen=True):
    """Unix time from 2020 to 2100: a browser outside those years is itself wrong."""

    time: Annotated[float, Meta(ge=1_577_836_800, le=4_102_444_800)]
    zone: Annotated[str, Meta(max_length=60)] = ""


@routes.get("")
@allow(Access.TECHNICIAN)
def overview(
    frame: AdminFrame,
    rooms: Rooms,
    checklist: Checklist,
    calendar: Calendar,
    backups: Backups,
    retention: Retention,
    settings: SettingsStore,
    station: Station,
    reach: Reach,
) -> Response:
    rig = station.rig
    return frame.page(
        text("Overview"),
        "admin/overview.html",
        devices=station.devices(),
        reach=reach,
        mode=rig.mode,
        real_reader=rig.has_real_reader,
        reader_hint=rig.reader_hint(),
        steps=checklist.steps(),
        damage=backups.damage,
        **data_troubles(backups, retention),
        trouble=rooms.trouble,
        faults=settings.faults,
        now=written(calendar.local(calendar.now())),
        network_time=calendar.has_network_time(),
    )


@routes.post("/checklist/cards")
@allow(Access.TECHNICIAN)
def skip_cards(checklist: Checklist) -> Response:
    checklist.mark("no-cards", body(_NoCards).skip)
    return json_reply({})


@routes.post("/date")
@allow(Access.TEACHER)
def learn_date(calendar: Calendar) -> Response:
    seen = body(_BrowserDate)
    calendar.learn(seen.time, seen.zone)
    return json_reply({})
