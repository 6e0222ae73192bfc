"""The page around a room's live fragment, on a phone or a board."""

from urllib.parse import urlencode

from werkzeug import Response

from controller.rooms.callers import Caller
from controller.rooms.views import RoomViews
from web_admin.http.replies import page, pages
from web_admin.rendering.renderer import Surface


def room_page(views: RoomViews, caller: Caller, surface: Surface, **following: str) -> Response:
    view, renderer = views.view(caller), pages().renderer
    renderer.prepare(view.room.game, pages().context.output.language)
    api = f"/api/rooms/{view.room.code}"
    stream = {"html": surface, "game": view.room.game, "as": caller.kind, **following}
    return page(
        "pages/board.html" if surface == "board" else _phone_template(views, caller),
        room=view.room,
        surface=surface,
        paired=caller.kind == "table",
        files=renderer.game_files(view.room.game),
        fragment=renderer.fragment(view, surface, pages().context),
        moves_url=f"{api}/moves?as={caller.kind}",
        stream_url=f"{api}/events?{urlencode(stream)}",
    )


def _phone_template(views: RoomViews, caller: Caller) -> str:
    person = views.room.roster.person(caller.key)
    return "tablet/seat.html" if person and person.device else "pages/room.html"
