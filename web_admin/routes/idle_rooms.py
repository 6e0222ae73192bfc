"""What the teacher does with a room that was left open for more than a day."""

from flask import Blueprint
from werkzeug import Response

from controller.contract import text
from controller.retention.idle_rooms import IdleRooms
from controller.retention.service import Retention
from web_admin.http.access import Access, allow
from web_admin.http.replies import said

routes = Blueprint("idle_rooms", __name__, url_prefix="/host/idle/<code>")


@routes.post("/resume")
@allow(Access.TEACHER)
def resume(code: str, idle_rooms: IdleRooms) -> Response:
    idle_rooms.resume(code)
    return said(text("It is open again, just as it was left."))


@routes.post("/discard")
@allow(Access.TEACHER)
def discard(code: str, retention: Retention) -> Response:
    retention.discard_room(code)
    return said(text("It is erased."))
