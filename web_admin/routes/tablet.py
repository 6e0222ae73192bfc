"""Pages for a tablet that several pupils share: the list of names, and the PIN form."""

from flask import Blueprint, redirect, request
from werkzeug import Response

from controller.contract import Frozen, text
from controller.lessons.tablets import Sharer, Tablets
from controller.problems import NotFound
from controller.rooms.callers import THE_PUBLIC
from controller.rooms.lesson import Lesson
from controller.rooms.names import LONGEST_NAME
from controller.rooms.service import Rooms
from controller.rooms.views import RoomViews
from controller.tokens import new_token
from web_admin.http.access import Access, allow, visitor
from web_admin.http.limits import Limits
from web_admin.http.polling import polled
from web_admin.http.replies import body, go, html, json_reply, page, with_cookie
from web_admin.http.shared_tablet import TABLET_COOKIE, sharers, tablet_token
from web_admin.http.visitors import PERSON_COOKIE
from web_admin.rendering.viewing import viewing

routes = Blueprint("tablet", __name__, url_prefix="/tablet")
_Party = tuple[RoomViews | Lesson, list[Sharer]]


class _Newcomer(Frozen, frozen=True):
    code: str
    pin: str
    name: str = ""
    language: str = ""


class _Attempt(Frozen, frozen=True):
    code: str
    number: int
    pin: str


@routes.get("")
@allow(Access.ANYONE)
def cover(rooms: Rooms, tablets: Tablets) -> Response:
    """Shows the list of names, and locks whichever seat was open on this tablet."""
    parties = _parties(rooms, tablets)
    if parties and visitor().person:
        tablets.hand_on(tablet_token())
    if "code" in request.args:
        code = request.args["code"].upper()
        if code not in rooms.world.lessons:
            rooms.views(code)
    elif parties:
        code = parties[0][1][0].code
    else:
        return redirect("/join")
    response = page(
        "tablet/page.html",
        code=code,
        adding="code" in request.args,
        longest=LONGEST_NAME,
        made_up_names=rooms.world.makes_up_names(code),
        fragment=_drawn(parties),
    )
    if not parties:
        response.delete_cookie(TABLET_COOKIE)
    return response


@routes.get("/live")
@allow(Access.ANYONE)
def live(rooms: Rooms, tablets: Tablets) -> Response:
    parties = _parties(rooms, tablets)
    if tablet_token() and not parties:
        return go("/play")
    marks = [
        (
            (place.step, place.game.id) if isinstance(place, Lesson) else place.mark(THE_PUBLIC),
            party,
        )
        for place, party in parties
    ]
    return polled(marks, lambda: _drawn(parties))


@routes.post("/pupils")
@allow(Access.ANYONE)
def add_pupil(tablets: Tablets, limits: Limits) -> Response:
    limits.joins_by_address.spend(request.remote_addr)
    wanted = body(_Newcomer)
    tablet = tablet_token() if sharers(tablets) else new_token()
    tablets.add(tablet, wanted.code, wanted.name.strip() or None, wanted.pin, wanted.language)
    return with_cookie(json_reply({}), TABLET_COOKIE, tablet)


@routes.post("/open")
@allow(Access.ANYONE)
def open_seat(tablets: Tablets, limits: Limits) -> Response:
    tried = body(_Attempt)
    pupil = (tried.code, tried.number)
    # Checked first, so that made-up pupils cannot push a real one's wrong guesses out of the limit.
    if pupil not in [(sharer.code, sharer.number) for sharer in sharers(tablets)]:
        raise NotFound(text("That pupil is not on this tablet."))
    limits.pins_by_pupil.spend(pupil)
    token = tablets.unlock(tablet_token(), *pupil, tried.pin)
    limits.pins_by_pupil.refund(pupil)
    return with_cookie(go("/play"), PERSON_COOKIE, token)


def _parties(rooms: Rooms, tablets: Tablets) -> list[_Party]:
    by_room: dict[str, list[Sharer]] = {}
    for sharer in sharers(tablets):
        by_room.setdefault(sharer.place, []).append(sharer)
    by_code: dict[str, RoomViews | Lesson] = {**rooms.world.rooms, **rooms.world.lessons}
    return [(by_code[code], party) for code, party in by_room.items() if code in by_code]


def _drawn(parties: list[_Party]) -> str:
    return "".join(_drawn_party(*party) for party in parties) or html("tablet/empty.html")


def _drawn_party(views: RoomViews | Lesson, party: list[Sharer]) -> str:
    if isinstance(views, Lesson):
        about, code, step = views.game.about, views.code, views.step
        return html("class/tablet_cover.html", about=about, code=code, step=step, party=party)
    view = views.view(THE_PUBLIC)
    with viewing(view):
        return html("tablet/cover.html", view=view, about=views.room.game.about, party=party)
