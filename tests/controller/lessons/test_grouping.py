from random import Random

import pytest

from controller.contract import Seating
from controller.lessons.grouping import grouped
from controller.rooms.records import Person

PAIRS, HACKERS, SURFERS = Seating(2, 2, 2), Seating(3, 4, 4), Seating(3, 12, 8)


def pupils(count, per_tablet=0):
    return [
        Person(f"key {n}", n, f"P{n}", f"tablet {n // per_tablet}" if per_tablet else "")
        for n in range(count)
    ]


@pytest.mark.parametrize("seating", [PAIRS, HACKERS, SURFERS])
def test_everybody_gets_one_place_in_groups_of_even_size(seating):
    for count in range(1, 41):
        groups = grouped(pupils(count), seating, seating.best, Random(count))
        sizes = [len(group) for group in groups]
        assert sorted(p.number for group in groups for p in group) == list(range(count))
        assert max(sizes) <= min(seating.most, min(sizes) + 1)


@pytest.mark.parametrize(
    ("count", "seating", "size", "sizes"),
    [(30, SURFERS, 8, [7, 7, 8, 8]), (30, SURFERS, 5, [5] * 6), (8, HACKERS, 3, [4, 4])],
)
def test_groups_come_near_the_size_asked_for_without_needing_bots(count, seating, size, sizes):
    assert sorted(map(len, grouped(pupils(count), seating, size, Random(1)))) == sizes


def test_those_who_share_a_tablet_stay_together():
    groups = grouped(pupils(30, per_tablet=3), HACKERS, 4, Random(1))
    assert [len({person.device for person in group}) for group in groups] == [1] * 10
