"""What a stream carries: the view as JSON for programs, or as drawn regions for our pages."""

import asyncio
from collections.abc import Callable, Hashable
from typing import NamedTuple, cast

from msgspec.structs import replace

from controller.contract.views import Me
from controller.rooms.callers import Caller
from controller.rooms.own_settings import OwnSettings
from controller.rooms.views import RoomViews
from web_admin.live.patches import NO_STAMP, Patch, Patches
from web_admin.rendering.pages import Pages
from web_admin.rendering.regions import DrawnPage, Regions
from web_admin.rendering.renderer import PageContext, Surface

# A drawn page holds the time left, so it is shared only among streams that ask together.
_SHARED_SECONDS = 0.2
_ANY_SPECTATOR = Me(None, "")


class JsonFeed:
    """Every `data:` line must be a view, so all else is said in comments."""

    ping = b": ping\n\n"
    gone = b": closed\n\n"
    replaced = b": replaced\n\n"

    def __init__(self) -> None:
        self._sent: object = None

    def fits(self, views: RoomViews) -> bool:
        return True

    def message(self, views: RoomViews, caller: Caller) -> bytes | None:
        """None if the caller has nothing new to be told."""
        if (mark := views.mark(caller)) == self._sent:
            return None
        self._sent = mark
        return b"data: %b\n\n" % views.json(caller)


class Drawings:
    """Draws pages on the event loop. A page costs less than handing it to a thread would."""

    def __init__(self, pages: Pages, own_of: Callable[[Caller], OwnSettings]) -> None:
        self._pages = pages
        self._own_of = own_of
        self._recent: dict[Hashable, DrawnPage] = {}
        self._last_patch = Patch({}, {})

    def context_for(self, caller: Caller) -> PageContext:
        own = self._own_of(caller) if caller.kind == "person" else None
        return self._pages.context_with(own)

    def page(
        self,
        before: DrawnPage | None,
        views: RoomViews,
        caller: Caller,
        surface: Surface,
        around: PageContext,
    ) -> tuple[DrawnPage, str]:
        """The page, with `NO_STAMP` in it, and the caller's own stamp."""
        view = views.view(caller)
        me, stamp, key = view.me, view.stamp, cast("Hashable", (views, surface, around, caller))
        if view.game is not None and me and me.seat is None:
            # In a match, spectators with the same choices differ in their stamp alone.
            me, key = _ANY_SPECTATOR, (views, surface, around, view.choices, view.prompt)
        if (drawn := self._recent.get(key)) is None:
            if not self._recent:
                asyncio.get_running_loop().call_later(_SHARED_SECONDS, self._recent.clear)
            view = replace(view, me=me, stamp=NO_STAMP)
            drawn = self._recent[key] = self._pages.renderer.regions(view, surface, around, before)
        return drawn, stamp

    def patch(self, before: Regions, after: Regions) -> Patch:
        """Spectators go from one page to the next together, so they share the work."""
        if self._last_patch.before is not before or self._last_patch.after is not after:
            self._last_patch = Patch(before, after)
        return self._last_patch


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
        self._sent: object = None
        self._drawn: DrawnPage | None = None
        self._patches = Patches(drawings.patch)

    def fits(self, views: RoomViews) -> bool:
        room, page = views.room, self._page
        return room.game.id == page.game and page.station in (None, *room.roster.stations)

    def prepare(self, views: RoomViews, caller: Caller) -> None:
        """Draws the page that `message` is about to need."""
        around = self._drawings.context_for(caller)
        if self.fits(views) and (views.seen(caller), around) != self._sent:
            self._drawings.page(self._drawn, views, caller, self._page.surface, around)

    def message(self, views: RoomViews, caller: Caller) -> bytes | None:
        """None if the caller has nothing new to be shown."""
        around = self._drawings.context_for(caller)
        if (mark := (views.seen(caller), around)) == self._sent:
            return None
        page, stamp = self._drawings.page(self._drawn, views, caller, self._page.surface, around)
        self._sent, self._drawn = mark, page
        return self._patches.message(page, stamp)


Feed = JsonFeed | HtmlFeed
