"""The page's font, cut by script, so that one letter in a nickname fetches only its own script.

Latin is `static/noto-sans-latin.woff`. Emoji, and scripts that are not here, are the device's own.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from controller.theme.fonts import arabic_font_path, font_path


class _Script(NamedTuple):
    ranges: tuple[tuple[int, int], ...]
    font: Callable[[], Path] = font_path


_SCRIPTS = {
    "latin-extended": _Script(((0x180, 0x24F), (0x259, 0x259), (0x1E00, 0x1EFF))),
    "greek": _Script(((0x370, 0x3FF),)),
    "cyrillic": _Script(((0x400, 0x52F), (0x2116, 0x2116))),
    "devanagari": _Script(((0x900, 0x97F),)),
    "arabic": _Script(((0x600, 0x6FF), (0x750, 0x77F)), arabic_font_path),
}


def font_files() -> dict[str, Callable[[], bytes]]:
    return {f"fonts/{name}.ttf": partial(_cut, script) for name, script in _SCRIPTS.items()}


def fonts_css() -> str:
    return "".join(
        f'@font-face{{font-family:"Noto Sans";src:url("/static/fonts/{name}.ttf");'
        "font-weight:100 900;font-display:swap;unicode-range:"
        + ",".join(f"U+{first:X}-{last:X}" for first, last in script.ranges)
        + "}\n"
        for name, script in _SCRIPTS.items()
    )


def _cut(script: _Script) -> bytes:
    import uharfbuzz as hb

    face, wanted = hb.Face(hb.Blob.from_file_path(str(script.font()))), hb.SubsetInput()
    for first, last in script.ranges:
        wanted.unicode_set.add_range(first, last)
    wanted.pin_axis_to_default(face, "wdth")
    return bytes(wanted.subset(face).blob.data)
