"""Lucide icons as SVG, for pages, the screen and paper alike."""

import re
from functools import cache
from importlib.resources import files
from zipfile import ZipFile

BRAND_ICON = "shield-half"


@cache
def _archive() -> ZipFile:
    return ZipFile(str(files("lucide") / "lucide.zip"))


def has_icon(name: str) -> bool:
    return f"{name}.svg" in _archive().NameToInfo


@cache
def icon_body(name: str) -> str:
    """The shapes of an icon on its 24 by 24 grid, without the `<svg>` around them."""
    source = _archive().read(f"{name}.svg").decode()
    inner = source[source.index(">", source.index("<svg")) + 1 : source.rindex("</svg>")]
    return re.sub(r">\s+<", "><", inner.strip())


def icon_svg(name: str, colour: str, fill: str = "none", stroke_width: float = 2) -> str:
    """A whole SVG document, drawn in `colour` (`#rrggbb`)."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">'
        f'<g fill="{fill}" stroke="{colour}" stroke-width="{stroke_width}" '
        'stroke-linecap="round" stroke-linejoin="round">'
        f"{icon_body(name).replace('currentColor', colour)}</g></svg>"
    )
