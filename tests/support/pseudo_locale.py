"""A language with no Latin letters, so that any that are left were not translated."""

import re
from html.parser import HTMLParser
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.pofile import write_po

from controller.catalogue import find_games
from controller.contract.board import POINT_BY_ID

LANGUAGE = "ru_RU"
_CYRILLIC = "абцдефгхийклмнопярстувшжыз"
_LETTERS = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_FIELD = re.compile(r"(\{\w+\}|%\(\w+\)s)")
_IDS = "|".join(["cybertable", *find_games(), *POINT_BY_ID])
# The same in any language: addresses, ids, 1337 H4X's codes, and symbols such as A or P3.
_NOT_WORDS = re.compile(
    rf"(http://)?table\.test[:\d]*(\n/)?[\w/-]*|\b({_IDS}|[EVTR]+|[A-Za-z]\d*)\b", re.ASCII
)
_SPOKEN_ATTRIBUTES = {
    "alt", "aria-description", "aria-label", "aria-roledescription", "aria-valuetext", "label",
    "placeholder", "title", "data-confirm", "data-unsent", "data-next", "data-no-voice",
    "data-headphones",
}  # fmt: skip
_NOT_PROSE = {"code", "kbd", "pre", "samp"}


def write_catalogue(english, folder):
    """Only what extraction found is translated."""
    catalogue = Catalog(LANGUAGE, fuzzy=False)
    for message in english:
        if message.pluralizable:
            one, many = map(disguised, message.id)
            catalogue.add(message.id, (one, many, many), context=message.context)
        elif message.id:
            catalogue.add(message.id, disguised(message.id), context=message.context)
    with (folder / f"{LANGUAGE}.po").open("wb") as file:
        write_po(file, catalogue, width=0)


def disguised(pattern):
    parts = _FIELD.split(pattern)
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(parts))


def english_in(*lines):
    return set(re.findall("[A-Za-z][A-Za-z0-9]*", _NOT_WORDS.sub(" ", " ".join(lines))))


def english_on(html):
    """In text and spoken attributes, but not in code or under `translate="no"`."""
    reader = _Reader()
    reader.feed(html)
    return english_in(*reader.said)


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.said = []
        self._kept_as_is = []

    def handle_starttag(self, tag, attrs):
        self.said += [value or "" for name, value in attrs if name in _SPOKEN_ATTRIBUTES]
        as_is = tag in _NOT_PROSE or ("translate", "no") in attrs
        if (as_is and tag != "input") or self._kept_as_is[-1:] == [tag]:
            self._kept_as_is.append(tag)

    def handle_endtag(self, tag):
        if self._kept_as_is[-1:] == [tag]:
            self._kept_as_is.pop()

    def handle_data(self, data):
        if not self._kept_as_is:
            self.said.append(data)
