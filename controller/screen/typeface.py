"""Single lines of type: the product's fonts, and the machine's for letters that those lack."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache, partial
from io import BytesIO
from itertools import groupby, product
from string import ascii_letters, digits
from typing import Literal, NamedTuple, get_args

import pygame
import pygame.freetype
from bidi.mirror import MIRRORED
from pygame import Surface

from controller.screen.ordering import from_left_to_right
from controller.screen.sprites import quickened
from controller.theme.direction import has_rtl
from controller.theme.fonts import MISSING, arabic_font_path, at_weight, emoji_font_path, font_path
from controller.theme.palette import Rgb

Weight = Literal["regular", "bold", "black"]

# FreeType takes a variable font's named instance from the top half of the face index.
_REGULAR, _BOLD = 4 << 16, 7 << 16
_BLACK_STRENGTH = 1 / 40
_BROAD_FAMILIES = re.compile(
    "notosans|dejavusans$|droidsans|wenquanyi|freesans$|arial$|arialunicode|segoeui|nirmala"
    "|yahei|yugothic|malgun|pingfang|hiragino|applesdgothic|leelawadee|thonburi|ebrima|kefa"
)
_SHAPED_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GURMUKHI": "Guru",
    "GUJARATI": "Gujr",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "THAI": "Thai",
    "LAO": "Laoo",
    "KHMER": "Khmr",
    "MYANMAR": "Mymr",
    "TIBETAN": "Tibt",
}
_ARABIC_FONT, _EMOJI_FONT = str(arabic_font_path()), str(emoji_font_path())
_AS_EMOJI = "\ufe0f"
_NOT_LETTERS = ("P", "Z", "Mn", "Me", "Cf")
_IN_ORDER = ("L", "EN", "ES", "ET", "CS", "WS", "ON")
_PLAIN_RUN = ""
_MEASURING_SIZE = 200


class _Run(NamedTuple):
    """Part of a line with one font and one direction. Its words are in reading order."""

    font: str
    words: str
    rtl: bool = False


class Typeface:
    """Sizes are in pixels. A run that needs another font, or joined letters, goes to SDL_ttf."""

    def __init__(self) -> None:
        pygame.font.init()
        pygame.freetype.init()
        # pygame keeps two faces open, and reopening one takes longer than a frame. So black is
        # not a third face, but the bold one thickened.
        self._regular = pygame.freetype.Font(font_path(), 16, font_index=_REGULAR)
        self._bold = pygame.freetype.Font(font_path(), 16, font_index=_BOLD)
        self._bold.strength = _BLACK_STRENGTH
        self._glyph = lru_cache(maxsize=4096)(self._render_glyph)
        self._font_for = lru_cache(maxsize=4096)(self._find_font)
        self._is_plain = lru_cache(maxsize=4096)(self._check_plain)
        self._runs = lru_cache(maxsize=1024)(self._find_runs)
        self._cluster_run = lru_cache(maxsize=1024)(self._with_font)
        self._shaper = lru_cache(maxsize=32)(_open)
        self._run_width = lru_cache(maxsize=8192)(self._measure_run)
        self._font_of_script: dict[str, str] = {}
        self.width = lru_cache(maxsize=8192)(self._measure)
        self._advance = {w: cache(partial(self._find_advance, w)) for w in get_args(Weight)}
        # FreeType draws a letter to measure it, which is too slow to do during a frame.
        for character, weight in product(ascii_letters + digits + " .,:?!", get_args(Weight)):
            self._advance[weight](character)

    def can_draw(self, words: str) -> bool:
        """Whether anything would be left to read. Each missing character is drawn as a mark."""
        telling = [
            c for c in words if not unicodedata.category(c).startswith(_NOT_LETTERS)
        ] or words
        return not words or any(self._font_for(character) is not None for character in telling)

    def draw(
        self,
        on: Surface,
        start: tuple[int, int],
        words: str,
        size: int,
        weight: Weight,
        colour: Rgb,
        rtl: bool,
    ) -> None:
        """`on` must be a clear ground of `colour`, and `start` is the left end of the baseline.

        `rtl` is the paragraph's direction.
        """
        x, baseline = float(start[0]), start[1]
        for run in self._runs(words, rtl):
            if run.font == _PLAIN_RUN:
                self._draw_plain(on, x, baseline, run.words, size, weight)
            elif self._run_width(run, size, weight):  # SDL refuses text with no width.
                font = self._shaped(run, size, weight)
                on.blit(font.render(run.words, True, colour), (x, baseline - font.get_ascent()))
            x += self._run_width(run, size, weight)

    def _face(self, weight: Weight) -> pygame.freetype.Font:
        self._bold.strong = weight == "black"
        return self._regular if weight == "regular" else self._bold

    def _draw_plain(
        self, on: Surface, x: float, baseline: int, run: str, size: int, weight: Weight
    ) -> None:
        glyphs, advance = [], self._advance[weight]
        for character in run:
            glyph, bearing = self._glyph(character, size, weight)
            glyphs.append((glyph, (round(x) + bearing.x, baseline - bearing.y)))
            x += size * advance(character)
        # The glyphs are black, so they keep the ground's colour and give it only their alpha.
        on.fblits(glyphs, pygame.BLEND_RGBA_MAX)

    def _render_glyph(
        self, character: str, size: int, weight: Weight
    ) -> tuple[Surface, pygame.Rect]:
        glyph, bearing = self._face(weight).render(character, (0, 0, 0), size=size)
        return (quickened(glyph), bearing)

    def _find_advance(self, weight: Weight, character: str) -> float:
        """As a share of the size, so that trying another size costs no call to FreeType."""
        metrics = self._face(weight).get_metrics(character, size=_MEASURING_SIZE)[0]
        return metrics[4] / _MEASURING_SIZE if metrics else 0

    def _measure(self, words: str, size: int, weight: Weight) -> int:
        if words.isascii():
            return round(size * sum(map(self._advance[weight], words)))
        runs = self._runs(words, has_rtl(words))
        return round(sum(self._run_width(run, size, weight) for run in runs))

    def _measure_run(self, run: _Run, size: int, weight: Weight) -> float:
        if run.font == _PLAIN_RUN:
            return size * sum(map(self._advance[weight], run.words))
        return self._shaped(run, size, weight).size(run.words)[0]

    def _find_runs(self, words: str, rtl: bool) -> list[_Run]:
        """The parts of a line, from left to right."""
        if not rtl and (words.isascii() or all(map(self._is_plain, words))):
            return [_Run(_PLAIN_RUN, words)]
        parts = [self._cluster_run(*cluster) for cluster in from_left_to_right(words, rtl)]
        return [
            _Run(font, "".join([part.words for part in group][:: -1 if back else 1]), back)
            for (font, back), group in groupby(parts, lambda part: (part.font, part.rtl))
        ]

    def _check_plain(self, character: str) -> bool:
        """Whether it is drawn as it comes, from the left, in the product's font."""
        in_order = unicodedata.bidirectional(character) in _IN_ORDER
        alone = unicodedata.category(character) not in ("Mn", "Me", "Cf")
        return in_order and alone and self._font_for(character) == _PLAIN_RUN

    def _with_font(self, cluster: str, rtl: bool) -> _Run:
        base = cluster[0]
        is_emoji = _AS_EMOJI in cluster and _has(_EMOJI_FONT, base)
        font = _EMOJI_FONT if is_emoji else self._font_for(base)
        if unicodedata.category(base) == "Cf":
            return _Run(_PLAIN_RUN, "")
        if font is None:
            return _Run(_PLAIN_RUN, MISSING)
        if font == _PLAIN_RUN:
            accents = (c for c in cluster[1:] if unicodedata.combining(c))
            return _Run(font, (MIRRORED.get(base, base) if rtl else base) + "".join(accents))
        return _Run(font, cluster, rtl)

    def _shaped(self, run: _Run, size: int, weight: Weight) -> pygame.font.Font:
        font = self._shaper(run.font, size, weight != "regular")
        font.set_script(_script(run.words[0]) or "Zyyy")
        font.set_direction(pygame.DIRECTION_RTL if run.rtl else pygame.DIRECTION_LTR)
        return font

    def _find_font(self, character: str) -> str | None:
        if " " <= character <= "~":
            return _PLAIN_RUN
        if self._regular.get_metrics(character)[0]:
            return str(font_path()) if _script(character) else _PLAIN_RUN
        # Opening each of some two hundred fonts is slow, so a script's last font is tried first.
        script = _first_word(character)
        likely = (self._font_of_script.get(script), _ARABIC_FONT, _EMOJI_FONT)
        found = _first_with(character, likely) or _first_with(character, self._system_fonts)
        if found and character.isalpha():
            self._font_of_script[script] = found
        return found

    @cached_property
    def _system_fonts(self) -> list[str]:
        families = sorted(filter(_BROAD_FAMILIES.match, pygame.font.get_fonts()))
        return [path for family in families if (path := pygame.font.match_font(family))]


@cache
def shared_typeface() -> Typeface:
    """One for the process: a second one's faces would make pygame close and reopen these."""
    return Typeface()


def _open(path: str, size: int, bold: bool) -> pygame.font.Font:
    if path == _ARABIC_FONT:
        return pygame.font.Font(BytesIO(at_weight(arabic_font_path(), bold)), size)
    return pygame.font.Font(path, size)


def _first_with(character: str, paths: Iterable[str | None]) -> str | None:
    return next((path for path in paths if path and _has(path, character)), None)


def _script(character: str) -> str | None:
    return _SHAPED_SCRIPTS.get(_first_word(character))


def _first_word(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]


@lru_cache(maxsize=1024)
def _has(path: str, character: str) -> bool:
    """HarfBuzz is asked because pygame would close one of the two faces to open this one."""
    import uharfbuzz as hb

    try:
        return bool(
            hb.Font(hb.Face(hb.Blob.from_file_path(path))).get_nominal_glyph(ord(character))
        )
    except hb.HarfBuzzError:
        return False
