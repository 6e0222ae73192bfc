"""The virtual table: reader, buttons, lights, screen and speaker, with a phone beside them."""

from typing import Annotated, Literal

from flask import Blueprint, request
from msgspec import Meta
from werkzeug import Response

from controller.catalogue import Catalogue
from controller.content.pieces import ContentLibrary
from controller.contract import Frozen, Piece, PieceInfo, Text, text
from controller.contract.board import POINTS
from controller.contract.translator import Translator
from controller.lessons.launcher import GameLauncher
from controller.problems import Conflict, Malformed
from controller.rooms import moves
from controller.rooms.callers import THE_TABLE
from controller.rooms.lifecycle import MAIN_STATION
from controller.rooms.names import StaffName
from controller.rooms.offers import MORE
from controller.rooms.service import Rooms
from controller.rooms.views import RoomViews
from controller.setup.tag_registry import TagRegistry
from controller.station.station import Station
from controller.station_control.api_inputs import ApiInputs
from hardware.uid import BadUid
from hardware.wedge.forms import read_any_form
from web_admin.http.access import Access, allow, visitor
from web_admin.http.polling import polled
from web_admin.http.replies import body, html, json_reply, page, with_cookie
from web_admin.http.visitors import PERSON_COOKIE
from web_admin.rendering.viewing import viewing

routes = Blueprint("table", __name__, url_prefix="/table")
_TEACHER = text("Teacher")


class _NewGame(Frozen, frozen=True):
    game: str
    way: Literal["bots", "demo", "cards"]


class _VirtualTap(Frozen, frozen=True):
    card: str


class _Typed(Frozen, frozen=True):
    typed: Annotated[str, Meta(max_length=64)]


class _Touch(Frozen, frozen=True):
    """Fractions of the picture's width and height."""

    x: float
    y: float


@routes.get("")
@allow(Access.TEACHER)
def table(catalogue: Catalogue, rooms: Rooms, station: Station) -> Response:
    return page("table/page.html", fragment=_drawn(rooms, catalogue), bare=station.is_bare)


@routes.get("/live")
@allow(Access.TEACHER)
def live(catalogue: Catalogue, rooms: Rooms) -> Response:
    views = rooms.at_station(MAIN_STATION)
    return polled(
        (views and views.mark(THE_TABLE), visitor().room), lambda: _drawn(rooms, catalogue)
    )


@routes.post("/start")
@allow(Access.TEACHER)
def start(translator: Translator, launcher: GameLauncher) -> Response:
    wanted = body(_NewGame)
    if wanted.way == "bots":
        name, token = StaffName(translator.say(_TEACHER)), request.cookies.get(PERSON_COOKIE)
        token = launcher.start_against_bots(wanted.game, name, token)
        return with_cookie(json_reply({}), PERSON_COOKIE, token)
    if wanted.way == "cards":
        launcher.start_with_cards(wanted.game)
    else:
        launcher.open_demo(wanted.game, MAIN_STATION)
    return json_reply({})


@routes.post("/sit")
@allow(Access.TEACHER)
def sit(rooms: Rooms, translator: Translator, launcher: GameLauncher) -> Response:
    name, token = StaffName(translator.say(_TEACHER)), request.cookies.get(PERSON_COOKIE)
    token = launcher.sit(_at_table(rooms).room.code, name, token)
    return with_cookie(json_reply({}), PERSON_COOKIE, token)


@routes.post("/tap")
@allow(Access.TEACHER)
def tap(library: ContentLibrary, rooms: Rooms, inputs: ApiInputs) -> Response:
    card = body(_VirtualTap).card
    piece = Piece.parse(card)
    if piece and (uid := library.uids(piece.deck).get(piece.id)):
        inputs.tap(uid)
    else:
        rooms.move(_at_table(rooms).room.code, THE_TABLE, moves.Tap(card))
    return json_reply({})


@routes.post("/typed")
@allow(Access.TEACHER)
def typed(tags: TagRegistry, inputs: ApiInputs) -> Response:
    """Taps the UID that a keyboard-style USB reader typed into a staff page."""
    try:
        uid, _ = read_any_form(body(_Typed).typed, None, tags.all())
    except BadUid as error:
        raise Malformed(error.message, "bad_uid") from None
    inputs.tap(uid)
    return json_reply({})


@routes.post("/touch")
@allow(Access.TEACHER)
def touch(inputs: ApiInputs) -> Response:
    at = body(_Touch)
    inputs.touch(at.x, at.y)
    return json_reply({})


def _at_table(rooms: Rooms) -> RoomViews:
    views = rooms.at_station(MAIN_STATION)
    if views is None:
        raise Conflict(text("No game is on the table. Pick one first."))
    return views


def _drawn(rooms: Rooms, catalogue: Catalogue) -> str:
    if lesson := rooms.world.lesson_at(MAIN_STATION):
        return html("class/table.html", about=lesson.game.about, points=POINTS)
    views = rooms.at_station(MAIN_STATION)
    if views is None:
        games = catalogue
        with_cards = [id for id, game in games.items() if game.has_real_cards]
        return html("table/idle.html", games=games, with_cards=with_cards, points=POINTS)
    room, view = views.room, views.view(THE_TABLE)
    with viewing(view):
        return html(
            "table/playing.html",
            view=view,
            about=room.game.about,
            own_choices=[choice for choice in view.choices if choice.group != MORE],
            controls=[choice for choice in view.choices if choice.group == MORE],
            points=POINTS,
            set_name=room.set_name,
            only_demo=room.only_demo,
            piles=_piles(views),
        )


def _piles(views: RoomViews) -> dict[Text, list[PieceInfo]]:
    """The pieces to show on the table, by group. There are none if cards are on phones."""
    room = views.room
    piles: dict[Text, list[PieceInfo]] = {}
    on_phones = room.game.card_options(real=False).items() & room.config.options.items()
    if not on_phones and not room.in_demo:
        for piece in room.game.pieces(room.config.deck):
            piles.setdefault(piece.group, []).append(piece)
    return piles
