"""Joining, and the phone page."""

import secrets
from urllib.parse import quote

from flask import Blueprint, redirect, request
from werkzeug import Response

from controller.catalogue import Catalogue
from controller.contract import Text, text
from controller.lessons.tablets import Tablets
from controller.problems import NotFound, Problem
from controller.rooms.codes import SEAT_CODE_LENGTH
from controller.rooms.names import LONGEST_NAME, made_up_name
from controller.rooms.service import Rooms
from controller.theme.portraits import PORTRAITS, rarest_portraits
from web_admin.http.access import Access, allow, visitor
from web_admin.http.limits import Limits
from web_admin.http.reader import answer_in
from web_admin.http.replies import page, pages, with_cookie
from web_admin.http.shared_tablet import sharers
from web_admin.http.statuses import status_of
from web_admin.http.visitors import PERSON_COOKIE
from web_admin.panels.pupil_panel import place_of
from web_admin.routes.lessons import pupil_page
from web_admin.routes.room_page import room_page

routes = Blueprint("pupils", __name__)


@routes.get("/")
@allow(Access.ANYONE)
def home(catalogue: Catalogue, tablets: Tablets) -> Response:
    if sharers(tablets):
        return redirect("/tablet")
    return (
        redirect("/play") if visitor().person and not visitor().is_staff else _code_form(catalogue)
    )


@routes.get("/join")
@allow(Access.ANYONE)
def find_room(catalogue: Catalogue) -> Response:
    code = "".join(filter(str.isalnum, request.args.get("code", ""))).upper()
    if len(code) == SEAT_CODE_LENGTH:
        return redirect(f"/seat/{quote(code)}")
    return redirect(f"/join/{quote(code)}") if code else _code_form(catalogue)


@routes.get("/join/<code>")
@allow(Access.ANYONE)
def join_form(code: str, catalogue: Catalogue, rooms: Rooms, tablets: Tablets) -> Response:
    if any(_is_part_of(rooms, sharer.place, code) for sharer in sharers(tablets)):
        return redirect("/tablet")
    if _is_part_of(rooms, visitor().room, code):
        return redirect("/play")
    answer_in(request.args.get("language"))
    try:
        return _name_form(rooms, code)
    except NotFound as problem:
        return _code_form(catalogue, problem.reason, 404)


@routes.post("/join/<code>")
@allow(Access.ANYONE)
def join(code: str, catalogue: Catalogue, rooms: Rooms, limits: Limits) -> Response:
    limits.joins_by_address.spend(request.remote_addr)
    name = request.form.get("name", "").strip() or None
    token = request.cookies.get(PERSON_COOKIE)
    language = request.form.get("language")
    answer_in(language)
    try:
        watch, portrait = "watch" in request.form, request.form.get("portrait", "")
        joined = rooms.join(
            code, name, watch=watch, token=token, portrait=portrait, language=language
        )
    except NotFound as problem:
        return _code_form(catalogue, problem.reason, 404)
    except Problem as problem:
        return _name_form(rooms, code, problem.reason, status_of(problem))
    return with_cookie(redirect("/play", 303), PERSON_COOKIE, joined.token)


@routes.get("/play")
@allow(Access.ANYONE)
def play(catalogue: Catalogue, rooms: Rooms, tablets: Tablets) -> Response:
    who = visitor()
    views = rooms.world.rooms.get(who.room or "")
    if views and who.person:
        return room_page(views, who.person, "phone")
    if place := place_of(rooms, who.person):
        return pupil_page(rooms, place)
    if sharers(tablets):
        return redirect("/tablet")
    if PERSON_COOKIE not in request.cookies:
        return _code_form(catalogue)
    return _code_form(
        catalogue, text("That game has closed, or your seat has gone. Type a code to join.")
    )


@routes.get("/seat/<secret>")
@allow(Access.ANYONE)
def offered_seat(secret: str) -> Response:
    """Asks before claiming the seat, because camera apps fetch a link to preview it."""
    return page("pages/claim.html")


@routes.post("/seat/<secret>")
@allow(Access.ANYONE)
def claim_seat(secret: str, catalogue: Catalogue, rooms: Rooms, limits: Limits) -> Response:
    limits.joins_by_address.spend(request.remote_addr)
    try:
        joined = rooms.claim_seat(secret, request.cookies.get(PERSON_COOKIE))
    except NotFound as problem:
        return _code_form(catalogue, problem.reason, 404)
    return with_cookie(redirect("/play", 303), PERSON_COOKIE, joined.token)


def _is_part_of(rooms: Rooms, own_code: str | None, code: str) -> bool:
    """Whether `code` is that room's, or its class's."""
    lesson = rooms.world.lesson_of(own_code)
    return code.upper() in (own_code, lesson.code if lesson else None)


def _code_form(catalogue: Catalogue, reason: Text | None = None, status: int = 200) -> Response:
    abouts = [game.about for game in catalogue.values()]
    return page("pages/home.html", status, reason=reason, abouts=abouts)


def _name_form(rooms: Rooms, code: str, reason: Text | None = None, status: int = 200) -> Response:
    if lesson := rooms.world.lessons.get(code.upper()):
        game, phones, seats_free = lesson.game, True, True
        taken = [pupil.name for pupil in lesson.pupils]
    else:
        room = rooms.views(code).room
        game, phones, taken = room.game, room.seating.phones, room.roster.names
        seats_free = not room.started and len(room.roster.seats) < room.seating.most
    picked = request.values.get("portrait")
    # A class opens this form at one moment, so each is offered a different picture by chance.
    offered = secrets.choice(
        rarest_portraits(lesson.portraits if lesson else room.roster.portraits)
    )
    return page(
        "pages/join.html",
        status,
        code=code.upper(),
        about=game.about,
        lesson=lesson is not None,
        phones=phones,
        seats_free=seats_free,
        typed=request.values.get("name", "")[: 2 * LONGEST_NAME],
        portraits=PORTRAITS,
        picked=picked if picked in PORTRAITS else offered,
        longest=LONGEST_NAME,
        made_up_names=rooms.world.makes_up_names(code.upper()),
        suggestions=[made_up_name(taken, pages().translator.language) for _ in range(12)],
        reason=reason,
    )
