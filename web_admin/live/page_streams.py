"""Event streams for pages that show no live room, such as a pupil's lesson or the teacher's page.

Any route that answers with `polled` can be followed, by asking it for `text/event-stream`. The
stream asks that route whenever something may have changed, so the route decides who sees what.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress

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
from web_admin.live.streams import PING_SECONDS, STREAM_HEADERS, until_disconnect
from web_admin.live.triggers import Triggers
from web_admin.panels.pupil_panel import PUPIL_STREAM, place_of, pupil_regions
from web_admin.rendering.pages import Pages
from web_admin.rendering.regions import PAGE, Regions

_ANYTHING = "*"
_PRACTICE, _TABLET = "/practice/live", "/tablet/live"
# A phone that goes offline, a group that gets stuck and a device that fails wake nobody.
_LOOK_SECONDS = 1.0
# Nor does a room that is erased long after it was put away.
_ASK_ANYWAY_SECONDS = 60
_PUPIL_PAUSE_SECONDS = 0.025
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
    ) -> None:
        self._rooms = rooms
        self._visitors = visitors
        self._presence = presence
        self._pages = pages
        self._routes = routes
        self._triggers = triggers
        self._last_change = object()
        self._audience = Audience()
        rooms.subscribe(lambda _: self.look_again())

    def look_again(self) -> None:
        """Is safe on any thread."""
        self._last_change = object()
        self._audience.wake_soon({_ANYTHING})

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_pupil = scope["path"] in (PUPIL_STREAM, _PRACTICE)
        who = asgi.visitor_of(self._visitors, scope)
        caller = who.caller("", "person" if is_pupil else None)
        if scope["path"] == PUPIL_STREAM:
            look = self._pupil(caller, asgi.query_of(scope).get("scams"))
        else:
            look = self._route(scope, caller)
        pause = _PUPIL_PAUSE_SECONDS if is_pupil else _ROUTE_PAUSE_SECONDS
        send = compressing(scope, send)
        online = self._presence.online(caller.key) if is_pupil and who.person else nullcontext()
        with self._audience.listening(_ANYTHING, caller) as listener, online:
            await asgi.send_start(send, 200, STREAM_HEADERS)
            changes = asyncio.create_task(_send_changes(listener, look, pause, send))
            leaving = asyncio.create_task(until_disconnect(receive))
            try:
                ends = (changes, leaving, listener.replaced)
                await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
                last = changes.result() if changes.done() else HtmlFeed.replaced
            finally:
                changes.cancel()
                leaving.cancel()
            await asgi.send_body(send, last)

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
            return (self._last_change, who, triggers.unannounced())
        return None

    def _route(self, scope: Scope, caller: Caller) -> _Look:
        version, began = "", time.monotonic()
        asked_at: object = None
        headers = [pair for pair in scope["headers"] if not pair[0].startswith(b"accept")]

        async def look() -> Regions | None:
            nonlocal version, asked_at
            minute = (time.monotonic() - began) // _ASK_ANYWAY_SECONDS
            if (now := (self._trigger(scope, caller), self._pages.context, minute)) == asked_at:
                return None
            asked = {**scope, "headers": headers, "query_string": f"version={version}".encode()}
            asked_at, reply = now, await self._answer(asked)
            if "version" not in reply:
                raise _Ended(b"event: reload\ndata:%b\n\n" % reply.get("go", "").encode())
            version = reply["version"]
            return {PAGE: reply["html"]} if "html" in reply else {}

        return look

    async def _answer(self, scope: Scope) -> dict[str, str]:
        """The route's reply, which is empty if it refuses."""
        parts: list[Message] = []

        async def keep(message: Message) -> None:
            parts.append(message)

        await self._routes(*with_body(scope, b""), keep)
        if (status := parts[0]["status"]) >= 500:
            raise _Ended
        body = b"".join(part.get("body", b"") for part in parts)
        return msgspec.json.decode(body, type=dict[str, str]) if status == 200 else {}


async def _send_changes(listener: Listener, look: _Look, pause: float, send: Send) -> bytes:
    """Returns the stream's last words."""
    patches, loop = Patches(), asyncio.get_running_loop()
    spoke_at = loop.time()
    while True:
        try:
            regions = await look()
        except _Ended as end:
            return end.last_words
        if regions or loop.time() - spoke_at > PING_SECONDS - _LOOK_SECONDS:
            message = patches.message(regions) if regions else HtmlFeed.ping
            await asgi.send_body(send, message, more=True)
            spoke_at = loop.time()
        if regions is not None:
            await asyncio.sleep(pause)
        alarm = loop.call_later(_LOOK_SECONDS, listener.woken.set)
        await listener.woken.wait()
        alarm.cancel()
        listener.woken.clear()
