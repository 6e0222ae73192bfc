"""A page as named regions, so that only what changed is drawn again or sent again."""

import re
from collections import deque
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b
from typing import Literal
from weakref import WeakValueDictionary

import msgspec
from markupsafe import Markup, escape

from controller.contract import Text, Who

Regions = dict[str, str]
"""Each region's HTML by name. `<!--[name]-->` stands where one region lies inside another."""

PAGE = ""
"""The name of the region that holds all the others."""

Part = Literal["whole", "own", "shared"]
"""How much of a page to draw. Only in its own regions does one onlooker's differ from another's."""

NEWEST_KEPT = 200
"""How many regions are kept besides those in the pages that streams have last sent."""

_OWN = ("bar", "secrets")
_NOTHING = Markup()
_PLACE = re.compile(r"<!--\[(.+?)\]-->")


class Drawn(Regions):
    """A region with all that lie inside it. The cache keeps it for as long as a page holds it."""

    __slots__ = ("__weakref__", "inside")

    def __init__(self, regions: Regions, inside: list["Drawn"]) -> None:
        super().__init__(regions)
        self.inside = inside


class DrawnPage(Drawn):
    """An onlooker's page keeps its `own` part, with the values that it was drawn from."""

    __slots__ = ("own",)

    def __init__(self, regions: Regions, inside: list[Drawn]) -> None:
        super().__init__(regions, inside)
        self.own: tuple[object, Drawn] | None = None


@dataclass(slots=True)
class _Drawing:
    scope: bytes
    part: Part
    regions: Regions = field(default_factory=dict)
    kept: list[Drawn] = field(default_factory=list)


_DRAWING: ContextVar[_Drawing | None] = ContextVar("drawing", default=None)


def in_regions(draw: Callable[[], str], *scope: object, part: Part = "whole") -> DrawnPage:
    """Runs a template. `scope` is what every one of its regions may depend on."""
    drawing = _Drawing(digest(scope), part)
    token = _DRAWING.set(drawing)
    try:
        page = draw()
    finally:
        _DRAWING.reset(token)
    return DrawnPage({PAGE: page, **drawing.regions}, drawing.kept)


def assembled(regions: Regions, name: str = PAGE) -> Markup:
    """The whole page, as `regions.js` puts it together in the browser."""
    return Markup(_PLACE.sub(lambda place: assembled(regions, place[1]), regions[name]))


def changes(before: Regions, after: Regions) -> dict[str, str | None]:
    """The regions that are new or different, and None for each that has gone."""
    gone: dict[str, str | None] = dict.fromkeys(before.keys() - after.keys())
    return gone | {name: html for name, html in after.items() if before.get(name) != html}


class RegionCache:
    """The template function `region`, for one language."""

    def __init__(self) -> None:
        self._kept: WeakValueDictionary[bytes, Drawn] = WeakValueDictionary()
        self._newest: deque[Drawn] = deque(maxlen=NEWEST_KEPT)

    def region(self, name: str, *values: object, caller: Callable[[], str]) -> str:
        """`{% call region("name", a, b) %}` is drawn once for all who have the same `a` and `b`.

        With no values it is drawn every time. A blank region leaves nothing in the page.
        """
        drawing = _DRAWING.get()
        if drawing is None:
            return caller()
        name, place = _named(name)
        if drawing.part != "whole" and (name in _OWN) != (drawing.part == "own"):
            return place
        if not values and drawing.part != "own":
            html = str.strip(caller())
            if html and drawing.regions.setdefault(name, html) != html:
                raise _same_name(name)
            return place if html else _NOTHING
        if not values:
            drawn = _drawn(drawing, name, caller)
        elif (kept := self._kept.get(key := digest((drawing.scope, name, values)))) is None:
            drawn = self._kept[key] = _drawn(drawing, name, caller)
            self._newest.append(drawn)
        else:
            drawn = kept
        drawing.kept.append(drawn)
        for part in drawing.regions.keys() & drawn.keys():
            if drawing.regions[part] != drawn[part]:
                raise _same_name(part)
        drawing.regions |= drawn
        return place if drawn else _NOTHING


def _same_name(name: str) -> ValueError:
    return ValueError(f"Two regions of one page are both called {name!r}.")


@lru_cache(maxsize=4096)
def _named(name: str) -> tuple[str, Markup]:
    """The name as it is sent, and what stands for its region."""
    safe = str(escape(name))
    return safe, Markup(f"<!--[{safe}]-->")


def _drawn(drawing: _Drawing, name: str, draw: Callable[[], str]) -> Drawn:
    outer = drawing.part, drawing.regions, drawing.kept
    drawing.part, drawing.regions, drawing.kept = "whole", {}, []
    try:
        html = str.strip(draw())
        if name in drawing.regions:
            raise _same_name(name)
        return Drawn({name: html, **drawing.regions} if html else {}, drawing.kept)
    finally:
        drawing.part, drawing.regions, drawing.kept = outer


def _plain(value: object) -> object:
    if isinstance(value, Text):
        value.digest = value.digest or digest((value.id, value.args))
        return value.digest
    if isinstance(value, Who):
        return {"who": value.seat}
    if isinstance(value, str):
        return {"html": value.encode()}
    raise TypeError(f"A region cannot be drawn from a {type(value).__name__}. Give it plain data.")


_encode = msgspec.msgpack.Encoder(enc_hook=_plain).encode


def digest(values: object) -> bytes:
    """Stands for the values among a region's own, where many pages would each encode them."""
    return blake2b(_encode(values), digest_size=16).digest()
