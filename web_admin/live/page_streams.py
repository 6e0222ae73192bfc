"""Event streams for pages that show no room: a pupil's lesson, the teacher's page, a class's board.

Any route that answers with `polled` can be followed, by asking it for `text/event-stream`. The
stream asks that route whenever something may have changed, so the route decides who sees what.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial

import msgspec

from controller.lessons.presence import Presence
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
from web_admin.panels.pupil_panel import PUPIL_STREAM, place_of, pupil_regions
from web_admin.rendering.pages import Pages
from web_admin.rendering.regions import PAGE, Regions

_ANYTHING = "*"
# A phone that goes offline, a group that gets stuck and a device that fails wake nobody.
_LOOK_SECONDS = 1.0
_PUPIL_PAUSE_SECONDS = 0.025
_ROUTE_PAUSE_SECONDS = 0.25

_Look = Callable[[], Awaitable[Regions | None]]
"""Gives the page if it has changed, no regions if it has not, and None if it must be reloaded."""


class _Unanswered(Exception):
    """The route failed. The stream ends, and the page says that it is offline and tries again."""


def is_page_stream(scope: Scope) -> bool:
    wanted = scope["method"] == "GET" and asgi.header(scope, b"accept") == "text/event-stream"
    return wanted and (scope["path"] == PUPIL_STREAM or scope["path"].endswith("/live"))


class PageStreams:
    def __init__(
        self, rooms: Rooms, visitors: Visitors, presence: Presence, pages: Pages, routes: App
    ) -> None:
        self._rooms = rooms
        self._visitors = visitors
        self._presence = presence
        self._pages = pages
        self._routes = routes
        self._audience = Audience()
        rooms.subscribe(lambda _: self.look_again())

    def look_again(self) -> None:
        """Is safe on any thread."""
        self._audience.wake_soon({_ANYTHING})

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_pupil = scope["path"] == PUPIL_STREAM
        who = asgi.visitor_of(self._visitors, scope)
        caller = who.caller("", "person" if is_pupil else None)
        if is_pupil:
            look, pause = (
                self._pupil(caller, asgi.query_of(scope).get("scams")),
                _PUPIL_PAUSE_SECONDS,
            )
        else:
            look, pause = self._route(scope), _ROUTE_PAUSE_SECONDS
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
                return None
            pages = self._pages.read_with(self._rooms.own_of(caller))
            before, drawn = drawn, (place.mark, pages.context.output)
            draw = partial(pupil_regions, self._rooms, pages, place, scams=bool(scams))
            return await asyncio.to_thread(draw) if drawn != before else {}

        return look

    def _route(self, scope: Scope) -> _Look:
        version = ""
        headers = [pair for pair in scope["headers"] if not pair[0].startswith(b"accept")]

        async def look() -> Regions | None:
            nonlocal version
            parts: list[Message] = []

            async def keep(message: Message) -> None:
                parts.append(message)

            asked = {**scope, "headers": headers, "query_string": f"version={version}".encode()}
            await self._routes(*with_body(asked, b""), keep)
            if (status := parts[0]["status"]) >= 500:
                raise _Unanswered
            if status != 200:
                return None
            reply = msgspec.json.decode(b"".join(part.get("body", b"") for part in parts))
            if "version" not in reply:
                return None
            version = reply["version"]
            return {PAGE: reply["html"]} if "html" in reply else {}

        return look


async def _send_changes(listener: Listener, look: _Look, pause: float, send: Send) -> bytes:
    """Returns the stream's last words."""
    patches, now = Patches(), asyncio.get_running_loop().time
    spoke_at = now()
    with suppress(_Unanswered):
        while (regions := await look()) is not None:
            if regions or now() - spoke_at > PING_SECONDS - _LOOK_SECONDS:
                message = patches.message(regions) if regions else HtmlFeed.ping
                await asgi.send_body(send, message, more=True)
                spoke_at = now()
            await asyncio.sleep(pause)
            with suppress(TimeoutError):
                await asyncio.wait_for(listener.woken.wait(), _LOOK_SECONDS)
            listener.woken.clear()
        return HtmlFeed.gone
    return b""
