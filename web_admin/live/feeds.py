"""What a stream carries: the view as JSON for programs, or as drawn regions for our pages."""

import asyncio
from collections.abc import Callable, Hashable
from typing import NamedTuple, cast

from msgspec.structs import replace

from controller.contract.views import Me
from controller.rooms.callers import Caller
from controller.rooms.own_settings import OwnSettings
from controller.rooms.views import RoomViews
from web_admin.live.patches import Patches
from web_admin.rendering.pages import Pages
from web_admin.rendering.regions import Regions
from web_admin.rendering.renderer import PageContext, Surface

# A drawn page holds the time left, so it is shared only among streams that ask together.
_SHARED_SECONDS = 0.2


class JsonFeed:
    """Every `data:` line must be a view, so all else is said in comments."""

    ping = b": ping\n\n"
    gone = b": closed\n\n"
    replaced = b": replaced\n\n"

    def fits(self, views: RoomViews) -> bool:
        return True

    def mark(self, views: RoomViews, caller: Caller) -> object:
        return views.mark(caller)

    def message(self, views: RoomViews, caller: Caller) -> bytes:
        return b"data: %b\n\n" % views.json(caller)


class Drawings:
    """Draws pages on the event loop. A page costs less than handing it to a thread would."""

    def __init__(self, pages: Pages, own_of: Callable[[Caller], OwnSettings]) -> None:
        self._pages = pages
        self._own_of = own_of
        self._recent: dict[Hashable, Regions] = {}

    def context_for(self, caller: Caller) -> PageContext:
        own = self._own_of(caller) if caller.kind == "person" else None
        return self._pages.read_with(own).context

    def regions(self, views: RoomViews, caller: Caller, surface: Surface) -> tuple[Regions, str]:
        """The page, which may have another spectator's stamp, and the caller's own stamp."""
        view, around = views.view(caller), self.context_for(caller)
        stamp, key = view.stamp, cast("Hashable", (views, surface, around, caller))
        if view.game is not None and view.me and view.me.seat is None:
            # In a match, spectators with the same choices differ in their stamp alone.
            view = replace(view, me=Me(None, ""))
            key = (views, surface, around, view.choices, view.prompt)
        if (drawn := self._recent.get(key)) is None:
            if not self._recent:
                asyncio.get_running_loop().call_later(_SHARED_SECONDS, self._recent.clear)
            drawn = self._recent[key] = self._pages.renderer.regions(view, surface, around)
        return drawn, stamp


class StreamedPage(NamedTuple):
    """A page has one game's styles and script loaded, and may be following a station."""

    surface: Surface
    game: str
    station: str | None


class HtmlFeed:
    ping = b"event: ping\ndata:\n\n"
    gone = b"event: reload\ndata:\n\n"
    replaced = b"event: replaced\ndata:\n\n"

    def __init__(self, drawings: Drawings, page: StreamedPage) -> None:
        self._drawings = drawings
        self._page = page
        self._patches = Patches()

    def fits(self, views: RoomViews) -> bool:
        room, page = views.room, self._page
        return room.game.id == page.game and page.station in (None, *room.roster.stations)

    def mark(self, views: RoomViews, caller: Caller) -> object:
        return (views.seen(caller), self._drawings.context_for(caller))

    def message(self, views: RoomViews, caller: Caller) -> bytes:
        return self._patches.message(*self._drawings.regions(views, caller, self._page.surface))


Feed = JsonFeed | HtmlFeed
