"""Tells a rude nickname, or one that poses as staff or a bot, from a real name."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

from controller.rooms.name_words import RefusedWords, words_by_language

LOOK_ALIKES = str.maketrans(
    "АВСЕНІЈКМОРЅТХУԌԚԜвмнасԁеһіјкорԛѕтԝхуΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορτυχ",
    "ABCEHIJKMOPSTXYGQWbmhacdehijkopqstwxyABEZHIKMNOPTYXaikvoptux",
)
"""Cyrillic and Greek letters, and the Latin ones that they pass for."""

_SIGNS_FOR_LETTERS = str.maketrans("0134578@$!|€¡", "oieastbasiiei")
_DECORATED_LETTER = re.compile(r"(?:LATIN|REGIONAL INDICATOR) .*(?:LETTER|CAPITAL) ([A-Z])\b")
_WORD = re.compile(r"[^\W\d_]+")
_INNER_CAPITAL = re.compile("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


def is_rude(name: str) -> bool:
    return any(language.finds_rude(name) for language in _filters())


def poses_as_staff(name: str) -> bool:
    return any(language.finds_staff(name) for language in _filters())


class _Filter:
    """One language's lists. Whole words are compared, so Cassie and Bit Chen may play."""

    def __init__(self, refused: RefusedWords) -> None:
        before, after = _any_of(refused.beginnings), _any_of(refused.endings)
        rude = _any_of(refused.words + refused.parts)
        self._rude_word = re.compile(f"x*{before}{{0,2}}{rude}{after}?x*")
        self._rude_part = re.compile(_any_of(refused.parts))
        self._staff = re.compile(f"x*{before}?{_any_of(refused.staff)}x*")
        self._titles = set(map(_plain, refused.titles))
        self._signs = refused.signs
        innocent = "|".join(map(re.escape, refused.innocent)) or "(?!)"
        self._innocent = re.compile(rf"\b(?:{innocent})\b", re.IGNORECASE)

    def finds_rude(self, name: str) -> bool:
        return any(sign in name for sign in self._signs) or any(
            any(map(self._rude_part.search, words))
            or any(map(self._rude_word.fullmatch, _runs(words)))
            for words in self._readings(name)
        )

    def finds_staff(self, name: str) -> bool:
        return any(
            self._titles.intersection(words[:1]) or any(map(self._staff.fullmatch, _runs(words)))
            for words in self._readings(name)
        )

    def _readings(self, name: str) -> Iterator[list[str]]:
        """The name's words, in each of the ways that a class might read it."""
        written = _in_plain_letters(self._innocent.sub("o", name))
        # Digits may stand for letters, but three together, or two on their own, are a number.
        deciphered = re.sub(r"\d{3,}|\b\d\d\b", " ", written).translate(_SIGNS_FOR_LETTERS)
        for spelling in (written, deciphered, _INNER_CAPITAL.sub(" ", written)):
            yield _WORD.findall(spelling.casefold())


@cache
def _filters() -> list[_Filter]:
    return [_Filter(words.refused) for words in words_by_language().values()]


def _any_of(words: Iterable[str]) -> str:
    """A pattern for any of these words, with any of its letters stretched."""
    stretched = ("".join(f"{re.escape(letter)}+" for letter in _plain(word)) for word in words)
    return f"(?:{'|'.join(stretched) or '(?!)'})"


def _runs(words: list[str]) -> Iterator[str]:
    """Each word, and each run of neighbours joined up, since spaces can disguise a word."""
    for start in range(len(words)):
        for end in range(start, len(words)):
            yield "".join(words[start : end + 1])


def _plain(word: str) -> str:
    return _in_plain_letters(word).casefold()


def _in_plain_letters(name: str) -> str:
    return "".join(map(_plain_letter, unicodedata.normalize("NFKD", name).translate(LOOK_ALIKES)))


def _plain_letter(character: str) -> str:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return ""
    decorated = not character.isascii() and _DECORATED_LETTER.search(
        unicodedata.name(character, "")
    )
    return decorated[1].lower() if decorated else character
