"""Work that is done only once, and that an idle screen can do before a frame needs it."""

from collections.abc import Iterator
from contextlib import suppress
from string import ascii_uppercase, digits

from msgspec import DecodeError

from controller.catalogue import Catalogue
from controller.screen import sprites
from controller.screen.canvas import Canvas
from controller.screen.decoding import decoded
from controller.screen.typeface import Weight

_COMMON_SIZES: dict[Weight, tuple[int, ...]] = {
    "regular": (32, 34, 36, 40, 42),
    "bold": (32, 34, 38, 42, 44),
    "black": (32, 36, 38, 42, 46, 52),
}


def warming_steps(canvas: Canvas, catalogue: Catalogue) -> Iterator[None]:
    """Each step takes a few milliseconds, so that news need not wait for it."""
    sprites.glow(1, 1, (0, 0, 0))
    for game in catalogue.values():
        with suppress(DecodeError):  # There is no view to read, but its decoder has been built.
            decoded(game, b"")
        yield
    # The taglines have the commonest letters of whichever language is spoken.
    taglines = " ".join(canvas.say(game.about.tagline) for game in catalogue.values())
    for words in (taglines, ascii_uppercase + digits):
        for weight, sizes in _COMMON_SIZES.items():
            for size in sizes:
                canvas.rehearse(words, size, weight)
                yield
