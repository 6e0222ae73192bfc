"""Turns the palette's colour names into RGB values."""

from functools import lru_cache

from controller.theme.palette import THEMES, Rgb, rgb

Colour = str | Rgb
"""The name of a surface or a hue, or a mixture of them."""


_IN_USE = dict(THEMES["dark"])


def use_theme(theme: str) -> None:
    """Sets what each name means, for the whole process, which draws one table's screen."""
    if THEMES[theme] != _IN_USE:
        _IN_USE.update(THEMES[theme])
        resolve.cache_clear()
        mix.cache_clear()


@lru_cache(maxsize=256)
def resolve(colour: Colour) -> Rgb:
    return rgb(_IN_USE[colour]) if isinstance(colour, str) else colour


@lru_cache(maxsize=1024)
def mix(base: Colour, other: Colour, amount: float) -> Rgb:
    """`base` at 0 and `other` at 1. `mix("panel", "coral", 0.2)` is a tinted panel."""
    red, green, blue = (
        round(a + (b - a) * amount) for a, b in zip(resolve(base), resolve(other), strict=True)
    )
    return (red, green, blue)
