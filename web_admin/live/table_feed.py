"""The main station's lights, sounds and screen, as events in the virtual table's stream."""

import asyncio
import time
import zlib
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress

import msgspec

from controller.contract.board import POINTS
from controller.lights.layers import DARK
from controller.rooms.callers import Caller
from controller.station.aloud import reading_of
from controller.station.display import Display
from controller.station.music import music_of
from controller.station.station import Station
from web_admin.live.audience import Audience

_DEVICES, _SCREEN = "devices", "screen"
_RECENT_SOUNDS = 4
_FRAME_SECONDS = 0.04
_WATCH_SECONDS = 0.5
# Longer than any scene waits between two changes of its own, such as the turn of a page.
_STILL_AFTER_SECONDS = 20.0
_RESTING_SECONDS = 60.0

Say = Callable[[bytes], Awaitable[None]]
_Picture = Callable[[], Awaitable[bytes]]


class TableFeed:
    """Nothing is queued: after each message it looks again, so a slow reader gets the latest."""

    def __init__(self, station: Station) -> None:
        self._audience = Audience()
        self._station = station
        self._displays = station.displays_ever
        station.subscribe(self._wake)

    def jobs(
        self, caller: Caller, say: Say, picture: _Picture
    ) -> list[Coroutine[None, None, None]]:
        """They feed one stream until they are cancelled. A slow picture holds up no light."""

        async def devices() -> None:
            with self._audience.listening(_DEVICES, caller) as listener:
                await self._send_devices(listener.woken, say)

        async def screen() -> None:
            with self._audience.listening(_SCREEN, caller) as listener:
                await self._send_screen(listener.woken, say, picture)

        return [devices(), screen()]

    def _wake(self) -> None:
        displays = self._station.displays_ever
        before, self._displays = self._displays, displays
        self._audience.wake_soon({_DEVICES} if before == displays else {_DEVICES, _SCREEN})

    async def _send_devices(self, woken: asyncio.Event, say: Say) -> None:
        """The first `devices` event has every field and light, and the rest those that changed."""
        station = self._station
        sent: dict[str, object] = {}
        lit: dict[int, object] = {}
        display: Display | None = None
        while True:
            woken.clear()
            now = {**sent, "sounds": station.latest_sounds(_RECENT_SOUNDS)}
            if display is not station.display:
                display = station.display
                now |= {"music": music_of(display), "reading": reading_of(display)}
            news = {name: now[name] for name in now if name not in sent or sent[name] != now[name]}
            points = station.points
            colours = enumerate(points.get(point.id, DARK) for point in POINTS)
            if lights := {n: colour for n, colour in colours if lit.get(n) != colour}:
                news["lights"] = lights
                lit.update(lights)
            sent = now
            if news:
                await say(b"event: devices\ndata: %b\n\n" % msgspec.json.encode(news))
                await asyncio.sleep(_FRAME_SECONDS)
            await woken.wait()

    async def _send_screen(self, woken: asyncio.Event, say: Say, picture: _Picture) -> None:
        """A `screen` event names a new picture, which the page then fetches.

        Nothing announces that a countdown has ticked or a notice has gone. So after each change
        the picture is watched, until it has kept still.
        """
        sent, changed_at = b"", time.monotonic()
        while True:
            woken.clear()
            displays, png = self._station.displays_ever, await picture()
            # The count is there for a page that fetched a display which has since been undone.
            if png and (name := b"%d-%d" % (displays, zlib.crc32(png))) != sent:
                await say(b"event: screen\ndata: %b\n\n" % name)
                sent, changed_at = name, time.monotonic()
            still = png and time.monotonic() - changed_at > _STILL_AFTER_SECONDS
            with suppress(TimeoutError):
                await asyncio.wait_for(woken.wait(), _RESTING_SECONDS if still else _WATCH_SECONDS)
