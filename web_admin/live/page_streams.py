"""Event streams for pages that show no live room, such as a pupil's lesson or the teacher's page.

Any route that answers with `polled` can be followed, by asking it for `text/event-stream`. The
stream asks that route whenever something may have changed, so the route decides who sees what.
An admin page is its own route: the stream `/admin/tags/live` asks `/admin/tags`.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial

import msgspec

from controller.lessons.presence import Presence
from controller.problems import Problem
from controller.rooms.callers import Caller
from controller.rooms.service import Rooms
from web_admin.http.visitors import Visitors
from web_admin.live import asgi
from web_admin.live.asgi import App, Message, Receive, Scope, Send
from web_admin.live.audience import Audience, Listener
from web_admin.live.bodies import with_body
from web_admin.live.compression import compressing
from web_admin.live.feeds import HtmlFeed
from web_admin.live.patches import Patches
from web_admin.live.streams import PING_SECONDS, STREAM_HEADERS, first_to_end, until_disconnect
from web_admin.live.table_feed import Say, TableFeed
from web_admin.live.triggers import Triggers
from web_admin.panels.pupil_panel import PUPIL_STREAM, place_of, pupil_regions
from web_admin.rendering.pages import Pages
from web_admin.rendering.regions import PAGE, Regions

_ANYTHING, _REQUESTS = "*", "requests"
_PRACTICE, _TABLET, _TABLE = "/practice/live", "/tablet/live", "/table/live"
_ADMIN = "/admin"
# A phone that goes offline, a group that gets stuck and a device that fails wake nobody.
_LOOK_SECONDS = 1.0
_ADMIN_LOOK_SECONDS = 0.5
# Nor does a room that is erased long after it was put away.
_ASK_ANYWAY_SECONDS = 60
_SHORT_PAUSE_SECONDS = 0.025
_ROUTE_PAUSE_SECONDS = 0.25

_Look = Callable[[], Awaitable[Regions | None]]
"""Gives the page, or no regions if it proved the same, or None if nothing was worth a look."""


class _Ended(Exception):
    """With no last words the route has failed: the page says that it is offline and tries again."""

    def __init__(self, last_words: bytes = b"") -> None:
        self.last_words = last_words


def is_page_stream(scope: Scope) -> bool:
    wanted = scope["method"] == "GET" and asgi.header(scope, b"accept") == "text/event-stream"
    return wanted and (scope["path"] == PUPIL_STREAM or scope["path"].endswith("/live"))


class PageStreams:
    def __init__(
        self,
        rooms: Rooms,
        visitors: Visitors,
        presence: Presence,
        pages: Pages,
        routes: App,
        triggers: Triggers,
        table: TableFeed,
    ) -> None:
        self._rooms = rooms
        self._visitors = visitors
        self._presence = presence
        self._pages = pages
        self._routes = routes
        self._triggers = triggers
        self._table = table
        self._last_change = object()
        self._audience = Audience()
        rooms.subscribe(lambda _: self._wake({_ANYTHING}))

    def look_again(self) -> None:
        """Is called after each request that may have changed something."""
        self._wake({_ANYTHING, _REQUESTS})

    def _wake(self, listening_for: set[str]) -> None:
        """Is safe on any thread."""
        self._last_change = object()
        self._audience.wake_soon(listening_for)

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        is_pupil = path in (PUPIL_STREAM, _PRACTICE)
        who = asgi.visitor_of(self._visitors, scope)
        caller = who.caller("", "person" if is_pupil else None)
        wakes, pause, rest = _ANYTHING, _ROUTE_PAUSE_SECONDS, _LOOK_SECONDS
        if is_pupil:
            pause = _SHORT_PAUSE_SECONDS
        elif path.startswith(f"{_ADMIN}/"):
            # These are costly to draw, so a class's moves wait for the next look.
            wakes, pause, rest = _REQUESTS, _SHORT_PAUSE_SECONDS, _ADMIN_LOOK_SECONDS
            scope = {**scope, "path": path.removesuffix("/live")}
        if path == PUPIL_STREAM:
            look = self._pupil(caller, asgi.query_of(scope).get("scams"))
        else:
            look = self._route(scope, caller)
        send = compressing(scope, send)
        say = partial(asgi.send_body, send, more=True)
        online = self._presence.online(caller.key) if is_pupil and who.person else nullcontext()
        with self._audience.listening(wakes, caller) as listener, online:
            await asgi.send_start(send, 200, STREAM_HEADERS)
            changes = asyncio.create_task(_send_changes(listener, look, pause, rest, say))
            tasks = [changes, asyncio.create_task(until_disconnect(receive))]
            if path == _TABLE and who.is_staff:
                picture = partial(self._picture, scope)
                tasks += map(asyncio.create_task, self._table.jobs(caller, say, picture))
            done = await first_to_end(tasks, listener.replaced)
            await asgi.send_body(send, changes.result() if changes in done else HtmlFeed.replaced)

    def _pupil(self, caller: Caller, scams: str | None) -> _Look:
        """`scams` is the moment at which they opened the "scam or safe?" cards."""
        drawn: object = None

        async def look() -> Regions | None:
            nonlocal drawn
            place = place_of(self._rooms, caller)
            if place is None or (place.moment != scams if scams else place.group):
                raise _Ended(HtmlFeed.gone)
            pages = self._pages.read_with(self._rooms.own_of(caller))
            before, drawn = drawn, (place.mark, pages.context.output)
            if drawn == before:
                return None
            return pupil_regions(self._rooms, pages, place, scams=bool(scams))

        return look

    def _trigger(self, scope: Scope, caller: Caller) -> object:
        """A value that changes whenever the route's answer may have."""
        triggers, path = self._triggers, scope["path"]
        if path == _PRACTICE:
            return (triggers.practice(caller), self._rooms.own_of(caller))
        if path == _TABLET:
            return (triggers.tablet(scope), self._rooms.own_of(caller))
        with suppress(Problem):
            who = asgi.visitor_of(self._visitors, scope)
            if path.startswith(_ADMIN):
                return (self._last_change, who, triggers.admin.of_page(path))
            return (self._last_change, who, triggers.unannounced())
        return None

    def _route(self, scope: Scope, caller: Caller) -> _Look:
        version, began = "", time.monotonic()
        asked_at: object = None

        async def look() -> Regions | None:
            nonlocal version, asked_at
            minute = (time.monotonic() - began) // _ASK_ANYWAY_SECONDS
            if (now := (self._trigger(scope, caller), self._pages.context, minute)) == asked_at:
                return None
            asked = {**scope, "query_string": f"version={version}".encode()}
            asked_at, reply = now, await self._answer(asked)
            if "version" not in reply:
                raise _Ended(b"event: reload\ndata:%b\n\n" % reply.get("go", "").encode())
            version = reply["version"]
            return {PAGE: reply["html"]} if "html" in reply else {}

        return look

    async def _answer(self, scope: Scope) -> dict[str, str]:
        """The route's reply, which is empty if it refuses or is not one to follow."""
        status, body = await self._get(scope)
        if status >= 500:
            raise _Ended
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            return msgspec.json.decode(body, type=dict[str, str]) if status == 200 else {}
        return {}

    async def _picture(self, scope: Scope) -> bytes:
        """The host screen, or nothing while it does not answer."""
        status, body = await self._get({**scope, "path": "/api/screen.png"})
        return body if status == 200 else b""

    async def _get(self, scope: Scope) -> tuple[int, bytes]:
        parts: list[Message] = []

        async def keep(message: Message) -> None:
            parts.append(message)

        headers = [pair for pair in scope["headers"] if not pair[0].startswith(b"accept")]
        await self._routes(*with_body({**scope, "headers": headers}, b""), keep)
        return parts[0]["status"], b"".join(part.get("body", b"") for part in parts)


async def _send_changes(
    listener: Listener, look: _Look, pause: float, rest: float, say: Say
) -> bytes:
    """Returns the stream's last words. Unless it is woken, it looks after each `rest`."""
    patches, loop = Patches(), asyncio.get_running_loop()
    spoke_at = loop.time()
    while True:
        try:
            regions = await look()
        except _Ended as end:
            return end.last_words
        if regions or loop.time() - spoke_at > PING_SECONDS - rest:
            await say(patches.message(regions) if regions else HtmlFeed.ping)
            spoke_at = loop.time()
        if regions is not None:
            await asyncio.sleep(pause)
        alarm = loop.call_later(rest, listener.woken.set)
        await listener.woken.wait()
        alarm.cancel()
        listener.woken.clear()
