"""Anti-aliased shapes as small images, measured in pixels, and the cache that keeps them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache
from io import BytesIO
from itertools import product
from math import ceil, cos, hypot, sin, tau

import pygame
from pygame import Surface

from controller.theme import pictures
from controller.theme.icons import has_icon, icon_svg
from controller.theme.palette import Rgb

_MISSING_ICON = "circle-dashed"
_GLOW_SAMPLES = 64
_BAND = 60
_CIRCLE_PULL = 1 - 0.5522847493
"""How far from a corner the handles lie of a Bézier curve that is a quarter of a circle."""


class SpriteCache:
    """Keeps the images that were used last, up to a number of pixels."""

    def __init__(self, most_pixels: int) -> None:
        self._most_pixels = most_pixels
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0

    def clear(self) -> None:
        self._sprites.clear()
        self.pixels = 0

    def find(self, key: Hashable) -> Surface | None:
        sprite = self._sprites.get(key)
        if sprite is not None:
            self._sprites.move_to_end(key)
        return sprite

    def keep(self, key: Hashable, sprite: Surface) -> Surface:
        self._sprites[key] = sprite
        self.pixels += sprite.width * sprite.height
        while self.pixels > self._most_pixels:
            _, oldest = self._sprites.popitem(last=False)
            self.pixels -= oldest.width * oldest.height
        return sprite

    def get(self, make: Callable[..., Surface], *arguments: Hashable) -> Surface:
        key = (make, arguments)
        sprite = self.find(key)
        return self.keep(key, make(*arguments)) if sprite is None else sprite


def blank(width: int, height: int) -> Surface:
    """Transparent, in the pixel format that is quickest to put on the screen."""
    return Surface((width, height), pygame.SRCALPHA, 32)


def icon(name: str, side: int, colour: Rgb, filled: bool, stroke: float) -> Surface:
    ink = _hex(colour)
    svg = icon_svg(
        name if has_icon(name) else _MISSING_ICON, ink, ink if filled else "none", stroke
    )
    return quickened(_rasterise(svg.encode(), side, side))


def picture(name: str, width: int, height: int, flipped: bool = False) -> Surface:
    """As large as fits in that size."""
    sprite = quickened(_rasterise(pictures.picture(name).svg, width, height))
    return pygame.transform.flip(sprite, True, False) if flipped else sprite


def backdrop(name: str, width: int, height: int, ground: Rgb, veiled: float) -> Surface:
    """The middle of a picture, opaque, and washed out towards `ground` by the share `veiled`."""
    drawn, whole = _covering(name, width, height), Surface((width, height), 0, 32)
    left, top = drawn.get_rect(center=whole.get_rect().center).topleft
    veil = blank(width, _BAND)
    veil.fill(ground)
    veil.set_alpha(round(255 * veiled))
    # Each call holds the GIL, so one for the whole screen would hold up a frame.
    for y in range(0, height, _BAND):
        band = whole.fill(ground, (0, y, width, _BAND))
        whole.blit(quickened(drawn.subsurface(band.move(-left, -top))), band)
        whole.blit(veil, band)
    return whole


def window_on(name: str, width: int, height: int, radius: float) -> Surface:
    """The middle of a picture, which fills a rounded rectangle."""
    window = rounded(width, height, radius, (255, 255, 255), None, 0)
    whole = quickened(_covering(name, width, height))
    middle = whole.get_rect(center=window.get_rect().center)
    window.blit(whole, middle, special_flags=pygame.BLEND_RGBA_MULT)
    return window


def rounded(
    width: int, height: int, radius: float, fill: Rgb | None, border: Rgb | None, thickness: int
) -> Surface:
    """A rounded rectangle, which is a disc or a ring when the radius is half its side."""
    edge = thickness / 2 if border else 0
    stroke = f'stroke="{_hex(border)}" stroke-width="{thickness}"' if border else ""
    bend = max(0, min(radius, width / 2, height / 2) - edge)
    end, pull, out = edge + bend, edge + bend * _CIRCLE_PULL, max(width, height) + thickness + 1
    # A <rect> would have sides of no length in a disc, and SDL halves each a thousand times.
    corner = f"M{edge} {out}V{end}C{edge} {pull} {pull} {edge} {end} {edge}H{out}V{out}z"
    quarter = _drawing(
        f'<path d="{corner}" fill="{_hex(fill) if fill else "none"}" {stroke}/>',
        ceil(width / 2),
        ceil(height / 2),
    )
    return _from_quarter(quarter, width, height)


def arc(side: int, thickness: int, start: float, end: float, colour: Rgb) -> Surface:
    """Part of a ring with round ends, clockwise from 12 o'clock, in fractions of a turn."""
    middle, radius = side / 2, (side - thickness) / 2
    first, *others = (
        f"{middle + radius * sin(tau * turn):.2f} {middle - radius * cos(tau * turn):.2f}"
        for turn in (start, (start + end) / 2, end)
    )
    path = "".join(f"A{radius} {radius} 0 0 1 {point}" for point in others)
    stroke = f'stroke="{_hex(colour)}" stroke-width="{thickness}" stroke-linecap="round"'
    return _drawing(f'<path d="M{first}{path}" fill="none" {stroke}/>', side, side)


def glow(width: int, height: int, colour: Rgb) -> Surface:
    """An oval of light that fades to nothing at its edge."""
    small = _white_glow().copy()
    small.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, (width, height))


@cache
def _white_glow() -> Surface:
    quarter, middle = blank(_GLOW_SAMPLES // 2, _GLOW_SAMPLES // 2), (_GLOW_SAMPLES - 1) / 2
    for x, y in product(range(quarter.width), repeat=2):
        distance = min(1.0, hypot(x - middle, y - middle) / middle)
        quarter.set_at((x, y), (255, 255, 255, round(255 * (1 - distance**2) ** 3)))
    return _from_quarter(quarter, _GLOW_SAMPLES, _GLOW_SAMPLES)


def _from_quarter(quarter: Surface, width: int, height: int) -> Surface:
    """Mirroring a quarter is far quicker than drawing the other three."""
    whole = blank(width, height)
    for right, low in product((False, True), repeat=2):
        corner = (right * (width // 2), low * (height // 2))
        part = pygame.transform.flip(quarter, right, low)
        whole.blit(part, corner, special_flags=pygame.BLEND_RGBA_MAX)
    return whole


def _covering(name: str, width: int, height: int) -> Surface:
    """Just large enough to cover that size."""
    svg, across, down = pictures.picture(name)
    scale = max(width / across, height / down)
    return _rasterise(svg, ceil(across * scale) + 2, ceil(down * scale) + 2)


def _drawing(shapes: str, width: int, height: int) -> Surface:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
    return quickened(_rasterise(f"{svg}{shapes}</svg>".encode(), width, height))


def _rasterise(svg: bytes, width: int, height: int) -> Surface:
    return pygame.image.load_sized_svg(BytesIO(svg), (width, height))


def quickened(drawn: Surface) -> Surface:
    """In the pixel format of `blank`, which goes on the screen forty times as fast."""
    return drawn.convert(blank(1, 1))


def _hex(colour: Rgb) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
