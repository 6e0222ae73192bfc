"""The teacher's page, which starts games and shows and controls every room."""

from typing import Any

from flask import Blueprint
from msgspec.structs import asdict
from werkzeug import Response

from controller.catalogue import Catalogue
from controller.content.pieces import ContentLibrary
from controller.contract import Frozen, text
from controller.lessons.launcher import GameLauncher
from controller.lessons.service import Lessons
from controller.rooms.lifecycle import MAIN_STATION, StationChoice
from controller.rooms.service import Rooms
from controller.setup.settings import SettingsStore
from controller.setup.staff import Staff
from controller.station.station import Station
from web_admin.http.access import Access, allow
from web_admin.http.polling import polled
from web_admin.http.replies import body, go, html, json_reply, page, said
from web_admin.panels.host_panel import HostPanel
from web_admin.panels.option_forms import option_form
from web_admin.rendering.lesson_plans import plan_file
from web_admin.routes.game_pages import pages_of

routes = Blueprint("host", __name__, url_prefix="/host")


class _NewGame(Frozen, frozen=True):
    game: str
    options: dict[str, Any] = {}
    whole_class: bool = False


class _OutputChange(Frozen, frozen=True):
    muted: bool | None = None
    calm: bool | None = None
    music: bool | None = None
    read_aloud: bool | None = None
    light_screen: bool | None = None
    volume: float | None = None


@routes.get("")
@allow(Access.TEACHER)
def overview(
    catalogue: Catalogue, library: ContentLibrary, staff: Staff, panel: HostPanel, station: Station
) -> Response:
    decks = library.deck_names
    games = [
        {"id": id, "about": game.about, "fields": option_form(game, decks(id)),
         "ages": game.teaching and game.teaching.ages,
         "plan": plan_file(id) is not None, "pages": pages_of(catalogue, id)}
        for id, game in catalogue.items()
    ]  # fmt: skip
    no_password = not staff.has_password("technician")
    return page(
        "host/page.html",
        games=games,
        fragment=panel.drawn(),
        no_password=no_password,
        bare=station.is_bare,
    )


@routes.get("/live")
@allow(Access.TEACHER)
def live(panel: HostPanel) -> Response:
    return polled(panel.mark(), panel.drawn)


@routes.post("/rooms")
@allow(Access.TEACHER)
def open_room(lessons: Lessons, launcher: GameLauncher) -> Response:
    wanted = body(_NewGame)
    if wanted.whole_class:
        lessons.open(wanted.game, wanted.options, suggested=True)
    else:
        launcher.open(wanted.game, wanted.options)
    return go("/host")


@routes.post("/demo")
@allow(Access.TEACHER)
def open_demo(launcher: GameLauncher) -> Response:
    room = launcher.open_demo(body(_NewGame).game, StationChoice.MAIN_IF_FREE)
    return go("/table" if room.roster.stations and not room.roster.demo_for else "/host")


@routes.post("/rooms/<code>/close")
@allow(Access.TEACHER)
def close_room(code: str, rooms: Rooms) -> Response:
    rooms.close(code)
    return said(text("The room is closed."))


@routes.post("/rooms/<code>/table")
@allow(Access.TEACHER)
def give_table(code: str, rooms: Rooms) -> Response:
    rooms.attach(MAIN_STATION, code)
    return said(text("That room now has the table."))


@routes.post("/rooms/<code>/seats/<int:seat>/offer")
@allow(Access.TEACHER)
def offer_seat(code: str, seat: int, rooms: Rooms) -> Response:
    secret = rooms.offer_seat(code, seat)
    name = rooms.views(code).names.get(seat, "")
    return json_reply({"sheet": html("host/seat_offer.html", secret=secret, name=name)})


@routes.post("/output")
@allow(Access.TEACHER)
def change_output(settings: SettingsStore) -> Response:
    changes = asdict(body(_OutputChange))
    settings.change({name: value for name, value in changes.items() if value is not None})
    return json_reply({})


@routes.post("/end-lesson")
@allow(Access.TEACHER)
def end_lesson(rooms: Rooms) -> Response:
    rooms.close_all()
    return said(text("The lesson is over. Every room is closed."))
