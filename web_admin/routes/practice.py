"""A pupil's practice: the game's real page, with a scripted match behind it."""

from typing import Any

from flask import Blueprint, redirect
from werkzeug import Response

from controller.contract import Frozen
from controller.practice.sessions import NEXT, Practices, Session
from controller.rooms.callers import THE_PUBLIC, Caller
from web_admin.http.access import Access, allow, visitor
from web_admin.http.polling import polled
from web_admin.http.replies import body, go, json_reply, page, pages

routes = Blueprint("practice", __name__, url_prefix="/practice")


class _Tap(Frozen, frozen=True):
    id: str
    move: Any
    stamp: str | None = None


@routes.get("")
@allow(Access.ANYONE)
def show(practices: Practices) -> Response:
    session = practices.begin(_caller())
    if session is None:
        return redirect("/play")
    room = practices.view(session).room
    return page(
        "tablet/seat.html" if session.waiting.person.device else "pages/room.html",
        room=room,
        surface="phone",
        files=pages().renderer.game_files(room.game),
        fragment=_drawn(practices, session),
        moves_url="/practice/moves",
        stream_url="/practice/live",
    )


@routes.get("/live")
@allow(Access.ANYONE)
def live(practices: Practices) -> Response:
    session = practices.current(_caller())
    if session is None:
        return go("/play")
    return polled(session.step, lambda: str(_drawn(practices, session)))


@routes.post("/moves")
@allow(Access.PLAYER)
def move(practices: Practices) -> Response:
    tap = body(_Tap)
    session = practices.move(_caller(), tap.move, tap.stamp)
    return json_reply({"stamp": session.stamp if session else ""})


@routes.post("/leave")
@allow(Access.ANYONE)
def leave(practices: Practices) -> Response:
    practices.leave(_caller())
    return redirect("/play", 303)


def _caller() -> Caller:
    return visitor().person or THE_PUBLIC


def _drawn(practices: Practices, session: Session) -> str:
    step = session.steps[session.step]
    pointer = {"move": step.move or NEXT, "taps": step.taps, "look": step.look}
    next_move = None if step.move else NEXT
    view = practices.view(session)
    return pages().renderer.fragment(
        view, "phone", pages().context, pointer=pointer, next_move=next_move
    )
