"""The machine's own fonts, for letters that the product's fonts lack."""

import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple

_PLAIN_FACES = ":outline=true:color=false:weight=80:slant=0"
_EMBEDDABLE = (".ttf", ".otf", ".ttc")


class _Installed(NamedTuple):
    path: Path
    spans: tuple[range, ...]


def font_with(character: str) -> Path | None:
    """An installed font that has this character, where fontconfig knows of one."""
    code = ord(character)
    return next((f.path for f in _installed() if any(code in span for span in f.spans)), None)


@cache
def _installed() -> list[_Installed]:
    command = ["fc-list", "--format", "%{file}\t%{index}\t%{charset}\n", _PLAIN_FACES]
    try:
        listing = subprocess.run(command, capture_output=True, text=True, timeout=20).stdout
    except (OSError, subprocess.TimeoutExpired):
        return []
    rows = (line.split("\t") for line in listing.splitlines())
    fonts = [
        _Installed(Path(file), tuple(map(_span, charset.split())))
        for file, index, charset in rows
        if index == "0" and file.lower().endswith(_EMBEDDABLE)
    ]
    return sorted(fonts, key=lambda f: ("Sans" not in f.path.name, "Mono" in f.path.name, f.path))


def _span(written: str) -> range:
    first, _, last = written.partition("-")
    return range(int(first, 16), int(last or first, 16) + 1)
