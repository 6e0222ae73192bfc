"""A page as named regions, so that only what changed is drawn again or sent again."""

import re
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b

import msgspec
from markupsafe import Markup, escape

from controller.contract import Text, Who

Regions = dict[str, str]
"""Each region's HTML by name. `<!--[name]-->` stands where one region lies inside another."""

PAGE = ""
"""The name of the region that holds all the others."""

MOST_CHARACTERS = 1_000_000
_NOTHING = Markup()
_PLACE = re.compile(r"<!--\[(.+?)\]-->")


@dataclass
class _Drawing:
    scope: bytes
    regions: Regions = field(default_factory=dict)


_DRAWING: ContextVar[_Drawing | None] = ContextVar("drawing", default=None)


def in_regions(draw: Callable[[], str], *scope: object) -> Regions:
    """Runs a template. `scope` is what every one of its regions may depend on."""
    drawing = _Drawing(_digest(scope))
    token = _DRAWING.set(drawing)
    try:
        page = draw()
    finally:
        _DRAWING.reset(token)
    return {PAGE: page, **drawing.regions}


def assembled(regions: Regions, name: str = PAGE) -> Markup:
    """The whole page, as `regions.js` puts it together in the browser."""
    return Markup(_PLACE.sub(lambda place: assembled(regions, place[1]), regions[name]))


def changes(before: Regions, after: Regions) -> dict[str, str | None]:
    """The regions that are new or different, and None for each that has gone."""
    gone: dict[str, str | None] = dict.fromkeys(sorted(before.keys() - after.keys()))
    return gone | {name: html for name, html in after.items() if before.get(name) != html}


class RegionCache:
    """The template function `region`, for one language."""

    def __init__(self) -> None:
        self._recent: dict[bytes, Regions] = {}
        self._older: dict[bytes, Regions] = {}
        self._characters = 0

    def region(self, name: str, *values: object, caller: Callable[[], str]) -> str:
        """`{% call region("name", a, b) %}` is drawn once for all who have the same `a` and `b`.

        With no values it is drawn every time. A blank region leaves nothing in the page.
        """
        drawing = _DRAWING.get()
        if drawing is None:
            return caller()
        name, place = _named(name)
        if values:
            key = _digest((drawing.scope, name, values))
            drawn = self._recent.get(key)
            if drawn is None:
                drawn = self._older.get(key) or _drawn(drawing, name, caller)
                self._keep(key, drawn)
        else:
            drawn = _drawn(drawing, name, caller)
        regions = drawing.regions
        for part in regions.keys() & drawn.keys():
            if regions[part] != drawn[part]:
                raise ValueError(f"Two regions of one page are both called {part!r}.")
        regions |= drawn
        return place if drawn else _NOTHING

    def _keep(self, key: bytes, drawn: Regions) -> None:
        if self._characters > MOST_CHARACTERS:
            self._recent, self._older, self._characters = {}, self._recent, 0
        self._recent[key] = drawn
        self._characters += len(key) + sum(map(len, drawn.values()))


@lru_cache(maxsize=4096)
def _named(name: str) -> tuple[str, Markup]:
    """The name as it is sent, and what stands for its region."""
    safe = str(escape(name))
    return safe, Markup(f"<!--[{safe}]-->")


def _drawn(drawing: _Drawing, name: str, draw: Callable[[], str]) -> Regions:
    """The region, and all that lie inside it."""
    outer, drawing.regions = drawing.regions, {}
    try:
        html = str.strip(draw())
        if name in drawing.regions:
            raise ValueError(f"The region {name!r} lies inside another of the same name.")
        return {name: html, **drawing.regions} if html else {}
    finally:
        drawing.regions = outer


def _plain(value: object) -> object:
    if isinstance(value, Text):
        value.digest = value.digest or _digest((value.id, value.args))
        return value.digest
    if isinstance(value, Who):
        return {"who": value.seat}
    if isinstance(value, str):
        return {"html": value.encode()}
    raise TypeError(f"A region cannot be drawn from a {type(value).__name__}. Give it plain data.")


_encode = msgspec.msgpack.Encoder(enc_hook=_plain).encode


def _digest(values: object) -> bytes:
    return blake2b(_encode(values), digest_size=16).digest()
