"""The six places on the table, and what a server may turn out to hold."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from controller.contract import Text, text

ServerId = Literal["f1", "f2", "f3", "b1", "b2", "b3"]
Prize = Literal[
    "trade-secrets", "customer-data", "embarrassing-emails", "evidence-of-crime", "honeypot"
]

SERVER_IDS: tuple[ServerId, ...] = ("f1", "f2", "f3", "b1", "b2", "b3")
COVERED_BY: Mapping[ServerId, ServerId] = {"b1": "f1", "b2": "f2", "b3": "f3"}
EVIDENCE_BONUS = 3
_NAMES: Mapping[ServerId, Text] = {
    "f1": text("Shop Vault"),
    "f2": text("Chat Vault"),
    "f3": text("Games Vault"),
    "b1": text("Lab Vault"),
    "b2": text("Film Vault"),
    "b3": text("Office Vault"),
}


class PrizeInfo(NamedTuple):
    title: Text
    copies: int
    vp: int
    picture: str


PRIZES: Mapping[Prize, PrizeInfo] = {
    "trade-secrets": PrizeInfo(text("Trade Secrets"), 1, 6, "emoji/gem-stone"),
    "customer-data": PrizeInfo(text("Customer Data"), 1, 3, "emoji/card-index"),
    "embarrassing-emails": PrizeInfo(text("Embarrassing Emails"), 1, 2, "emoji/love-letter"),
    "evidence-of-crime": PrizeInfo(text("Evidence of Crime"), 1, 1, "emoji/1F50D"),
    "honeypot": PrizeInfo(text("Honeypot"), 2, 0, "leet_h4x/honeypot"),
}

PRIZE_DECK = tuple(prize for prize, info in PRIZES.items() for _ in range(info.copies))
PRIZE_VALUES = tuple(info.vp for info in PRIZES.values() if info.vp)
"""6, 3, 2 and 1: the order in which a share lists its amounts."""


def server_name(server: ServerId) -> Text:
    return _NAMES[server]


def server_picture(server: ServerId) -> str:
    return f"leet_h4x/vault-{server}"
