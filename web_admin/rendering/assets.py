"""Everything that pages load: styles, scripts, the font, sounds and each game's own files."""

import gzip
from collections.abc import Callable
from functools import lru_cache, partial
from hashlib import blake2b
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from controller.catalogue import Catalogue
from controller.theme.icons import BRAND_ICON, icon_svg
from controller.theme.palette import screen_hex
from controller.theme.pictures import NoSuchPicture, picture
from sounds.music import TUNES
from sounds.synth import wav
from web_admin.rendering.fonts import font_files, fonts_css
from web_admin.rendering.theme import theme_css

_STATIC = Path(__file__).parents[1] / "static"
_SITE_STYLES = (
    "base", "controls", "pieces", "pictures", "phone", "board", "frame", "scenes", "practice",
    "own",
)  # fmt: skip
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
    """The pictures and a fixed list of names, so that no request can reach any other file."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._made: dict[str, Asset] = {}
        self._sources: dict[str, Callable[[], bytes]] = {
            **_files(_STATIC, ""),
            **{
                f"sounds/{name}.wav": partial(wav, cue.sound)
                for name, cue in catalogue.cues.items()
            },
            **{f"sounds/music/{name}.wav": partial(wav, tune) for name, tune in TUNES.items()},
            "site.css": _site_css,
            **font_files(),
            "icon.svg": lambda: icon_svg(BRAND_ICON, screen_hex("mint")).encode(),
        }
        for game in catalogue:
            self._sources.update(_files(catalogue.folder(game) / "static", f"games/{game}/"))

    def get(self, name: str) -> Asset | None:
        if name.startswith("art/") and name.endswith(".svg"):
            return _picture(name)
        if name in self._sources and name not in self._made:
            self._made[name] = _asset(name, self._sources[name]())
        return self._made.get(name)


def _asset(name: str, body: bytes) -> Asset:
    return Asset(
        body,
        gzip.compress(body, compresslevel=4, mtime=0),
        _TYPES[PurePosixPath(name).suffix],
        blake2b(body, digest_size=8).hexdigest(),
    )


@lru_cache(maxsize=512)
def _picture(name: str) -> Asset | None:
    try:
        return _asset(name, picture(name.removeprefix("art/").removesuffix(".svg")).svg)
    except NoSuchPicture:
        return None


def _files(folder: Path, prefix: str) -> dict[str, Callable[[], bytes]]:
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }


def _site_css() -> bytes:
    sheets = ((_STATIC / "css" / f"{name}.css").read_bytes() for name in _SITE_STYLES)
    return b"\n".join((theme_css().encode(), fonts_css().encode(), *sheets))
