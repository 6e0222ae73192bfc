"""JSON for anything that holds `Text`: whole for the store, translated for the outside."""

import zlib
from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar, get_origin

import msgspec

from controller.contract.deck import Deck, DeckType
from controller.contract.translator import NO_NAMES, Names, Translator
from sentences import Text, Value, Who, verbatim

T = TypeVar("T")


def _pack(value: object) -> object:
    if isinstance(value, Text):
        return {"id": value.id, "args": value.args, "plural": value.plural}
    if isinstance(value, Who):
        return {"seat": value.seat}
    if isinstance(value, Deck):
        return value.name
    raise NotImplementedError(f"{type(value).__name__} cannot be stored")


def _unpack(raw: Any) -> Value:
    if isinstance(raw, dict):
        if "seat" in raw:
            return Who(raw["seat"])
        return Text(raw["id"], tuple((key, _unpack(v)) for key, v in raw["args"]), raw["plural"])
    if isinstance(raw, list | tuple):
        return tuple(_unpack(item) for item in raw)
    if isinstance(raw, str | int):
        return raw
    raise ValueError("Expected text")


def _read_text(kind: type, raw: Any) -> Text:
    if kind is not Text:
        raise NotImplementedError(f"{kind.__name__} cannot be loaded")
    try:
        value = verbatim(raw) if isinstance(raw, str) else _unpack(raw)
    except KeyError:
        raise ValueError("Expected text") from None
    if not isinstance(value, Text):
        raise ValueError("Expected text")
    return value


def _read_with_deck(deck: Deck, kind: type, raw: Any) -> object:
    return deck if issubclass(get_origin(kind) or kind, Deck) else _read_text(kind, raw)


_STORED = msgspec.json.Encoder(enc_hook=_pack)


def dump(value: object) -> bytes:
    """The stored form, which `load` reads back equal. A deck is stored as its name alone."""
    return _STORED.encode(value)


def spoken(value: object, translator: Translator, names: Names = NO_NAMES) -> bytes:
    """The form that leaves the daemon: each `Text` is a finished string."""
    return speaking(translator, names)(value)


def speaking(translator: Translator, names: Names) -> Callable[[object], bytes]:
    """`spoken`, for many values."""
    say = translator.say
    return msgspec.json.Encoder(enc_hook=lambda message: say(message, names)).encode


@cache
def _decoder(kind: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind, dec_hook=_read_text)


def load(data: bytes | str | msgspec.Raw, kind: type[T], deck: Deck | None = None) -> T:
    """Reads either form. A finished string comes back as verbatim `Text`.

    `deck` takes its place wherever the stored value held a deck.
    """
    decoder = _decoder(kind)  # type: ignore[arg-type]
    if deck:
        decoder = msgspec.json.Decoder(kind, dec_hook=partial(_read_with_deck, deck))
    loaded: T = decoder.decode(data)
    return loaded


def load_deck(kind: DeckType, name: str, cards: bytes) -> Deck:
    """`cards` is what `dump` made of a deck's cards."""
    return kind.deck(name, load(cards, list[kind.card_type]))  # type: ignore[name-defined]


def dump_small(value: object) -> bytes:
    """`dump`, compressed. A state is written with every move, and an SD card wears out."""
    return zlib.compress(dump(value))


def unpacked(stored: bytes) -> bytes:
    """The JSON of `dump_small`, less any padding. Version 1 of the tables did not compress."""
    return stored if stored.startswith(b"{") else zlib.decompress(stored)
