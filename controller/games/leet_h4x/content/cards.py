"""The 36 cards of the Hacker deck."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from controller.contract import Text, listed, text

Card = Literal[
    "exploit",
    "virus",
    "trojan",
    "rootkit",
    "zero-day",
    "port-scan",
    "social-engineering",
    "dumpster-dive",
    "ddos",
    "id-theft",
    "alibi",
    "surprise-visit",
    "party-van",
]


class CardInfo(NamedTuple):
    """`symbols` are what the card supplies against ICE."""

    title: Text
    kind: Literal["software", "action", "police"]
    copies: int
    symbols: str
    icon: str
    picture: str
    colour: str
    effect: Text


CARDS: Mapping[Card, CardInfo] = {
    "exploit": CardInfo(
        text("Exploit"), "software", 6, "E", "zap",
        "emoji/high-voltage-sign", "amber",
        text("Supplies one E in a hack."),
    ),
    "virus": CardInfo(
        text("Virus"), "software", 5, "V", "bug",
        "emoji/microbe", "lime",
        text("Supplies one V in a hack."),
    ),
    "trojan": CardInfo(
        text("Trojan"), "software", 3, "T", "gift",
        "emoji/horse-face", "pink",
        text("Supplies one T in a hack."),
    ),
    "rootkit": CardInfo(
        text("Rootkit"), "software", 3, "R", "key-round",
        "emoji/key", "cyan",
        text("Supplies one R in a hack."),
    ),
    "zero-day": CardInfo(
        text("0-day"), "software", 1, "EEE", "bomb",
        "emoji/bomb", "amber",
        text("Supplies up to three E against one ICE."),
    ),
    "port-scan": CardInfo(
        text("Port Scan"), "software", 3, "", "radar",
        "emoji/satellite-antenna", "sky",
        text("Turns a server's ICE face up. Each Logger found traces you."),
    ),
    "social-engineering": CardInfo(
        text("Social Engineering"), "action", 3, "", "drama",
        "emoji/performing-arts", "violet",
        text("Removes a server's top ICE."),
    ),
    "dumpster-dive": CardInfo(
        text("Dumpster Dive"), "action", 2, "", "trash-2",
        "emoji/wastebasket", "violet",
        text("Shows you alone what a server holds."),
    ),
    "ddos": CardInfo(
        text("DDOS"), "action", 2, "", "unplug",
        "emoji/water-wave", "violet",
        text("Shuts a server until your next turn, and opens the one behind."),
    ),
    "id-theft": CardInfo(
        text("ID Theft"), "action", 2, "", "id-card",
        "emoji/disguised-face", "violet",
        text("Wipes one player's Backtraces."),
    ),
    "alibi": CardInfo(
        text("Alibi"), "action", 2, "", "handshake",
        "emoji/smiling-face-with-halo", "mint",
        text("Saves one player from the Police. Give it or sell it."),
    ),
    "surprise-visit": CardInfo(
        text("Surprise Visit"), "police", 3, "", "door-open",
        "emoji/police-officer", "coral",
        text("Take a Backtrace, or snitch on somebody else."),
    ),
    "party-van": CardInfo(
        text("Party Van"), "police", 1, "", "siren",
        "leet_h4x/van", "coral",
        text("Raids whoever has the most Backtraces."),
    ),
}  # fmt: skip

HACKER_DECK = tuple(card for card, info in CARDS.items() for _ in range(info.copies))
SOFTWARE = tuple(card for card, info in CARDS.items() if info.kind == "software")
POLICE = tuple(card for card, info in CARDS.items() if info.kind == "police")
SYMBOL_CARDS: Mapping[str, Card] = {"E": "exploit", "V": "virus", "T": "trojan", "R": "rootkit"}
"""The plain card that supplies each symbol of a code."""
CARD_WORTH: Mapping[Card, float] = {
    "exploit": 0.7,
    "virus": 0.7,
    "trojan": 0.4,
    "rootkit": 0.6,
    "zero-day": 1.5,
    "port-scan": 0.25,
    "social-engineering": 1.2,
    "dumpster-dive": 0.3,
    "ddos": 0.1,
    "id-theft": 0.35,
    "alibi": 1.0,
}
"""Roughly, in VP. Bots haggle by it, and a skipped player loses the cheapest cards."""


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sorted as `CARDS` is, so that a hand's order tells nothing of where its cards came from."""
    return tuple(sorted(cards, key=HACKER_DECK.index))


def cheapest_first(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=CARD_WORTH.__getitem__)


def titles(cards: Iterable[Card]) -> Text:
    return listed(CARDS[card].title for card in cards)
