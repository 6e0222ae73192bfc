"""Everything that pages load: styles, scripts, the font, sounds and each game's own files."""

import gzip
from collections.abc import Callable
from functools import partial
from hashlib import blake2b
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from controller.catalogue import Catalogue
from controller.look.fonts import font_path
from controller.look.icons import BRAND_ICON, icon_svg
from controller.look.palette import screen_hex
from sounds.cues import CUES
from web_admin.rendering.theme import theme_css

_STATIC = Path(__file__).parent / "static"
_SITE_STYLES = ("base", "controls", "pieces", "phone", "board")
# Listed here because Windows takes its types from a registry that often calls scripts plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".woff": "font/woff",
    ".wav": "audio/wav",
}


class Asset(NamedTuple):
    body: bytes
    gzipped: bytes
    content_type: str
    etag: str


class Assets:
    """A fixed list of names, so that no request can reach any other file."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._made: dict[str, Asset] = {}
        self._sources: dict[str, Callable[[], bytes]] = {
            **_files(_STATIC, ""),
            **{f"sounds/{cue}.wav": partial(_sound, cue) for cue in CUES},
            "site.css": _site_css,
            "noto-sans.ttf": lambda: font_path().read_bytes(),
            "icon.svg": lambda: icon_svg(BRAND_ICON, screen_hex("mint")).encode(),
        }
        for game in catalogue:
            self._sources.update(_files(catalogue.folder(game) / "static", f"games/{game}/"))

    def get(self, name: str) -> Asset | None:
        if name in self._sources and name not in self._made:
            body = self._sources[name]()
            self._made[name] = Asset(
                body,
                gzip.compress(body, compresslevel=4, mtime=0),
                _TYPES[PurePosixPath(name).suffix],
                blake2b(body, digest_size=8).hexdigest(),
            )
        return self._made.get(name)


def _files(folder: Path, prefix: str) -> dict[str, Callable[[], bytes]]:
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }


def _site_css() -> bytes:
    sheets = ((_STATIC / "css" / f"{name}.css").read_bytes() for name in _SITE_STYLES)
    return b"\n".join((theme_css().encode(), *sheets))


def _sound(cue: str) -> bytes:
    from sounds.synth import wav

    return wav(cue)
