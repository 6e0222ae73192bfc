"""Checks, compares and makes up nicknames."""

import re
import secrets
import unicodedata
from collections.abc import Collection, Iterable
from hashlib import blake2s

from controller.contract import text
from controller.problems import Conflict, Malformed
from controller.rooms.name_filter import LOOK_ALIKES, is_rude, poses_as_staff
from controller.rooms.name_words import made_up_words, words_by_language

LONGEST_NAME = 20

# Letters that draw nothing, though Unicode does not class them as control or format marks.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]"
)
_JOINERS = "\u200c\u200d"
_DIRECTION_MARKS = "\u200e\u200f\u061c"
_FIRST_JOINING_LETTER = "\u0600"


class StaffName(str):
    """The name under which a teacher takes a seat. No filter applies to it."""


def name_key(name: str) -> str:
    """Two names with the same key look alike."""
    capitals = unicodedata.normalize("NFKC", name).upper().translate(LOOK_ALIKES)
    return "".join(c for c in capitals.casefold() if unicodedata.category(c) not in ("Cf", "Zs"))


def fingerprint(name: str) -> str:
    """Returns a hash that recognises a name without keeping it. Digits and signs do not count."""
    key = name_key(name)
    letters = "".join(filter(str.isalpha, key))
    return blake2s((letters or key).encode(), digest_size=8).hexdigest()


def checked_name(
    typed: str, taken: Iterable[str], barred: Collection[str] = (), *, made_up_only: bool = False
) -> str:
    """A pupil's name as it will be shown, or the reason why it cannot be.

    `barred` has the fingerprints of the names that the teacher took away.
    """
    name = teachers_name(typed, taken)
    if isinstance(typed, StaffName):
        return name
    if made_up_only and not is_made_up(name):
        reason = text("The teacher has asked for made-up nicknames. Leave the nickname empty.")
    elif is_rude(name):
        reason = text("That nickname is not allowed here. Pick another.")
    elif poses_as_staff(name):
        reason = text("That nickname looks like a teacher’s or a bot’s. Pick another.")
    elif fingerprint(name) in barred:
        reason = text("The teacher has taken that nickname away. Pick another.")
    else:
        return name
    raise Malformed(reason, "bad_name")


def teachers_name(typed: str, taken: Iterable[str]) -> str:
    """A name that the teacher gives is not filtered, so any pupil can have their real one."""
    name = _tidied(_visible(_tidied(_BLANKS.sub("", typed))))
    if not name:
        raise Malformed(text("Type a nickname first."), "bad_name")
    if len(name) > LONGEST_NAME:
        reason = text("That nickname is too long. Use {n} characters or fewer.", n=LONGEST_NAME)
        raise Malformed(reason, "bad_name")
    if name_key(name) in map(name_key, taken):
        reason = text("Somebody here is already called {name}. Pick another nickname.", name=name)
        raise Conflict(reason, "name_taken")
    return name


def made_up_name(taken: Iterable[str], language: str = "en") -> str:
    """Returns an unused made-up name. There are more of them than there may be people."""
    return secrets.choice(_free(made_up_words(language).names, taken))


def is_made_up(name: str) -> bool:
    return any(name in words.made_up.names for words in words_by_language().values())


def bot_name(taken: Iterable[str]) -> str:
    used = list(taken)
    return next(iter(_free([*made_up_words("en").bots], used)), "") or made_up_name(used)


def bot_name_in(language: str, name: str) -> str:
    """A bot's name is stored in English, so that it follows a change of language."""
    names = zip(made_up_words("en").bots, made_up_words(language).bots, strict=False)
    return dict(names).get(name, name)


def _free(names: list[str], taken: Iterable[str]) -> list[str]:
    keys = set(map(name_key, taken))
    return [name for name in names if name_key(name) not in keys]


def _tidied(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def _visible(name: str) -> str:
    """Drops what draws nothing, but for the marks that Persian, Arabic and Indian names need."""
    right_to_left = any(c.isalpha() and unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    kept = " "
    for character in name:
        last = kept[-1]
        if character in _JOINERS:
            keep = last >= _FIRST_JOINING_LETTER and unicodedata.category(last)[0] in "LM"
        elif character in _DIRECTION_MARKS:
            keep = right_to_left and unicodedata.category(last) not in ("Cf", "Zs")
        else:
            keep = unicodedata.category(character) not in ("Cc", "Cf", "Cs", "Co")
        kept += character * keep
    return kept
