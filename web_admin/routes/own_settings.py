"""A person's own settings, changed on their phone or by the teacher."""

from typing import Any

from flask import Blueprint
from werkzeug import Response

from controller.contract import Frozen, text
from controller.problems import Forbidden, NotFound
from controller.rooms.records import Person
from controller.rooms.service import Rooms
from web_admin.http.access import Access, allow, visitor
from web_admin.http.limits import Limits
from web_admin.http.replies import body, html, json_reply, said

routes = Blueprint("own_settings", __name__)


class _ForPupil(Frozen, frozen=True):
    name: str
    own: dict[str, Any] = {}


@routes.get("/api/me/settings")
@allow(Access.PLAYER)
def show() -> Response:
    _own_key()
    return json_reply(visitor().own)


@routes.post("/api/me/settings")
@allow(Access.PLAYER)
def change(rooms: Rooms, limits: Limits) -> Response:
    key = _own_key()
    limits.settings_by_pupil.spend(key)
    return json_reply(rooms.change_own(key, body(dict[str, Any])))


@routes.post("/host/own-settings/<code>")
@allow(Access.TEACHER)
def pupil_sheet(code: str, rooms: Rooms) -> Response:
    person = _named(rooms, code, body(_ForPupil).name)
    return json_reply({"sheet": html("host/own_settings.html", code=code, person=person)})


@routes.post("/host/own-settings/<code>/change")
@allow(Access.TEACHER)
def change_for_pupil(code: str, rooms: Rooms) -> Response:
    wanted = body(_ForPupil)
    rooms.change_own(_named(rooms, code, wanted.name).key, wanted.own)
    return said(text("Saved. Their phone follows by itself."))


def _own_key() -> str:
    person = visitor().person
    if person is None:
        raise Forbidden(text("Join a room first."))
    return person.key


def _named(rooms: Rooms, code: str, name: str) -> Person:
    lesson = rooms.world.lessons.get(code)
    people = [p.person for p in lesson.pupils] if lesson else rooms.views(code).room.roster.people
    for person in people:
        if person.name == name:
            return person
    raise NotFound(text("Nobody with a phone is called {name} here.", name=name[:40]))
