"""The smart board. It shows a room by its code, or follows the main table once it is paired."""

from flask import Blueprint, redirect, request
from werkzeug import Response

from controller.catalogue import Catalogue
from controller.contract import Frozen, text
from controller.rooms.callers import THE_PUBLIC, THE_TABLE, Caller
from controller.rooms.lifecycle import MAIN_STATION
from controller.rooms.service import Rooms
from controller.setup.staff import Staff
from web_admin.http.access import Access, allow, visitor
from web_admin.http.limits import Limits
from web_admin.http.pairing import Pairings
from web_admin.http.polling import polled
from web_admin.http.replies import body, go, html, json_reply, page, said, with_cookie
from web_admin.http.visitors import BOARD_COOKIE
from web_admin.panels.class_panel import ClassPanel, ClassPanels
from web_admin.routes.room_page import room_page

routes = Blueprint("board", __name__)
_PAIRING_COOKIE = "cybertable_pairing"


class _Approval(Frozen, frozen=True):
    number: str


@routes.get("/board")
@allow(Access.ANYONE)
def main_board(catalogue: Catalogue, rooms: Rooms, class_panels: ClassPanels) -> Response:
    if code := "".join(filter(str.isalnum, request.args.get("code", ""))).upper():
        if code in rooms.world.rooms or code in rooms.world.lessons:
            return redirect(f"/board/{code}")
        reason = text("No room has that code. Look at the code again.")
        return page("pages/board_unpaired.html", 404, reason=reason)
    if not _is_trusted():
        return page("pages/board_unpaired.html", reason=None)
    views = rooms.at_station(MAIN_STATION)
    if rooms.world.lesson_at(MAIN_STATION):
        return _class_board(class_panels.current(), "/board/class/live")
    if views:
        return room_page(views, _caller(), "board", station=MAIN_STATION)
    return page("pages/board_idle.html", fragment=_waiting(catalogue), paired=visitor().board)


@routes.get("/board/<code>")
@allow(Access.ANYONE)
def room_board(code: str, rooms: Rooms, class_panels: ClassPanels) -> Response:
    if panel := class_panels.current(code.upper()):
        return _class_board(panel, f"/board/class/{panel.lesson.code}/live")
    return room_page(rooms.views(code), _caller(), "board")


@routes.get("/board/class/live")
@routes.get("/board/class/<code>/live")
@allow(Access.ANYONE)
def live_class(class_panels: ClassPanels, code: str | None = None) -> Response:
    """With no code, the board follows the main table."""
    panel = class_panels.current(code) if code or _is_trusted() else None
    if panel and (code or MAIN_STATION in panel.lesson.record.stations):
        return polled(panel.front_mark, panel.front)
    return go("/board")


@routes.get("/board/idle/live")
@allow(Access.ANYONE)
def idle_board(catalogue: Catalogue, rooms: Rooms) -> Response:
    in_use = rooms.at_station(MAIN_STATION) or rooms.world.lesson_at(MAIN_STATION)
    if in_use or not _is_trusted():
        return go("/board")
    return polled(None, lambda: _waiting(catalogue))


@routes.post("/board/pairing/ask")
@allow(Access.ANYONE)
def ask_to_pair(staff: Staff, limits: Limits, pairings: Pairings) -> Response:
    """The board asks again and again, until the teacher has typed its number."""
    secret = request.cookies.get(_PAIRING_COOKIE, "")
    if pairings.collect(secret):
        return _paired(staff, json_reply({"paired": True}))
    if not pairings.is_waiting(secret):
        limits.joins_by_address.spend(request.remote_addr)
    secret, number = pairings.ask(secret)
    return with_cookie(json_reply({"number": number}), _PAIRING_COOKIE, secret)


@routes.post("/board/pairing/approve")
@allow(Access.TEACHER)
def approve(pairings: Pairings) -> Response:
    pairings.approve(body(_Approval).number)
    return said(text("Paired. That board now follows the table, and takes touch."))


@routes.post("/board/pairing/here")
@allow(Access.TEACHER)
def pair_this_browser(staff: Staff) -> Response:
    return _paired(staff, go("/board"))


@routes.post("/board/pairing/end")
@allow(Access.TEACHER)
def unpair(staff: Staff) -> Response:
    staff.unpair_boards()
    return said(text("Every board is unpaired."))


def _is_trusted() -> bool:
    return visitor().board or visitor().is_staff


def _class_board(panel: ClassPanel | None, stream: str) -> Response:
    return page("lesson/board_page.html", stream=stream, fragment=panel.front() if panel else "")


def _paired(staff: Staff, response: Response) -> Response:
    return with_cookie(response, BOARD_COOKIE, staff.browser_token("board"))


def _caller() -> Caller:
    return THE_TABLE if visitor().board else THE_PUBLIC


def _waiting(catalogue: Catalogue) -> str:
    return html("frames/board_idle.html", abouts=[game.about for game in catalogue.values()])
