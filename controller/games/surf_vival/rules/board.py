"""The web that joins the table's 85 points: its lines, zones and meeting points."""

from collections import deque
from functools import cache
from itertools import pairwise
from typing import Literal

from controller.contract import Refused, text
from controller.contract.board import CORE, POINT_BY_ID, POINTS, RINGS

Zone = Literal["home", "surface", "dark"]

_HOURS = (12, *range(1, 12))
_SURFACE_RINGS = ("ant", "bear", "cat")

MEETING_POINTS = ("cat-12", "cat-3", "cat-6", "cat-9")

LINES = (
    *((f"{ring}-{hour}", f"{ring}-{hour % 12 + 1}") for ring in RINGS[1:] for hour in _HOURS),
    *(line for hour in _HOURS for line in pairwise((*(f"{ring}-{hour}" for ring in RINGS), CORE))),
)

ZONES: dict[str, Zone] = {
    point.id: "home"
    if point.ring == "home"
    else "surface"
    if point.ring in _SURFACE_RINGS
    else "dark"
    for point in POINTS
}

HIDING_PLACES = tuple(
    point for point, zone in ZONES.items() if zone != "home" and point not in MEETING_POINTS
)
"""The ordinary points. Treasures and traps share them, so no tip gives itself away."""


def home_of(seat: int, seats: int) -> str:
    return f"home-{12 * (seat - 1) // seats or 12}"


def check_point(point: str, *, secret: bool = False) -> None:
    if point not in POINT_BY_ID:
        reason = text("The board has no point called “{point}”.", point=point[:20])
        raise Refused(reason, secret=secret)


@cache
def _neighbours(point: str) -> tuple[str, ...]:
    return tuple(a if b == point else b for a, b in LINES if point in (a, b))


@cache
def steps_from(start: str) -> dict[str, int]:
    """How many lines lie between `start` and every point."""
    steps = {start: 0}
    queue = deque([start])
    while queue:
        point = queue.popleft()
        for neighbour in _neighbours(point):
            if neighbour not in steps:
                steps[neighbour] = steps[point] + 1
                queue.append(neighbour)
    return steps


@cache
def within(start: str, roll: int) -> tuple[str, ...]:
    """G6, G9: the points from 1 to `roll` steps away, in board order, and never a home base."""
    steps = steps_from(start)
    return tuple(p for p, zone in ZONES.items() if zone != "home" and 1 <= steps[p] <= roll)


def route(start: str, end: str) -> tuple[str, ...]:
    """One shortest way, both ends included. It is only for show: traps fire on landing (G8)."""
    to_end = steps_from(end)
    way = [start]
    while way[-1] != end:
        way.append(min(_neighbours(way[-1]), key=to_end.__getitem__))
    return tuple(way)
