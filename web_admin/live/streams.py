"""`GET /api/rooms/CODE/events`. Anyone may call it, and gets the view that is theirs."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress

from controller.problems import Problem
from controller.rooms.views import RoomViews
from web_admin.rendering.renderer import Surface
from web_admin.serving.asgi import Receive, Scope, Send, query_of, send_body, send_start, visitor_of
from web_admin.serving.audience import Audience, Listener
from web_admin.serving.feeds import Drawings, Feed, HtmlFeed, JsonFeed, PageWish
from web_admin.site import Site

PING_SECONDS = 5.0
_MERGE_SECONDS = 0.025
_GOODBYE_SECONDS = 1.0
_PATH = re.compile(r"/api/rooms/([^/]+)/events")
_HEADERS = {"Content-Type": "text/event-stream; charset=utf-8", "X-Accel-Buffering": "no"}


def streamed_room(scope: Scope) -> str | None:
    found = _PATH.fullmatch(scope["path"]) if scope["method"] == "GET" else None
    return found[1].upper() if found else None


class Streams:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._drawings = Drawings(site)
        self._audience = Audience()
        site.hub.rooms.subscribe(self._audience.stir_soon)

    async def serve(self, code: str, scope: Scope, receive: Receive, send: Send) -> None:
        hub, query = self._site.hub, query_of(scope)
        feed, acting_as = self._feed(query), query.get("as")
        caller = visitor_of(hub, scope).caller(code, acting_as)
        if isinstance(feed, JsonFeed):
            hub.rooms.views(code)
        # A page that has lost its seat or its pairing must reload, not turn into a spectator's.
        demoted = acting_as not in (None, "public") and caller.kind == "public"
        seated = acting_as == "person" or hub.rooms.world.people.get(caller.key) == code

        def current() -> RoomViews | None:
            world = hub.rooms.world
            views = world.rooms.get(code)
            left = demoted or (seated and world.people.get(caller.key) != code)
            return views if views and not left and feed.fits(views) else None

        def still_entitled() -> bool:
            with suppress(Problem):
                return caller.kind not in ("host", "table") or (
                    visitor_of(hub, scope).caller(code, caller.kind) == caller
                )
            return False

        with self._audience.listening(code, caller) as listener, hub.presence.online(caller.key):
            await send_start(send, 200, _HEADERS)
            stream = _Stream(listener, feed, send, current, still_entitled)
            await stream.run(receive)

    def _feed(self, query: dict[str, str]) -> Feed:
        if "html" not in query:
            return JsonFeed()
        surface: Surface = "board" if query["html"] == "board" else "phone"
        wish = PageWish(surface, query.get("game", ""), query.get("station"))
        return HtmlFeed(self._site, self._drawings, wish)


class _Stream:
    """Nothing is queued: after each send it looks again, so a slow reader gets the latest only."""

    def __init__(
        self,
        listener: Listener,
        feed: Feed,
        send: Send,
        current: Callable[[], RoomViews | None],
        still_entitled: Callable[[], bool],
    ) -> None:
        self._listener = listener
        self._feed = feed
        self._send = send
        self._current = current
        self._still_entitled = still_entitled

    async def run(self, receive: Receive) -> None:
        jobs = (self._send_changes(), self._send_pings(), _until_disconnect(receive))
        tasks = [asyncio.create_task(job) for job in jobs]
        replaced = self._listener.replaced
        try:
            done, _ = await asyncio.wait([*tasks, replaced], return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        for finished in done:
            finished.result()
        with suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                feed = self._feed
                await send_body(self._send, feed.replaced if replaced.done() else feed.gone)

    async def _send_changes(self) -> None:
        caller, stirred, sent = self._listener.caller, self._listener.stirred, None
        while views := self._current():
            mark = self._feed.mark(views, caller)
            if mark != sent:
                await send_body(self._send, await self._feed.message(views, caller), more=True)
                # The pause is this stream's own: a shared one would betray others' secret moves.
                if sent is not None:
                    await asyncio.sleep(_MERGE_SECONDS)
                sent = mark
            await stirred.wait()
            stirred.clear()

    async def _send_pings(self) -> None:
        while True:
            await asyncio.sleep(PING_SECONDS)
            if not self._still_entitled():
                return
            await send_body(self._send, self._feed.ping, more=True)


async def _until_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
