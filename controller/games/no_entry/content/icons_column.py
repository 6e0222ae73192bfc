"""The `icons` column of a deck, which reads like `Management 1; User 3/4`."""

import re
from collections.abc import Iterable

from controller.contract import Refused, text
from controller.games.no_entry.content.card import Key

LONGEST_ICON_NAME = 30

# A comma or a slash ends an icon unless a number follows it: "Code 2, 3, User 1" is two icons.
_BETWEEN_ICONS = re.compile(r"[;|\n]|[,/](?!\s*\d+\s*(?:[,/;|\n]|$))")
_NUMBERS = re.compile(r"(?:^|\s)(\d{1,4}(?:\s*[/,]\s*\d{1,4})*)$")
_NAME = re.compile(r"[^/,]*[^\W\d_][^/,]*")
_STRAY_NUMBER = re.compile(r"(?:^|\s)[\d\W]*\d[\d\W]*(?:\s|$)")


def read_keys(written: str) -> tuple[Key, ...]:
    """Each key once, with those of one icon together."""
    keys: dict[str, dict[int | None, Key]] = {}
    for part in _BETWEEN_ICONS.split(written):
        for key in _read_icon(" ".join(part.split())) if part.strip() else ():
            keys.setdefault(key.icon.casefold(), {}).setdefault(key.number, key)
    return tuple(key for of_icon in keys.values() for key in of_icon.values())


def write_keys(keys: Iterable[Key]) -> str:
    return "; ".join(written for _, written in written_groups(keys))


def written_groups(keys: Iterable[Key]) -> list[tuple[str, str]]:
    """Each icon's name, and how it is written with its numbers: `("User", "User 3/4")`."""
    groups: dict[tuple[str, bool], list[str]] = {}
    for key in keys:
        numbers = groups.setdefault((key.icon, key.number is None), [])
        numbers += [] if key.number is None else [str(key.number)]
    return [(icon, f"{icon} {'/'.join(numbers)}".strip()) for (icon, _), numbers in groups.items()]


def _read_icon(part: str) -> list[Key]:
    numbers = _NUMBERS.search(part)
    name = part[: numbers.start()] if numbers else part
    if not _NAME.fullmatch(name) or _STRAY_NUMBER.search(name):
        raise Refused(
            text(
                "“{icons}” is not an icon. Write a name and then any numbers, with a semicolon "
                "between icons, like “Management 1; User 3/4”.",
                icons=part[:60],
            )
        )
    if len(name) > LONGEST_ICON_NAME:
        raise Refused(text("An icon’s name can have at most {n} characters.", n=LONGEST_ICON_NAME))
    if not numbers:
        return [Key(name)]
    return [Key(name, int(number)) for number in re.findall(r"\d+", numbers[1])]
