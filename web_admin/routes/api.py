"""The JSON API of docs/api.md. Moves and the event stream are in `web_admin.live`."""

from typing import Any

from flask import Blueprint, request
from msgspec import UNSET, UnsetType
from werkzeug import Response

from controller.contract import Frozen, text
from controller.contract.translator import Translator
from controller.network.reach import Reach
from controller.problems import Malformed, Unavailable
from controller.rooms.lifecycle import StationChoice
from controller.rooms.service import Rooms
from controller.screen.process import NoPicture
from controller.station.display import ButtonName
from controller.station_control.api_inputs import ApiInputs
from controller.station_control.controllers import StationControllers
from web_admin.http.access import Access, allow, visitor
from web_admin.http.limits import Limits
from web_admin.http.reader import answer_in
from web_admin.http.replies import body, json_reply

routes = Blueprint("api", __name__)


class _NewRoom(Frozen, frozen=True):
    game: str
    options: dict[str, Any] | None = None
    station: str | UnsetType | None = UNSET


class _NewSeat(Frozen, frozen=True):
    name: str
    watch: bool = False
    language: str | None = None


class _Tap(Frozen, frozen=True):
    uid: str
    place: str | None = None


class _Press(Frozen, frozen=True):
    button: ButtonName


@routes.get("/healthz")
@allow(Access.ANYONE)
def health(rooms: Rooms, reach: Reach, translator: Translator) -> Response:
    if not rooms.answers():
        raise Unavailable(text("The table is not answering."))
    detail = translator.say(reach.detail)
    network = {"state": reach.state, "address": reach.url or None, "detail": detail}
    return json_reply({"ok": True, "network": network})


@routes.post("/api/rooms")
@allow(Access.TEACHER)
def open_room(rooms: Rooms, controllers: StationControllers) -> Response:
    wanted = body(_NewRoom)
    if isinstance(wanted.station, str) and wanted.station not in controllers.by_name:
        reason = text("There is no table called “{name}”.", name=wanted.station[:40])
        raise Malformed(reason, "unknown_station")
    station = StationChoice.MAIN_IF_FREE if wanted.station is UNSET else wanted.station
    room = rooms.open(wanted.game, wanted.options or {}, station)
    return json_reply({"code": room.code, "station": next(iter(room.roster.stations), None)}, 201)


@routes.delete("/api/rooms/<code>")
@allow(Access.TEACHER)
def close_room(code: str, rooms: Rooms) -> Response:
    rooms.close(code)
    return json_reply({})


@routes.post("/api/rooms/<code>/seats")
@allow(Access.ANYONE)
def take_seat(code: str, rooms: Rooms, limits: Limits) -> Response:
    limits.joins_by_address.spend(request.remote_addr)
    wanted = body(_NewSeat)
    answer_in(wanted.language)
    joined = rooms.join(code, wanted.name, watch=wanted.watch, language=wanted.language)
    return json_reply({"seat": joined.seat, "token": joined.token}, 201)


@routes.get("/api/rooms/<code>/view")
@allow(Access.ANYONE)
def view(code: str, rooms: Rooms) -> Response:
    return json_reply(rooms.views(code).json(visitor().caller(code, request.args.get("as"))))


@routes.post("/api/reader")
@allow(Access.TEACHER)
def tap(inputs: ApiInputs) -> Response:
    sent = body(_Tap)
    inputs.tap(sent.uid, sent.place)
    return json_reply({})


@routes.post("/api/buttons")
@allow(Access.TEACHER)
def press(inputs: ApiInputs) -> Response:
    inputs.press(body(_Press).button)
    return json_reply({})


@routes.get("/api/table")
@allow(Access.TEACHER)
def table(inputs: ApiInputs) -> Response:
    sounds = [{"cue": cue, "volume": volume} for cue, volume in inputs.sounds()]
    return json_reply({"lights": inputs.lights(), "sounds": sounds})


@routes.get("/api/screen.png")
@allow(Access.TEACHER)
def screen(inputs: ApiInputs) -> Response:
    try:
        return Response(inputs.screen_png(), mimetype="image/png")
    except NoPicture:
        raise Unavailable(text("The host screen is not answering.")) from None
