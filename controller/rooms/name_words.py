"""Each language's words for nicknames, from `locales/nicknames/LANG.toml`."""

from functools import cache

import msgspec

from controller.contract import Frozen
from controller.languages import LOCALES_FOLDER

_FOLDER = LOCALES_FOLDER / "nicknames"


class MadeUpWords(Frozen, frozen=True):
    pattern: str
    first: tuple[str, ...]
    second: tuple[str, ...]
    removed: str
    bots: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return [self.pattern.format(first=a, second=b) for a in self.first for b in self.second]


class RefusedWords(Frozen, frozen=True):
    """`en.toml` says what each list means."""

    words: tuple[str, ...] = ()
    beginnings: tuple[str, ...] = ()
    endings: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    signs: tuple[str, ...] = ()
    staff: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()
    innocent: tuple[str, ...] = ()


class NameWords(Frozen, frozen=True):
    made_up: MadeUpWords
    refused: RefusedWords


@cache
def words_by_language() -> dict[str, NameWords]:
    files = sorted(_FOLDER.glob("*.toml"))
    return {file.stem: msgspec.toml.decode(file.read_bytes(), type=NameWords) for file in files}


def made_up_words(language: str) -> MadeUpWords:
    """English stands in for a language that has none."""
    every = words_by_language()
    return every.get(language, every["en"]).made_up
