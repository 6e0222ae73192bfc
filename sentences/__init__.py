"""Sentences for people, kept as a message and its values until they are translated."""

from collections.abc import Callable, Iterable, Mapping
from gettext import NullTranslations
from typing import TypeAlias

VERBATIM = "{words}"
# gettext's own mark between a message's context and its words.
_AFTER_CONTEXT = "\x04"


class Who:
    """A seat inside a sentence. Names live on seats alone, so a rename reaches old events."""

    __slots__ = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Who) and other.seat == self.seat

    def __hash__(self) -> int:
        return hash(self.seat)

    def __repr__(self) -> str:
        return f"Who({self.seat})"


Value: TypeAlias = "str | int | Who | Text | tuple[Value, ...]"


class Text:
    """An English gettext message with `{name}` fields, and their values.

    It is not a struct, so that `codec` can store it whole but send it as a finished string.
    `str()` gives English with "Seat 3" for names; show it to people through a `Translator`.
    """

    __slots__ = ("args", "digest", "id", "last_said", "plural")

    def __init__(self, id: str, args: tuple[tuple[str, Value], ...] = (), plural: str = "") -> None:
        self.id = id
        self.args = args
        self.plural = plural
        self.last_said: dict[object, tuple[object, str]] | None = None
        self.digest = b""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"

    def __str__(self) -> str:
        return self.filled(NullTranslations(), _in_english)

    def filled(self, translations: NullTranslations, write: Callable[[Value], str]) -> str:
        """The translated message, with each field replaced by what `write` makes of its value."""
        if self.id == VERBATIM:
            return write(self.args[0][1])
        if self.plural:
            count = self.args[0][1]
            assert isinstance(count, int)
            pattern = translations.ngettext(self.id, self.plural, count)
        elif _AFTER_CONTEXT in self.id:
            pattern = translations.pgettext(*self.id.split(_AFTER_CONTEXT))
        else:
            pattern = translations.gettext(self.id)
        if not self.args:
            return pattern
        return pattern.format_map({key: write(value) for key, value in self.args})

    def naming(self, names: Mapping[int, str]) -> "Text":
        """The same message, with these seats' names written into it."""

        def named(value: Value) -> Value:
            if isinstance(value, tuple):
                return tuple(map(named, value))
            if isinstance(value, Who):
                return names.get(value.seat) or value
            return value.naming(names) if isinstance(value, Text) else value

        return Text(self.id, tuple((key, named(value)) for key, value in self.args), self.plural)

    def _key(self) -> tuple[object, ...]:
        return (self.id, self.args, self.plural)


def english_list(items: list[str]) -> str:
    """British English writes "A, B and C", with no comma before the last."""
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def _in_english(value: Value) -> str:
    if isinstance(value, tuple):
        return english_list([_in_english(item) for item in value])
    return f"Seat {value.seat}" if isinstance(value, Who) else str(value)


def text(message: str, /, **values: Value) -> Text:
    """`text("{who} rolls {n}.", who=Who(2), n=5)`. Keep the message a literal, for Babel."""
    return Text(message, tuple(values.items()))


def ptext(context: str, message: str, /, **values: Value) -> Text:
    """For English words with two meanings: `ptext("a card", "Play")`. Only translators see why."""
    return Text(context + _AFTER_CONTEXT + message, tuple(values.items()))


def ntext(singular: str, plural: str, n: int, /, **values: Value) -> Text:
    """A message whose form follows the count, which fills `{n}`."""
    return Text(singular, (("n", n), *values.items()), plural)


def verbatim(words: str) -> Text:
    """Words that are not ours to translate: a teacher's card, a nickname, a number."""
    return Text(VERBATIM, (("words", words),))


def listed(values: Iterable[Value]) -> Text:
    """A, B and C, joined as the language joins them."""
    return Text(VERBATIM, (("words", tuple(values)),))
