"""What every scene draws on: shapes, text and animation."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Literal

from pygame import Rect, Surface

from controller.contract import Text, Who, listed
from controller.contract.translator import ENGLISH, NO_NAMES, Names, Translator
from controller.screen import typesetting
from controller.screen.box import SCREEN, Box
from controller.screen.colours import Colour, resolve
from controller.screen.motion import Motion
from controller.screen.shapes import Shapes
from controller.screen.typeface import Weight, shared_typeface
from controller.screen.typesetting import ACROSS, Align
from controller.theme.direction import language_is_rtl, text_is_rtl

SMALLEST_TYPE = 32

Words = str | Text
VerticalAlign = Literal["top", "middle", "bottom"]
_DOWN: Mapping[VerticalAlign, float] = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


class Canvas(Shapes):
    """So that tests can tell, `cut_short` lists the words that did not fit in this frame, and
    `too_small` those that the back row could not read, each with the size that it came out at.

    `mascot` is the picture of whoever hosts this scene.
    """

    def __init__(self, surface: Surface, motion: Motion | None = None) -> None:
        super().__init__(surface)
        self.motion = motion or Motion(settled=True)
        self.translator: Translator = ENGLISH
        self.mascot = "mascot"
        self.cut_short: list[str] = []
        self.too_small: list[tuple[str, int]] = []
        self._typeface = shared_typeface()
        self._fit = lru_cache(maxsize=2048)(partial(typesetting.fit, self._typeface))
        self._names: Names = NO_NAMES
        self._undrawable: list[tuple[str, int]] = []

    def speak(self, translator: Translator) -> None:
        """Sets the language. One that is read from the right mirrors the layout."""
        self.translator, self._language = translator, translator.language
        self.mirrored = language_is_rtl(translator.language)

    def introduce(self, names: Names) -> None:
        """Sets each seat's name. A name that no font can draw is shown as its seat."""
        self._names = names
        lacking = [(name, seat) for seat, name in names.items() if not self.can_draw(name)]
        self._undrawable = sorted(lacking, key=lambda pair: -len(pair[0]))

    def can_draw(self, words: str) -> bool:
        return self._typeface.can_draw(words)

    def say(self, words: Words) -> str:
        """The string that `text` would draw."""
        said = words if isinstance(words, str) else self.translator.say(words, self._names)
        for name, seat in self._undrawable:
            said = said.replace(name, self.translator.say(listed([Who(seat)])))
        return said

    def text(
        self,
        words: Words,
        box: Box,
        size: float = 36,
        colour: Colour = "bright",
        *,
        weight: Weight = "regular",
        align: Align = "left",
        valign: VerticalAlign = "middle",
        lines: int = 1,
        opacity: float = 1,
    ) -> Box:
        """Wraps to at most `lines` (0 for all that fit), shrinks if need be, and stays in the box.

        Returns the space that the words took.
        """
        said, area = self.say(words), self.pixels(box)
        block = self._fit(said, area.w, area.h, self._length(size), weight, lines)
        if not block.whole:
            self.cut_short.append(said)
        if block.width and block.size < self._length(SMALLEST_TYPE):
            self.too_small.append((said, round(block.size / self.scale)))
        across = 1 - ACROSS[align] if self.mirrored else ACROSS[align]
        x = area.x + round((area.w - block.width) * across)
        y = area.y + round((area.h - block.height) * _DOWN[valign])
        if block.width:
            rtl = text_is_rtl(said, language_is_rtl(self.translator.language))
            across = 1 if rtl and align == "left" else across
            sprite = self._cache.get(
                typesetting.render, self._typeface, block, resolve(colour), across, rtl
            )
            self._put(sprite, Rect((x - block.margin, y - block.margin), sprite.size), opacity)
        start = self.logical((x + block.width if self.mirrored else x, y))
        return Box(*start, block.width / self.scale, block.height / self.scale)

    def rehearse(self, words: str, size: float, weight: Weight) -> None:
        """Draws nothing, but these letters are quicker to draw at this size afterwards."""
        line = (words, self._length(size), weight)
        self._typeface.draw(Surface((0, 0)), (0, 0), *line, (0, 0, 0), self.mirrored)

    def measure(
        self, words: Words, size: float, weight: Weight = "regular", width: float = 4 * SCREEN.w
    ) -> tuple[float, float]:
        """The width and height that these words need at full size, wrapped to `width`."""
        room = (self._length(width), self._length(4 * SCREEN.h))
        block = self._fit(self.say(words), *room, self._length(size), weight, 0)
        return ((block.width + 1) / self.scale, (block.height + 1) / self.scale)
