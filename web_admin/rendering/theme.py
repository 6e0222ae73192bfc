"""The palette as CSS: a variable for each colour, and a `hue-NAME` class that picks one."""

from collections.abc import Iterable

from controller.theme.palette import SURFACES, THEMES, rgb


def _variables(theme: str, names: Iterable[str], priority: str = "") -> str:
    colours = {name: THEMES[theme][name] for name in names}
    return "".join(
        f"--{name}:{colour}{priority};--{name}-rgb:{' '.join(map(str, rgb(colour)))}{priority};"
        for name, colour in colours.items()
    )


def theme_css() -> str:
    colours = THEMES["dark"]
    rules = [f":root{{{_variables('dark', colours)}--hue:var(--mint);--hue-rgb:var(--mint-rgb)}}"]
    rules += [f'[data-theme="{theme}"]{{{_variables(theme, colours)}}}' for theme in THEMES]
    # A game tints its own panels, but only in the dark theme.
    rules += [
        f'[data-theme="{theme}"] .frame{{{_variables(theme, SURFACES, "!important")}}}'
        for theme in THEMES
        if theme != "dark"
    ]
    rules += [f".hue-{name}{{--hue:var(--{name});--hue-rgb:var(--{name}-rgb)}}" for name in colours]
    return "\n".join(rules) + "\n"
