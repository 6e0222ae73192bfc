"""Lets the teacher attach a station, the main table or an extra one, to a room."""

from flask import Blueprint
from werkzeug import Response

from controller.contract import Frozen, text
from controller.problems import NotFound
from controller.rooms.service import Rooms
from controller.station_control.controllers import StationControllers
from web_admin.http.access import Access, allow
from web_admin.http.replies import body, said

routes = Blueprint("stations", __name__, url_prefix="/host/stations")


class _Attachment(Frozen, frozen=True):
    room: str


@routes.post("/<name>")
@allow(Access.TEACHER)
def attach(name: str, rooms: Rooms, controllers: StationControllers) -> Response:
    code = body(_Attachment).room
    if name not in controllers.by_name:
        raise NotFound(text("No extra table is called “{name}”.", name=name[:24]))
    rooms.attach(name, code or None)
    return said(text("That room now has the table.") if code else text("That table is free."))
