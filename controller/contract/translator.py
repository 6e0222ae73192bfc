"""Turns `Text` into the sentence that is shown, in one language."""

from collections.abc import Mapping
from functools import cached_property
from gettext import NullTranslations
from types import MappingProxyType

from babel import Locale, UnknownLocaleError
from babel.lists import format_list

from sentences import ENGLISH_LOCALE, Text, Value, Who, text

Names = Mapping[int, str]
NO_NAMES: Names = MappingProxyType({})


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
        if last is None or last[0] != names:
            words = message.filled(self.translations, lambda value: self._value(value, names))
            last = message.last_said[self] = (names, words)
        return last[1]

    def set_apart(self, words: str) -> str:
        """A name, or other words that are not ours, as they go into a sentence."""
        return words

    @cached_property
    def _locale(self) -> Locale:
        """A language that Babel does not know joins its lists as English does."""
        try:
            return Locale.parse(ENGLISH_LOCALE if self.language == "en" else self.language)
        except (UnknownLocaleError, ValueError):
            return Locale.parse(ENGLISH_LOCALE)

    def _value(self, value: Value, names: Names) -> str:
        if isinstance(value, Text):
            return self.say(value, names)
        if isinstance(value, Who):
            name = names.get(value.seat)
            return self.set_apart(name) if name else self.say(text("Seat {n}", n=value.seat))
        if isinstance(value, tuple):
            return format_list([self._value(item, names) for item in value], locale=self._locale)
        return self.set_apart(value) if isinstance(value, str) else str(value)


ENGLISH = Translator("en", NullTranslations())
