"""Gives fpdf2 the fonts that a text needs. fpdf2 then measures, wraps, orders and shapes it."""

import re
import shutil
import unicodedata
import weakref
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, cast

import uharfbuzz as hb
from fpdf import FPDF
from fpdf.line_break import Fragment

from controller.paper.geometry import PAPERS, PageBox
from controller.paper.system_fonts import font_with
from controller.theme.direction import has_rtl
from controller.theme.fonts import MISSING, arabic_font_path, at_weight, emoji_font_path, font_path

_JOINER = "\u200d"
_JOINERS_AND_DIRECTION_MARKS = "\u200c\u200d\u200e\u200f"
_SPACES = re.compile(r"[^\S\u00a0\u202f]+")
"""Not the no-break spaces, which tie French punctuation to its word."""
_CELL_BASELINE_EMS = 0.8
_LATIN = frozenset(map(chr, (*range(0x20, 0x180), *range(0x2010, 0x2030))))
"""Most lines need no more, and fpdf2 is slow to read and to cut a whole font."""


class _Pdf(FPDF):
    def _preload_font_styles(self, *args: Any, **kwargs: Any) -> Sequence[Fragment]:
        """fpdf2 starts a new fragment at each vowel mark or joiner, which would unjoin Arabic."""
        joined: list[Fragment] = []
        for part in super()._preload_font_styles(*args, **kwargs):
            if joined and (
                part.string == _JOINER
                or (
                    part.font is joined[-1].font
                    and (_attaches(part.string[0]) or _attaches(joined[-1].string[-1]))
                )
            ):
                joined[-1].characters += part.characters
            else:
                joined.append(part)
        return joined


class PageTypeface:
    """The type of one PDF. Sizes are in points, lengths in millimetres, and text is `printable`."""

    def __init__(self, sheet: PageBox = PAPERS["a4"]) -> None:
        self.pdf = _Pdf(format=(sheet.width, sheet.height))
        self.pdf.set_auto_page_break(False)
        self.pdf.alias_nb_pages("")
        self.pdf.c_margin = 0
        # fpdf2 wraps text only on an open page. This one becomes the document's first.
        self.pdf.add_page()
        self._families: dict[tuple[Path, bool, bool], str] = {}
        self._widths: dict[tuple[str, bool], float] = {}
        self._lines: dict[tuple[str, float, bool], list[str]] = {}
        # fpdf2 reads fonts only from files.
        self._folder = Path(mkdtemp(prefix="cybertable-fonts-"))
        weakref.finalize(self, shutil.rmtree, self._folder, ignore_errors=True)

    def width(self, line: str, size: float, bold: bool) -> float:
        if (line, bold) not in self._widths:
            self._choose(line, 1, bold)
            self._widths[line, bold] = self.pdf.get_string_width(line)
        return self._widths[line, bold] * size

    def lines(self, paragraph: str, width: float, size: float, bold: bool) -> list[str]:
        """A word wider than `width` is broken where it must be."""
        if self.width(paragraph, size, bold) <= width:
            return [paragraph]
        # fpdf2 refuses a width that is too narrow for one character.
        widest = max(self.width(character, 1, bold) for character in set(paragraph))
        key = (paragraph, max(width / size, 1.01 * widest), bold)
        if key not in self._lines:
            self._choose(paragraph, 1, bold)
            lines = self.pdf.multi_cell(key[1], text=paragraph, dry_run=True, output="LINES")
            self._lines[key] = [line.strip() for line in cast(list[str], lines)]
        return self._lines[key]

    def print_line(
        self, line: str, x: float, baseline: float, size: float, bold: bool, rtl: bool
    ) -> None:
        self._choose(line, size, bold, rtl)
        # `set_xy` would count a negative position, as on a poster's tile, from the far edge.
        self.pdf.x, self.pdf.y = x, baseline - _CELL_BASELINE_EMS * self.pdf.font_size
        # After a line with a fallback font, fpdf2 is wrong about which font the page is using.
        self.pdf.current_font_is_set_on_page = False
        self.pdf.cell(text=line)

    def _choose(self, words: str, size: float, bold: bool, rtl: bool = False) -> None:
        needed = {_font_for(character) or font_path() for character in words} - {font_path()}
        others = sorted(needed, key=lambda path: (path not in _noto_fonts(), path))
        # Shaping is slow, and European alphabets do not need it.
        shaped = bool(others) or rtl or has_rtl(words) or any(map(_attaches, words))
        latin = not shaped and _LATIN.issuperset(words)
        self.pdf.set_font(self._family(font_path(), bold, latin), size=size)
        self.pdf.set_fallback_fonts([self._family(path, bold) for path in others])
        self.pdf.set_text_shaping(shaped, direction="rtl" if rtl else "ltr")

    def _family(self, path: Path, bold: bool, latin: bool = False) -> str:
        """Adds the font on first use. Only the product's Noto fonts have a bold weight."""
        is_noto = path in _noto_fonts()
        key = (path, bold and is_noto, latin)
        if key not in self._families:
            family = self._families[key] = f"font{len(self._families)}"
            file = self._folder / f"{family}.ttf" if is_noto else path
            if is_noto:
                file.write_bytes(at_weight(path, bold, _LATIN if latin else None))
            self.pdf.add_font(family, fname=file)
            # Some printers take two fonts of one name for the same font.
            self.pdf.fonts[family].name += "Latin" * latin + "Bold" * key[1]
        return self._families[key]


def printable(words: str) -> str:
    """Composes accents, drops invisible characters and extra spaces, and marks missing letters."""
    lines = (_SPACES.sub(" ", line.strip()) for line in _visible(words).splitlines())
    return "\n".join("".join(c if _font_for(c) else MISSING for c in line) for line in lines)


def missing_letters(words: str) -> list[str]:
    """The characters that no font has."""
    return [c for c in dict.fromkeys(_visible(words)) if not (c.isspace() or _font_for(c))]


def can_print(words: str) -> bool:
    return not missing_letters(words)


def _attaches(character: str) -> bool:
    return character == _JOINER or unicodedata.category(character).startswith("M")


def _visible(words: str) -> str:
    def is_kept(character: str) -> bool:
        is_selector = "\ufe00" <= character <= "\ufe0f"
        is_hidden = is_selector or unicodedata.category(character) in ("Cc", "Cf", "Cs")
        return not is_hidden or character.isspace() or character in _JOINERS_AND_DIRECTION_MARKS

    return "".join(filter(is_kept, unicodedata.normalize("NFC", words)))


@cache
def _noto_fonts() -> tuple[Path, Path]:
    return (font_path(), arabic_font_path())


@cache
def _font_for(character: str) -> Path | None:
    own = (*_noto_fonts(), emoji_font_path())
    return next((p for p in own if ord(character) in _letters(p)), None) or font_with(character)


@cache
def _letters(path: Path) -> frozenset[int]:
    return frozenset(hb.Face(hb.Blob.from_file_path(str(path))).unicodes)
