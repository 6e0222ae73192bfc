"""The built-in deck's eight keys, and how any deck's keys and kinds of card look."""

from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from controller.contract import text
from controller.games.no_entry.content.card import Key, Kind, LinkedDeck

PASSWORD = Key(text("Password").id)
MESSAGE = Key(text("Message").id)
SHARING = Key(text("Sharing").id)
UPDATE = Key(text("Update").id)
DOWNLOAD = Key(text("Download").id)
WIFI = Key(text("Wi-Fi").id)
DEVICE = Key(text("Device").id)
BACKUP = Key(text("Backup").id)
OWN_ICONS = frozenset(
    key.icon for key in (PASSWORD, MESSAGE, SHARING, UPDATE, DOWNLOAD, WIFI, DEVICE, BACKUP)
)


class Look(NamedTuple):
    """A lucide icon and a palette hue."""

    icon: str
    colour: str


KIND_LOOKS: dict[Kind, Look] = {
    "vulnerability": Look("door-open", "amber"),
    "attack": Look("swords", "coral"),
    "defence": Look("shield-check", "sky"),
}

_NAMED = {
    "password": Look("key-round", "amber"),
    "message": Look("mail", "pink"),
    "sharing": Look("megaphone", "orange"),
    "update": Look("refresh-cw", "lime"),
    "download": Look("download", "violet"),
    "wi-fi": Look("wifi", "cyan"),
    "device": Look("smartphone", "mint"),
    "backup": Look("database", "sand"),
    # The icons of the SECRIOUS cards, which a school may import.
    "code": Look("code", "violet"),
    "environment": Look("building-2", "green"),
    "management": Look("clipboard-list", "orange"),
    "system": Look("server", "cyan"),
    "user": Look("user", "pink"),
}
_SHAPES = (
    "circle", "triangle", "square", "star", "heart", "moon", "diamond", "hexagon", "cloud",
    "flame", "leaf", "droplet", "crown", "anchor", "zap", "sun", "bell", "flag", "umbrella",
    "puzzle", "rocket", "tree-pine", "fish", "feather",
)  # fmt: skip
_HUES = ("mint", "violet", "orange", "cyan", "pink", "lime", "sand", "green")
_SPARE = tuple(Look(shape, _HUES[n % len(_HUES)]) for n, shape in enumerate(_SHAPES))


def key_look(icon_name: str, deck: LinkedDeck | None = None) -> Look:
    """The same look for the same name, in any letter case.

    Two unknown names can fall on one shape. Given their `deck`, the later in the alphabet takes
    the next free one, so that a deck's first 24 unknown names all differ.
    """
    name = icon_name.casefold()
    if name in _NAMED:
        return _NAMED[name]
    return _spare_look(name, deck.icon_names if deck else frozenset())


@lru_cache(maxsize=1024)
def _spare_look(name: str, names: frozenset[str]) -> Look:
    taken: set[int] = set()
    for earlier in sorted(other for other in names - _NAMED.keys() if other < name)[: len(_SPARE)]:
        taken.add(_free_shape(earlier, taken))
    return _SPARE[_free_shape(name, taken)]


def _free_shape(name: str, taken: set[int]) -> int:
    first = crc32(name.encode()) % len(_SPARE)
    onwards = ((first + step) % len(_SPARE) for step in range(len(_SPARE)))
    return next((shape for shape in onwards if shape not in taken), first)
