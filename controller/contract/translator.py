"""Turns `Text` into the sentence that is shown, in one language."""

import re
from collections.abc import Mapping
from functools import cached_property
from gettext import NullTranslations
from types import MappingProxyType

from babel import Locale, UnknownLocaleError
from babel.lists import format_list

from sentences import VERBATIM, Text, Value, Who, english_list, text

Names = Mapping[int, str]
NO_NAMES: Names = MappingProxyType({})
IN_ENGLISH = "\u2066"
"""Opens a sentence that a right-to-left language has no translation for."""
_LEFT_TO_RIGHT, _RIGHT_TO_LEFT, _ISOLATE = "\u200e", "\u200f", "\u2068"
_RTL_LETTER = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


class Translator:
    """One language. `controller.languages.translator` makes them."""

    def __init__(self, language: str, translations: NullTranslations) -> None:
        self.language = language
        self.translations = translations

    def say(self, message: Text, names: Names = NO_NAMES) -> str:
        """The finished sentence, with `names` (seat to name) in place of each `Who`."""
        # An event is said to every viewer after each of the next twenty moves, so keep the words.
        if message.last_said is None:
            message.last_said = {}
        last = message.last_said.get(self)
        if last is None or (last[0] is not names and last[0] != names):
            write = self._value if message.id == VERBATIM else self._in_sentence
            words = message.filled(self.translations, lambda value: write(value, names))
            if words.startswith(IN_ENGLISH):
                words = words.replace(_RIGHT_TO_LEFT, "")
            last = message.last_said[self] = (names, words)
        return last[1]

    def set_apart(self, words: str) -> str:
        """A name, or other words that are not ours, as they go into a sentence."""
        return words

    @cached_property
    def is_rtl(self) -> bool:
        return self._locale is not None and self._locale.text_direction == "rtl"

    @cached_property
    def _locale(self) -> Locale | None:
        """None for English, and for a language that Babel does not know, which goes as English."""
        try:
            return None if self.language == "en" else Locale.parse(self.language)
        except (UnknownLocaleError, ValueError):
            return None

    def _in_sentence(self, value: Value, names: Names) -> str:
        """Words that run the other way go between direction marks, so that they keep their place.

        A page isolates them instead, which the host screen and paper cannot do.
        """
        words = self._value(value, names)
        if not self.is_rtl and words.isascii():
            return words
        if _ISOLATE in words or bool(_RTL_LETTER.search(words)) == self.is_rtl:
            return words
        if not self.is_rtl:
            return f"{_LEFT_TO_RIGHT}{words}{_LEFT_TO_RIGHT}"
        if _RIGHT_TO_LEFT in words or words.isdigit() or not words:
            return words
        return f"{_RIGHT_TO_LEFT}{_LEFT_TO_RIGHT}{words}{_LEFT_TO_RIGHT}{_RIGHT_TO_LEFT}"

    def _value(self, value: Value, names: Names) -> str:
        if isinstance(value, Text):
            return self.say(value, names)
        if isinstance(value, Who):
            name = names.get(value.seat)
            return self.set_apart(name) if name else self.say(text("Seat {n}", n=value.seat))
        if isinstance(value, tuple):
            items = [self._in_sentence(item, names) for item in value]
            return format_list(items, locale=self._locale) if self._locale else english_list(items)
        return self.set_apart(value) if isinstance(value, str) else str(value)


ENGLISH = Translator("en", NullTranslations())
