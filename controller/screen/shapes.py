"""Shapes in logical units, drawn crisply on a surface of any size."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import hypot
from weakref import WeakValueDictionary

import pygame
from pygame import Rect, Surface

from controller.screen import sprites
from controller.screen.box import SCREEN, Box, Point
from controller.screen.colours import Colour, resolve, use_theme
from controller.screen.picture_queue import PictureQueue
from controller.theme.palette import Rgb

_WASHED_OUT = 0.86
_CACHED_SCREENFULS = 5


class Shapes:
    """The logical screen is 1920 by 1080, as large as fits, in the middle of the surface.

    When it is `mirrored`, x runs from the right edge. Only icons that point sideways turn over.
    `gaps` are the places of this frame's pictures that are late.
    """

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.scale = min(surface.width / SCREEN.w, surface.height / SCREEN.h)
        self._left = (surface.width - SCREEN.w * self.scale) / 2
        self._top = (surface.height - SCREEN.h * self.scale) / 2
        self._cache = sprites.SpriteCache(_CACHED_SCREENFULS * surface.width * surface.height)
        self.pictures = PictureQueue(self._cache)
        self.gaps: list[Rect] = []
        self._any_size: WeakValueDictionary[tuple[str, bool], Surface] = WeakValueDictionary()
        self._backdrop: Surface | None = None
        self._backdrop_name = ""
        self._light = False
        self._language = "en"
        self.mirrored = False

    def set_light(self, light: bool) -> None:
        """Chooses dark words on a light ground, which a weak projector shows better."""
        use_theme("light" if light else "dark")
        if light != self._light:
            self._light, self._backdrop, self._backdrop_name = light, None, ""
            self._cache.clear()

    @contextmanager
    def left_to_right(self, box: Box) -> Iterator[None]:
        """Draws inside `box` without mirroring, for things that must match the real table."""
        before = (self.mirrored, self._left)
        if self.mirrored:
            self._left += (SCREEN.w - box.right - box.x) * self.scale
        self.mirrored = False
        try:
            yield
        finally:
            self.mirrored, self._left = before

    def pixels(self, box: Box) -> Rect:
        corner = self._pixel((box.right if self.mirrored else box.x, box.y))
        left, top = (round(edge) for edge in corner)
        return Rect(left, top, self._length(box.w), self._length(box.h))

    def logical(self, pixel: Point) -> Point:
        x, y = (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale
        return (SCREEN.w - x if self.mirrored else x, y)

    def backdrop(self, name: str) -> None:
        """Covers the whole surface with a picture. While that is late, the last one stays."""
        (width, height), look = self.surface.size, (resolve("night"), _WASHED_OUT * self._light)
        if drawn := self.pictures.get(width * height, sprites.backdrop, name, width, height, *look):
            self._backdrop, self._backdrop_name = drawn, name
        if self._backdrop:
            self.surface.blit(self._backdrop)
        else:
            self.surface.fill(resolve("night"))

    def picture(
        self,
        name: str,
        box: Box,
        *,
        opacity: float = 1,
        scale: float = 1,
        degrees: float = 0,
        flipped: bool = False,
    ) -> None:
        """A colour picture, as large as fits, in the middle of the box. It turns anticlockwise.

        It is drawn once for each size of box, so animate `scale` and the box's place, not its size.
        """
        size = (self._length(box.w), self._length(box.h))
        sprite = self.pictures.get(size[0] * size[1], sprites.picture, name, *size, flipped)
        if late := sprite is None:
            self.gaps.append(self.pixels(box))
            # So that a picture does not blink when it changes size.
            sprite = self._any_size.get((name, flipped))
        if sprite is None or scale <= 0:
            return
        if late:
            sprite = pygame.transform.smoothscale(sprite, sprite.get_rect().fit((0, 0), size).size)
        else:
            self._any_size[name, flipped] = sprite
        if scale != 1 or (late and degrees):
            sprite = _turned(sprite, degrees, scale)
        elif degrees:
            key = (name, size, flipped, degrees)
            sprite = self._cache.find(key) or self._cache.keep(key, _turned(sprite, degrees, 1))
        self._put_around(sprite, box.centre, opacity)

    def scenery(self, name: str, box: Box, radius: float = 24) -> None:
        """Fills a rounded rectangle with the middle of a picture."""
        area = self.pixels(box)
        shape = (*area.size, radius * self.scale)
        if sprite := self.pictures.get(area.w * area.h, sprites.window_on, name, *shape):
            self._put(sprite, area)
        else:
            self.gaps.append(area)
        if self._light:
            veil = self._cache.get(_rounded_veil, area.size, round(radius * self.scale))
            self._put(veil, area, _WASHED_OUT)

    def panel(
        self,
        box: Box,
        fill: Colour | None = "panel",
        *,
        radius: float = 24,
        border: Colour | None = None,
        thickness: float = 3,
    ) -> None:
        """A rounded rectangle. With no fill it is an outline."""
        if box.w <= 0 or box.h <= 0:
            return
        area, edge = self.pixels(box), self._length(thickness) if border else 0
        bend = min(radius * self.scale, area.w / 2, area.h / 2)
        inside, outline = fill and resolve(fill), border and resolve(border)
        corner = max(int(bend) + 1, edge)
        if 2 * corner >= min(area.size):
            self._put(
                self._cache.get(sprites.rounded, *area.size, bend, inside, outline, edge), area
            )
            return
        corners = self._cache.get(
            sprites.rounded, 2 * corner, 2 * corner, bend, inside, outline, edge
        )
        self._stretch(corners, area, fill, border, edge)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        *,
        border: Colour | None = None,
        thickness: float = 3,
        opacity: float = 1,
    ) -> None:
        """With no fill it is a ring, whose outer edge is at `radius`."""
        if opacity <= 0:
            return
        side, edge = self._length(2 * radius), self._length(thickness)
        inside, outline = fill and resolve(fill), border and resolve(border)
        sprite = self._cache.get(sprites.rounded, side, side, side / 2, inside, outline, edge)
        self._put_around(sprite, centre, opacity)

    def arc(
        self, centre: Point, radius: float, start: float, end: float, colour: Colour, width: float
    ) -> None:
        """Clockwise from 12 o'clock, in fractions of a turn."""
        if end > start:
            shape = (self._length(2 * radius), self._length(width), round(start, 3), round(end, 3))
            self._put_around(self._cache.get(sprites.arc, *shape, resolve(colour)), centre)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 3) -> None:
        self.path((start, end), colour, width)

    def path(self, points: Iterable[Point], colour: Colour, width: float = 3) -> None:
        """A line through the points. It must bend gently."""
        # The smooth edge adds about a pixel to the width.
        half = max(0.0, width * self.scale - 1) / 2 * (-1 if self.mirrored else 1)
        line, left, right = [*map(self._pixel, points)], [], []
        before, after = line[:1] + line[:-1], line[1:] + line[-1:]
        for (ax, ay), (x, y), (bx, by) in zip(before, line, after, strict=True):
            if length := hypot(bx - ax, by - ay):
                dx, dy = (ay - by) * half / length, (bx - ax) * half / length
                left.append((x + dx, y + dy))
                right.append((x - dx, y - dy))
        if len(left) > 1:
            self._fill(left + right[::-1], resolve(colour))

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        self._fill(map(self._pixel, corners), resolve(colour))

    def glow(self, centre: Point, radius: float, colour: Colour, strength: float = 0.5) -> None:
        """Soft light. Animate its strength, which is free, and not its radius."""
        side = self._length(2 * radius)
        if sprite := self.pictures.get(side * side, sprites.glow, side, side, resolve(colour)):
            self._put_around(sprite, centre, strength)
        else:
            self.gaps.append(self.pixels(Box.around(centre, 2 * radius)))

    def icon(
        self,
        name: str,
        centre: Point,
        size: float,
        colour: Colour = "bright",
        *,
        filled: bool = False,
        stroke: float = 2,
        opacity: float = 1,
    ) -> None:
        """A lucide icon. `stroke` is measured on its grid of 24."""
        look = (self._length(size), resolve(colour), filled, stroke)
        sprite = self._cache.get(sprites.icon, name, *look)
        if self.mirrored and (name == "play" or name.endswith(("-left", "-right"))):
            sprite = pygame.transform.flip(sprite, True, False)
        self._put_around(sprite, centre, opacity)

    def dim(self, box: Box, amount: float = 0.7) -> None:
        """Darkens what has been drawn in the box."""
        area = self.pixels(box)
        self._put(self._cache.get(_veil, area.size), area, amount)

    def still(self, key: Hashable, box: Box, draw: Callable[[], object]) -> None:
        """Draws once for each `key`, and afterwards copies the result, with what lay beneath it.

        For parts that are costly and seldom change, such as a board.
        """
        area = self.pixels(box).clip(self.surface.get_rect())
        name = (key, tuple(area), self._backdrop_name, self.mirrored, self._language)
        if (picture := self._cache.find(name)) is not None:
            self.surface.blit(picture, area)
            return
        draw()
        if area.collidelist(self.gaps) < 0:
            self._cache.keep(name, self.surface.subsurface(area).copy())

    def _fill(self, pixels: Iterable[Point], ink: Rgb) -> None:
        points = [(round(x - 0.5), round(y - 0.5)) for x, y in pixels]
        pygame.draw.polygon(self.surface, ink, points)
        pygame.draw.aalines(self.surface, ink, True, points)

    def _stretch(
        self, corners: Surface, area: Rect, fill: Colour | None, border: Colour | None, edge: int
    ) -> None:
        """Puts the quarters of `corners` in the corners of `area`, and fills in between."""
        side = corners.width // 2
        wide, tall = area.inflate(0, -2 * side), area.inflate(-2 * side, 0)
        top, bottom = (
            Rect(tall.topleft, (tall.w, side)),
            Rect(wide.x + side, wide.bottom, tall.w, side),
        )
        if fill:
            for part in (top, wide, bottom):
                pygame.draw.rect(self.surface, resolve(fill), part)
        if border:
            for part in (
                Rect(tall.x, tall.y, tall.w, edge),
                Rect(tall.x, tall.bottom - edge, tall.w, edge),
                Rect(wide.x, wide.y, edge, wide.h),
                Rect(wide.right - edge, wide.y, edge, wide.h),
            ):
                pygame.draw.rect(self.surface, resolve(border), part)
        corners.set_alpha(255)
        for x, from_x in ((area.x, 0), (area.right - side, side)):
            for y, from_y in ((area.y, 0), (area.bottom - side, side)):
                self.surface.blit(corners, (x, y), (from_x, from_y, side, side))

    def _pixel(self, point: Point) -> Point:
        x = SCREEN.w - point[0] if self.mirrored else point[0]
        return (self._left + x * self.scale, self._top + point[1] * self.scale)

    def _length(self, logical: float) -> int:
        return max(1, round(logical * self.scale))

    def _put_around(self, sprite: Surface, centre: Point, opacity: float = 1) -> None:
        x, y = self._pixel(centre)
        corner = (round(x - sprite.width / 2), round(y - sprite.height / 2))
        self._put(sprite, Rect(corner, sprite.size), opacity)

    def _put(self, sprite: Surface, area: Rect, opacity: float = 1) -> None:
        if opacity > 0:
            sprite.set_alpha(round(255 * min(1, opacity)))
            self.surface.blit(sprite, area)


def _turned(sprite: Surface, degrees: float, scale: float) -> Surface:
    sprite.set_alpha(255)
    if degrees:
        return pygame.transform.rotozoom(sprite, degrees, scale)
    return pygame.transform.smoothscale_by(sprite, scale)


def _veil(size: tuple[int, int]) -> Surface:
    veil = sprites.blank(*size)
    veil.fill(resolve("night"))
    return veil


def _rounded_veil(size: tuple[int, int], radius: int) -> Surface:
    veil = sprites.blank(*size)
    pygame.draw.rect(veil, resolve("night"), veil.get_rect(), border_radius=radius)
    return veil
