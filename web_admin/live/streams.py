"""`GET /api/rooms/CODE/events`. Anyone may call it, and gets the view that is theirs."""

import asyncio
import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

from controller.lessons.presence import Presence
from controller.problems import Problem
from controller.rooms.service import Rooms
from controller.rooms.views import RoomViews
from web_admin.http.visitors import Visitors
from web_admin.live.asgi import Receive, Scope, Send, query_of, send_body, send_start, visitor_of
from web_admin.live.audience import Audience, Listener
from web_admin.live.compression import compressing
from web_admin.live.feeds import Drawings, Feed, HtmlFeed, JsonFeed, StreamedPage
from web_admin.rendering.pages import Pages
from web_admin.rendering.renderer import Surface

PING_SECONDS = 5.0
_MERGE_SECONDS = 0.025
_GOODBYE_SECONDS = 1.0
_PATH = re.compile(r"/api/rooms/([^/]+)/events")
STREAM_HEADERS = {"Content-Type": "text/event-stream; charset=utf-8", "X-Accel-Buffering": "no"}


def streamed_room(scope: Scope) -> str | None:
    found = _PATH.fullmatch(scope["path"]) if scope["method"] == "GET" else None
    return found[1].upper() if found else None


class Streams:
    def __init__(self, rooms: Rooms, visitors: Visitors, presence: Presence, pages: Pages) -> None:
        self._rooms = rooms
        self._visitors = visitors
        self._presence = presence
        self._drawings = Drawings(pages, rooms.own_of)
        self._audience = Audience()
        self._pages: WeakKeyDictionary[Listener, HtmlFeed] = WeakKeyDictionary()
        rooms.subscribe(self._audience.wake_soon)
        rooms.before_commit(self._draw_ahead)

    async def serve(self, code: str, scope: Scope, receive: Receive, send: Send) -> None:
        query = query_of(scope)
        feed, acting_as = self._feed(query), query.get("as")
        caller = visitor_of(self._visitors, scope).caller(code, acting_as)
        if isinstance(feed, JsonFeed):
            self._rooms.views(code)
        else:
            send = compressing(scope, send)
        # A page that has lost its seat or its pairing must reload, not turn into a spectator's.
        demoted = acting_as not in (None, "public") and caller.kind == "public"
        seated = acting_as == "person" or self._rooms.world.people.get(caller.key) == code

        def current() -> RoomViews | None:
            world = self._rooms.world
            views = world.rooms.get(code)
            left = demoted or (seated and world.people.get(caller.key) != code)
            return views if views and not left and feed.fits(views) else None

        def still_entitled() -> bool:
            with suppress(Problem):
                return caller.kind not in ("host", "table") or (
                    visitor_of(self._visitors, scope).caller(code, caller.kind) == caller
                )
            return False

        with self._audience.listening(code, caller) as listener, self._presence.online(caller.key):
            if isinstance(feed, HtmlFeed):
                self._pages[listener] = feed
            await send_start(send, 200, STREAM_HEADERS)
            stream = _Stream(listener, feed, send, current, still_entitled)
            await stream.run(receive)

    def _draw_ahead(self, views: RoomViews) -> None:
        """Uses the wait for the disk. A stream that is behind already may never want this page."""

        def draw(listener: Listener) -> None:
            feed = self._pages.get(listener)
            if feed and self._rooms.is_coming(views) and not listener.woken.is_set():
                feed.prepare(views, listener.caller)

        if self._pages:
            self._audience.call_soon(views.room.code, draw)

    def _feed(self, query: dict[str, str]) -> Feed:
        if "html" not in query:
            return JsonFeed()
        surface: Surface = "board" if query["html"] == "board" else "phone"
        page = StreamedPage(surface, query.get("game", ""), query.get("station"))
        return HtmlFeed(self._drawings, page)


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
        jobs = (self._send_changes(), self._send_pings(), until_disconnect(receive))
        replaced = self._listener.replaced
        await first_to_end([asyncio.create_task(job) for job in jobs], replaced)
        with suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                feed = self._feed
                await send_body(self._send, feed.replaced if replaced.done() else feed.gone)

    async def _send_changes(self) -> None:
        woken, pause, quiet_until = self._listener.woken, 0.0, 0.0
        while views := self._current():
            if await self._send_news(views):
                # The pause is this stream's own: a shared one would betray others' secret moves.
                pause, quiet_until = _MERGE_SECONDS, time.monotonic() + pause
            await woken.wait()
            if (early := quiet_until - time.monotonic()) > 0:
                await asyncio.sleep(early)
            woken.clear()

    async def _send_news(self, views: RoomViews) -> bool:
        if message := self._feed.message(views, self._listener.caller):
            await send_body(self._send, message, more=True)
        return message is not None

    async def _send_pings(self) -> None:
        while True:
            await asyncio.sleep(PING_SECONDS)
            if not self._still_entitled():
                return
            await send_body(self._send, self._feed.ping, more=True)


async def first_to_end(
    tasks: list[asyncio.Task[Any]], replaced: asyncio.Future[None]
) -> set[asyncio.Future[Any]]:
    """Gives what has ended, or raises its error. The other tasks are cancelled."""
    try:
        done, _ = await asyncio.wait([*tasks, replaced], return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for finished in done:
        finished.result()
    return done


async def until_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
