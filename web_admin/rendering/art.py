"""Pictures as cached files, and icons and QR codes as inline SVG."""

from functools import lru_cache
from zlib import crc32

from markupsafe import Markup

from controller.theme import pictures
from controller.theme.icons import has_icon, icon_body

_STAND_IN = "circle-dot"
# These point along the line of reading, so a right-to-left page turns them round.
_ONWARD = ("arrow-right", "arrow-left", "chevron-right", "chevron-left", "skip-forward", "undo")


@lru_cache(maxsize=1024)
def picture_url(name: str) -> str:
    """It changes when the picture does, so a browser may keep the file for good."""
    return f"/static/art/{name}.svg?v={crc32(pictures.picture(name).svg):x}"


@lru_cache(maxsize=1024, typed=True)
def picture(name: str, classes: str = "", alt: str = "") -> Markup:
    """With no `alt` it is a decoration: put a word beside it. Size it with a class."""
    return Markup('<img class="picture {}" src="{}" alt="{}" draggable="false">').format(
        classes, picture_url(name), alt
    )


@lru_cache(maxsize=4096)
def svg_picture(name: str, x: float, y: float, size: float, classes: str = "") -> Markup:
    """A picture inside a larger SVG, centred on a point."""
    place = f'x="{x - size / 2:g}" y="{y - size / 2:g}" width="{size:g}" height="{size:g}"'
    return Markup('<image class="{}" href="{}" {}/>').format(
        classes, picture_url(name), Markup(place)
    )


@lru_cache(maxsize=1024)
def icon(name: str, classes: str = "") -> Markup:
    """A decoration, hidden from screen readers: put a word beside it."""
    if name.startswith(_ONWARD):
        classes += " onward"
    return Markup('<svg class="icon {}" viewBox="0 0 24 24" aria-hidden="true">{}</svg>').format(
        classes, _shapes(name)
    )


@lru_cache(maxsize=4096)
def svg_icon(name: str, x: float, y: float, size: float, classes: str = "") -> Markup:
    """An icon inside a larger SVG, centred on a point."""
    place = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 24:g})"
    return Markup('<g class="glyph {}" transform="{}">{}</g>').format(classes, place, _shapes(name))


def _shapes(name: str) -> Markup:
    return Markup(icon_body(name if has_icon(name) else _STAND_IN))


@lru_cache(maxsize=64)
def qr(address: str) -> Markup:
    """Hidden from screen readers: print the address beside it."""
    import segno

    drawing = segno.make(address, error="m", micro=False).svg_inline(
        omitsize=True, border=3, svgclass="qr", lineclass=None, light="#fff"
    )
    return Markup(drawing.replace("<svg", '<svg aria-hidden="true"', 1))
