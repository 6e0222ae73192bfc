"""The colours that the palette's names have on paper."""

from controller.theme.palette import HUES, rgb

_NEUTRALS = {"ink": "#141b33", "grey": "#565e78", "rule": "#b9bfd0", "paper": "#ffffff"}
_TINT_STRENGTH = 0.2


def ink_hex(colour: str) -> str:
    """`ink`, `grey`, `rule`, `paper`, a hue such as `mint`, or a tint of one: `mint-tint`."""
    name = colour.removesuffix("-tint")
    if name == colour:
        return _NEUTRALS.get(name) or HUES[name].ink
    # The screen's hues are the brighter, and dark inks turn muddy when they are thinned.
    full = HUES[name].screen if name in HUES and name != "white" else _NEUTRALS["rule"]
    return "#" + "".join(f"{round(255 - (255 - part) * _TINT_STRENGTH):02x}" for part in rgb(full))


def tint(colour: str) -> str:
    """A pale shade that takes little toner, and that any ink can be read on."""
    return f"{colour}-tint"
