"""Named colours. Screens and pages are light on dark; paper is dark on white.

Colour is never the only signal: pair each with its shape, an icon or a word. The hues are spaced
for colour-blind eyes, with little to spare: `tests/access/test_colours.py` holds them to it.
"""

from typing import NamedTuple

Rgb = tuple[int, int, int]

SURFACES = {
    "night": "#0b1226",
    "panel": "#16203d",
    "raised": "#223059",
    "line": "#3d4e82",
    "muted": "#aebbdf",
    "bright": "#f5f7ff",
}


class Hue(NamedTuple):
    """One colour, tuned for each medium. `screen` takes night-coloured text, `ink` takes white."""

    screen: str
    ink: str
    led: Rgb


HUES = {
    "mint": Hue("#45e6c1", "#00705c", (0, 255, 130)),  # the brand; right; go
    "coral": Hue("#ff7a66", "#b8301c", (255, 24, 8)),  # wrong; danger; attack
    "sky": Hue("#5cb8ff", "#0b5cad", (48, 120, 255)),  # defence; information
    "amber": Hue("#fac51d", "#7d5a00", (255, 160, 0)),  # warning; time; treasure
    "violet": Hue("#b08cff", "#6234c2", (118, 0, 237)),  # secrets; the dark web
    "pink": Hue("#d797bb", "#a8226b", (245, 102, 145)),
    "lime": Hue("#c7f97d", "#476b00", (144, 255, 21)),
    "orange": Hue("#ff9100", "#9c4a00", (255, 72, 0)),
    "white": Hue("#f5f7ff", "#30364a", (220, 220, 220)),
    "cyan": Hue("#8cecff", "#00687d", (50, 218, 251)),
    "green": Hue("#4fc470", "#1c6b33", (0, 200, 0)),
    "sand": Hue("#d9bd9a", "#6e5230", (200, 130, 60)),
}


_DARK = {**SURFACES, **{name: hue.screen for name, hue in HUES.items()}}
THEMES = {
    "dark": _DARK,
    # A name keeps its job: "night" is still the ground, and "bright" the words on it.
    "light": {
        "night": "#ffffff",
        "panel": "#f3f5fc",
        "raised": "#e6ebf8",
        "line": "#9aa6c9",
        "muted": "#3f4a6e",
        "bright": "#0b1226",
        **{name: hue.ink for name, hue in HUES.items()},
    },
    "contrast": {
        **_DARK,
        "night": "#000000",
        "panel": "#000000",
        "raised": "#141414",
        "line": "#c8c8c8",
        "muted": "#ffffff",
        "bright": "#ffffff",
    },
}
"""Every colour's value, for each theme."""


class SeatLook(NamedTuple):
    """A hue's name and a lucide icon."""

    colour: str
    icon: str


_SEAT_LOOKS = (
    SeatLook("sky", "circle"),
    SeatLook("orange", "triangle"),
    SeatLook("mint", "square"),
    SeatLook("pink", "heart"),
    SeatLook("amber", "star"),
    SeatLook("violet", "moon"),
    SeatLook("white", "cloud"),
    SeatLook("coral", "flame"),
    SeatLook("lime", "leaf"),
    SeatLook("cyan", "droplet"),
    SeatLook("green", "club"),
    SeatLook("sand", "crown"),
)


def seat_look(look: int) -> SeatLook:
    """For `SeatInfo.look`, which counts from 1."""
    return _SEAT_LOOKS[(look - 1) % len(_SEAT_LOOKS)]


def screen_hex(name: str) -> str:
    """A surface or a hue, as screens and pages show it."""
    return SURFACES.get(name) or HUES[name].screen


def rgb(colour: str) -> Rgb:
    """From `#rrggbb`."""
    return (int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16))


OPTION_HUES = {"a": "sky", "b": "amber", "c": "violet", "d": "pink"}
"""A question's options, by id. None has the hue of right or of wrong."""
