"""Where each place is drawn, and how each link bends: the one geometry of screen, web and paper.

A point is (along, across). `along` runs from seat 1's end to seat 2's, with 0 in the middle of
the Internet. One unit is the distance between two neighbouring computers.
"""

from functools import lru_cache
from math import copysign
from typing import NamedTuple

from controller.games.protection_and_deception.content.cards import art
from controller.games.protection_and_deception.rules.board import (
    COLUMNS,
    INTERNET,
    SEATS,
    edges,
    name_at,
    place,
)
from controller.games.protection_and_deception.rules.lan import (
    COMPUTERS,
    GATEWAYS,
    MESH_POINTS,
    PRESETS,
    Lan,
    neighbours,
)
from controller.games.protection_and_deception.rules.view import ComputerView, GameView, RingView

Point = tuple[float, float]
Curve = tuple[Point, Point, Point, Point]
"""A cubic Bézier curve."""

WIDTH = 8.0
NODE_RADIUS = 0.36

_ROUTER_ROW, _GATEWAY_ROW, _COMPUTER_ROW, _BACK_ROW = 1.95, 2.9, 4.3, 6.15
_COLUMNS_ACROSS = (-3.0, -1.0, 1.0, 3.0)
_DUAL: dict[str, Point] = {
    "C1": (4.2, 2.4),
    "C2": (4.2, -2.7),
    "C3": (4.2, -0.7),
    "C4": (5.5, -2.5),
    "C5": (5.6, -0.7),
    "C6": (5.05, 1.1),
    "C7": (6.15, 1.1),
    "C8": (5.6, 2.9),
}
"""Dual is drawn by hand, to show how deep it is."""


class Layout(NamedTuple):
    points: dict[str, Point]
    curves: dict[tuple[str, str], Curve]


@lru_cache(maxsize=64)
def layout(lans: tuple[Lan, ...]) -> Layout:
    points = {
        name: (index // COLUMNS - 1.0, _COLUMNS_ACROSS[index % COLUMNS])
        for index, name in enumerate(INTERNET)
    }
    for seat, lan, sign in zip(SEATS, lans, (-1, 1), strict=True):
        for name, (depth, across) in _lan_points(lan).items():
            points[place(seat, name)] = (sign * depth, across)
    return Layout(points, {(a, b): _curve(points[a], points[b]) for a, b in edges(lans)})


def kind_of(where: str) -> str:
    """It is also the name of the place's picture."""
    return {"C": "computer", "M": "mesh", "R": "router", "N": "hub"}[name_at(where)[0]]


def computer_art(computer: ComputerView, colour: str) -> str:
    if computer.wrecked:
        return art("wreck")
    return art("critical") if computer.critical else art("computer", colour)


def along(curve: Curve, share: float) -> Point:
    rest = 1 - share
    a, b, c, d = (rest**3, 3 * rest**2 * share, 3 * rest * share**2, share**3)
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = curve
    return a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy


def polyline(curve: Curve, pieces: int) -> list[Point]:
    return [along(curve, piece / pieces) for piece in range(pieces + 1)]


def _lan_points(lan: Lan) -> dict[str, Point]:
    points = {name: (_COMPUTER_ROW, index - 3.5) for index, name in enumerate(COMPUTERS)}
    for index, across in enumerate(_COLUMNS_ACROSS):
        points[f"R{index + 1}"] = (_ROUTER_ROW, across)
        points[GATEWAYS[index]] = (_GATEWAY_ROW, across)
        if (extra := MESH_POINTS[len(GATEWAYS) + index]) in neighbours(lan):
            points[extra] = (_BACK_ROW, across)
    return points | _DUAL if lan == PRESETS["dual"] else points


def _curve(start: Point, end: Point) -> Curve:
    """A link bows in front of two neighbouring computers, behind others, or winds between rows."""
    (x1, y1), (x2, y2) = start, end
    apart = abs(y2 - y1)
    if abs(x1) == abs(x2) == _COMPUTER_ROW:
        bow = x1 * (1 + (0.7 + 0.03 * apart if apart > 1 else -1) / _COMPUTER_ROW)
        return start, (bow, y1), (bow, y2), end
    if apart <= 1:
        return start, start, end, end
    if {abs(x1), abs(x2)} & {_COMPUTER_ROW, _GATEWAY_ROW}:
        return start, (x1 + (x2 - x1) * 0.7, y1), (x1 + (x2 - x1) * 0.3, y2), end
    return start, start, end, end


@lru_cache(maxsize=64)
def length(lans: tuple[Lan, ...]) -> float:
    """From end to end, with room for what stands on the outermost places."""
    drawn = layout(lans)
    places = [abs(x) + 0.65 for x, _ in drawn.points.values()]
    links = [abs(along(curve, 0.5)[0]) + 0.1 for curve in drawn.curves.values()]
    return 2 * max(places + links)


def ring_point(game: GameView, ring: RingView) -> Point:
    """Rings that share a place fan out on its roomier side, clear of the places next to it."""
    x, y = layout(game.lans).points[ring.at]
    company = [each.id for each in game.rings if each.at == ring.at]
    index, gaps = company.index(ring.id), len(company) - 1
    spacing = min(0.7, 1.0 / max(gaps, 1))
    if kind_of(ring.at) == "computer":
        return x - copysign(0.3 + 0.6 * spacing * index, x), y
    return x, y + spacing * (index - gaps / 2)
