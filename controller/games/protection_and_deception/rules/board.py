"""The one graph that rings travel: two LANs, their routers and the Internet between them.

A place is `N1` to `N12` on the Internet, or a seat and a name, such as `1:C3`, `2:M1` or `2:R4`.
"""

from collections import deque
from collections.abc import Container, Iterator, Mapping
from functools import lru_cache

from controller.contract import Text, Who, text
from controller.games.protection_and_deception.rules.lan import Lan, ends

SEATS = (1, 2)
COLUMNS = 4
INTERNET = tuple(f"N{number}" for number in range(1, 13))
"""Row by row, starting with the row nearest seat 1."""

Graph = Mapping[str, tuple[str, ...]]


def rival(seat: int) -> int:
    return 3 - seat


def place(seat: int, name: str) -> str:
    return f"{seat}:{name}"


def seat_at(where: str) -> int | None:
    """Whose side a place is on. The Internet is nobody's."""
    return None if where in INTERNET else int(where[0])


def name_at(where: str) -> str:
    return where.rpartition(":")[2]


def number_at(where: str) -> int:
    """People are shown a picture and this number, where a program has `C3` or `2:M1`."""
    return int(name_at(where)[1:])


def place_text(where: str) -> Text:
    seat, n = seat_at(where), number_at(where)
    if seat is None:
        return text("Internet hub {n}", n=n)
    return {
        "C": text("{who}’s computer {n}", who=Who(seat), n=n),
        "M": text("{who}’s mesh point {n}", who=Who(seat), n=n),
        "R": text("{who}’s router {n}", who=Who(seat), n=n),
    }[name_at(where)[0]]


def edges(lans: tuple[Lan, ...]) -> Iterator[tuple[str, str]]:
    for index, here in enumerate(INTERNET):
        if (index + 1) % COLUMNS:
            yield here, INTERNET[index + 1]
        if index + COLUMNS < len(INTERNET):
            yield here, INTERNET[index + COLUMNS]
    for seat, lan, row in zip(SEATS, lans, (INTERNET[:COLUMNS], INTERNET[-COLUMNS:]), strict=True):
        for number, uplink in enumerate(row, 1):
            yield uplink, place(seat, f"R{number}")
            yield place(seat, f"R{number}"), place(seat, f"M{number}")
        for one, other in map(ends, lan):
            yield place(seat, one), place(seat, other)


@lru_cache(maxsize=64)
def graph(lans: tuple[Lan, ...]) -> Graph:
    linked: dict[str, tuple[str, ...]] = {}
    for one, other in edges(lans):
        linked[one] = (*linked.get(one, ()), other)
        linked[other] = (*linked.get(other, ()), one)
    return linked


def distances(board: Graph, goals: list[str], barred: Container[str] = ()) -> dict[str, int]:
    """Steps from each place to the nearest goal. A barred place can be left but not crossed."""
    steps = dict.fromkeys(goals, 0)
    queue = deque(goals)
    while queue:
        here = queue.popleft()
        for near in board[here]:
            if near not in steps:
                steps[near] = steps[here] + 1
                if near not in barred:
                    queue.append(near)
    return steps
