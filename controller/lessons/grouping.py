"""Splits a class into groups of a good size."""

from collections.abc import Sequence
from math import ceil
from random import Random

from controller.contract import Seating
from controller.rooms.records import Person


def group_count(people: int, seating: Seating, size: int) -> int:
    """Groups come as near to `size` as they can. Bots are a last resort, and none is too large."""
    fewest = ceil(people / seating.most)
    without_bots = people // max(1, seating.least)
    return max(fewest, min(round(people / size), without_bots), 1)


def parties(people: Sequence[Person], most: int) -> list[list[Person]]:
    """Those who share a tablet, up to `most` at a time. Anybody else is a party of one."""
    by_device: dict[str, list[Person]] = {}
    for person in people:
        by_device.setdefault(person.device or person.key, []).append(person)
    return [
        sharers[start : start + most]
        for sharers in by_device.values()
        for start in range(0, len(sharers), most)
    ]


def grouped(
    people: Sequence[Person], seating: Seating, size: int, rng: Random
) -> list[list[Person]]:
    """Shuffled, and even in size. Those who share a tablet stay together, as far as they fit."""
    shuffled = parties(rng.sample(people, len(people)), seating.most)
    groups: list[list[Person]] = [[] for _ in range(group_count(len(people), seating, size))]
    for party in sorted(shuffled, key=len, reverse=True):
        smallest = min(groups, key=len)
        if len(smallest) + len(party) > seating.most:
            groups.append(smallest := [])
        smallest.extend(party)
    return [group for group in groups if group]
