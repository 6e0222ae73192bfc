"""What a stream carries: the view as JSON for programs, or drawn as HTML for our pages."""

import asyncio
from collections.abc import Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, cast

import msgspec
from msgspec.structs import replace

from controller.contract.views import Me, View
from controller.rooms.callers import Caller
from controller.rooms.views import RoomViews
from web_admin.rendering.renderer import Surface
from web_admin.site import Site

# A fragment holds the time left, so it is shared only among streams that ask together.
_SHARED_SECONDS = 0.2
_ANY_STAMP = "the-stamp-of-whoever-gets-this-page"


class JsonFeed:
    """Every `data:` line must be a view, so all else is said in comments."""

    ping = b": ping\n\n"
    gone = b": closed\n\n"
    replaced = b": replaced\n\n"

    def fits(self, views: RoomViews) -> bool:
        return True

    def mark(self, views: RoomViews, caller: Caller) -> object:
        return views.mark(caller)

    async def message(self, views: RoomViews, caller: Caller) -> bytes:
        return b"data: %b\n\n" % views.json(caller)


class Drawings:
    """Draws each fragment once, on a thread of its own, so that the loop stays free for moves."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="drawing")
        self._recent: dict[Hashable, asyncio.Future[bytes]] = {}

    async def message(self, views: RoomViews, caller: Caller, surface: Surface) -> bytes:
        view, loop = views.view(caller), asyncio.get_running_loop()
        stamp, key = view.stamp, cast("Hashable", (views, surface, caller))
        if view.game is not None and view.me and view.me.seat is None:
            # In a match, spectators with the same choices differ in their stamp alone.
            view = replace(view, me=Me(None, ""), stamp=_ANY_STAMP)
            key = (views, surface, view.choices, view.prompt)
        if key not in self._recent:
            self._recent[key] = loop.run_in_executor(self._thread, self._draw, view, surface)
            loop.call_later(_SHARED_SECONDS, self._recent.pop, key)
        drawn = await asyncio.shield(self._recent[key])
        return drawn.replace(_ANY_STAMP.encode(), stamp.encode(), 1)

    def _draw(self, view: View[Any], surface: Surface) -> bytes:
        fragment = self._site.renderer.fragment(view, surface, self._site.surroundings)
        return b"data: %b\n\n" % msgspec.json.encode(str(fragment))


class PageWish(NamedTuple):
    """A page has one game's styles and script loaded, and may be following a station."""

    surface: Surface
    game: str
    station: str | None


class HtmlFeed:
    ping = b"event: ping\ndata:\n\n"
    gone = b"event: reload\ndata:\n\n"
    replaced = b"event: replaced\ndata:\n\n"

    def __init__(self, site: Site, drawings: Drawings, wish: PageWish) -> None:
        self._site = site
        self._drawings = drawings
        self._wish = wish

    def fits(self, views: RoomViews) -> bool:
        room, wish = views.room, self._wish
        return room.game.id == wish.game and wish.station in (None, *room.roster.stations)

    def mark(self, views: RoomViews, caller: Caller) -> object:
        return (views.mark(caller), self._site.surroundings)

    async def message(self, views: RoomViews, caller: Caller) -> bytes:
        return await self._drawings.message(views, caller, self._wish.surface)


Feed = JsonFeed | HtmlFeed
