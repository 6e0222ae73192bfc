"""The company's defences, and what failing against each one costs."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from controller.contract import Text, text

Ice = Literal["firewall", "antivirus", "packet-sniffer", "logger", "sentry", "tripwire"]
Penalty = Literal["none", "discard", "backtrace", "more-ice", "raid"]


class IceInfo(NamedTuple):
    title: Text
    copies: int
    code: str
    penalty: Penalty
    picture: str


ICE: Mapping[Ice, IceInfo] = {
    "firewall": IceInfo(text("Firewall"), 4, "EEEV", "none", "leet_h4x/firewall"),
    "antivirus": IceInfo(text("Antivirus"), 3, "ER", "discard", "leet_h4x/antivirus"),
    "packet-sniffer": IceInfo(
        text("Packet Sniffer"), 3, "EVR", "backtrace", "leet_h4x/packet-sniffer"
    ),
    "logger": IceInfo(text("Logger"), 2, "EVV", "backtrace", "leet_h4x/logger"),
    "sentry": IceInfo(text("Sentry"), 2, "VVT", "more-ice", "leet_h4x/sentry"),
    "tripwire": IceInfo(text("Tripwire"), 1, "EVTR", "raid", "leet_h4x/tripwire"),
}

ICE_DECK = tuple(ice for ice, info in ICE.items() for _ in range(info.copies))

PENALTIES: Mapping[Penalty, Text] = {
    "none": text("The hack ends. Nothing worse happens."),
    "discard": text("Everyone in the hack loses a Software card."),
    "backtrace": text("Everyone in the hack gains a Backtrace."),
    "more-ice": text("A new ICE is added, and its penalty strikes."),
    "raid": text("The Police raid the hack."),
}
