"""The LAN editor's picture: all sixteen nodes round a wheel, each large enough for a thumb."""

from math import cos, sin, tau
from typing import NamedTuple

from controller.contract import Text, listed, text
from controller.games.protection_and_deception.rules.board import number_at
from controller.games.protection_and_deception.rules.lan import (
    COMPUTERS,
    GATEWAYS,
    Fault,
    Lan,
    ends,
)

_CLOCKWISE = (
    *("M1", "C2", "M5", "C3", "M2", "C4", "M6", "C5"),
    *("M3", "C6", "M7", "C7", "M4", "C8", "M8", "C1"),
)
_COMPUTER_RADIUS, _MESH_RADIUS = 102, 136


class WheelNode(NamedTuple):
    """`kind` is computer, gateway or mesh."""

    name: str
    kind: str
    x: int
    y: int
    links: int
    faulty: bool

    @property
    def number(self) -> int:
        return number_at(self.name)

    @property
    def words(self) -> Text:
        return _node_text(self.name)


class WheelLink(NamedTuple):
    name: str
    path: str
    faulty: bool

    @property
    def words(self) -> Text:
        return listed(map(_node_text, ends(self.name)))


class Wheel(NamedTuple):
    """Centred on 0, and 320 across."""

    nodes: list[WheelNode]
    links: list[WheelLink]


def wheel(lan: Lan, faults: tuple[Fault, ...]) -> Wheel:
    faulty = {name for fault in faults for name in fault.at}
    linked = [node for each in lan for node in ends(each)]
    nodes = [
        WheelNode(name, _kind(name), *_spot(name), linked.count(name), name in faulty)
        for name in sorted(_CLOCKWISE)
    ]
    return Wheel(nodes, [WheelLink(each, _path(*ends(each)), each in faulty) for each in lan])


def _node_text(name: str) -> Text:
    n = number_at(name)
    return text("Computer {n}", n=n) if name in COMPUTERS else text("Mesh point {n}", n=n)


def _kind(name: str) -> str:
    return "computer" if name in COMPUTERS else "gateway" if name in GATEWAYS else "mesh"


def _spot(name: str) -> tuple[int, int]:
    angle = tau * _CLOCKWISE.index(name) / len(_CLOCKWISE)
    radius = _COMPUTER_RADIUS if name in COMPUTERS else _MESH_RADIUS
    return round(radius * sin(angle)), round(-radius * cos(angle))


def _path(one: str, other: str) -> str:
    """A link to anything but a near neighbour bends to the middle, clear of the nodes between."""
    (x1, y1), (x2, y2) = _spot(one), _spot(other)
    apart = abs(_CLOCKWISE.index(one) - _CLOCKWISE.index(other))
    apart = min(apart, len(_CLOCKWISE) - apart)
    pull = 0.5 if apart == 1 or (apart == 2 and one in COMPUTERS) else 0.08
    return f"M{x1} {y1}Q{round((x1 + x2) * pull)} {round((y1 + y2) * pull)} {x2} {y2}"
