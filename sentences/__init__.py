"""Words for people, kept as a message and its values until they are shown."""

from collections.abc import Iterable
from typing import TypeAlias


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

    It is deliberately no struct: `codec` stores it whole, and sends it out as a finished string.
    `str()` gives English with "Seat 3" for names; show it to people through a `Translator`.
    """

    __slots__ = ("args", "id", "last_said", "plural")

    def __init__(self, id: str, args: tuple[tuple[str, Value], ...] = (), plural: str = "") -> None:
        self.id = id
        self.args = args
        self.plural = plural
        self.last_said: tuple[object, object, str] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"

    def __str__(self) -> str:
        from controller.contract.translator import ENGLISH

        return ENGLISH.say(self)

    def _key(self) -> tuple[object, ...]:
        return (self.id, self.args, self.plural)


VERBATIM = "{words}"


def text(message: str, /, **values: Value) -> Text:
    """`text("{who} rolls {n}.", who=Who(2), n=5)`. Keep the message a literal, for Babel."""
    return Text(message, tuple(values.items()))


def ntext(singular: str, plural: str, n: int, /, **values: Value) -> Text:
    """A message whose form follows the count, which fills `{n}`."""
    return Text(singular, (("n", n), *values.items()), plural)


def verbatim(words: str) -> Text:
    """Words that are not ours to translate: a teacher's card, a nickname, a number."""
    return Text(VERBATIM, (("words", words),))


def listed(values: Iterable[Value]) -> Text:
    """A, B and C, joined as the language joins them."""
    return Text(VERBATIM, (("words", tuple(values)),))
