"""The events that take the stage for a moment, each with its picture."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from controller.contract import Text
from controller.contract.views import News

LOOKS: Mapping[str, tuple[str, str]] = {
    "smash": ("leet_h4x/lock-broken@amber", "lime"),
    "shield": ("leet_h4x/lock-hidden", "sky"),
    "treasure": ("emoji/money-bag", "amber"),
    "trap": ("leet_h4x/honeypot", "coral"),
    "out": ("leet_h4x/jail", "coral"),
    "wrong": ("emoji/footprints", "coral"),
    "right": ("emoji/smiling-face-with-halo", "mint"),
    "let_off": ("leet_h4x/van", "sky"),
    "deal": ("emoji/handshake", "mint"),
    "no_deal": ("emoji/no-entry", "white"),
    "scan": ("emoji/satellite-antenna", "cyan"),
    "change": ("leet_h4x/mascot", "violet"),
    "shuffle": ("emoji/hammer-and-wrench", "sky"),
}
"""A picture and a colour for each cue."""
_MOST_DETAILS = 2


class Highlight(NamedTuple):
    """`details` say who was paid, after a prize."""

    number: int
    words: Text
    picture: str
    colour: str
    details: tuple[Text, ...]


def highlights(events: Sequence[News]) -> list[Highlight]:
    """The latest two, which are as many as one move needs."""
    told = [news for news in events if not news.private]
    found = []
    for index, news in enumerate(told):
        if news.cue and news.cue.name in LOOKS:
            after = told[index + 1 :][:_MOST_DETAILS] if news.cue.name == "treasure" else []
            details = tuple(each.text for each in takewhile(lambda each: not each.cue, after))
            found.append(Highlight(news.number, news.text, *LOOKS[news.cue.name], details))
    return found[-2:]
