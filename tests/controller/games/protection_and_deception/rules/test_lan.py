import pytest

from controller.contract import Refused
from controller.games.protection_and_deception.rules.lan import (
    PRESETS,
    faults,
    read_draft,
    read_lan,
    split_links,
)

LOOP = PRESETS["loop"]


def loop(add="", remove=""):
    return [*(link for link in LOOP if link not in remove.split()), *add.split()]


def test_the_presets_are_legal():
    assert {name: len(read_lan(lan)) for name, lan in PRESETS.items()} == {
        "loop": 12,
        "cross": 14,
        "dual": 15,
    }


@pytest.mark.parametrize(
    ("links", "reason"),
    [
        pytest.param(loop("M1-C3", "C2-C3"), "Computer 2 has too few links", id="P1-one"),
        pytest.param(loop("C1-C4 C1-C6"), "Computer 1 has too many links", id="P1-four"),
        pytest.param(loop("C7-C8", "M4-C7 M4-C8"), "need four mesh points", id="P2-three"),
        pytest.param(loop("M9-C1"), "There is no M9", id="P2-nine"),
        pytest.param(loop("R1-M1 R2-M2 R3-M3 R4-M3"), "a mesh point of its own", id="P3"),
        pytest.param(
            loop("M5-C7 M5-C8", "M4-C7 M4-C8"), "Link mesh point 4 to a computer", id="P3-unused"
        ),
        (loop("R1-C1"), "a mesh point of its own"),
        (loop("M1-M2"), "Unlink mesh points 1 and 2"),
        (loop("C1-C1"), "cannot join C1 to itself"),
        (loop("c3-c2"), "C2-C3 is there twice"),
        (loop("M5-C1 M5-C2 M6-C3 M6-C4 M7-C5"), "17 links are too many"),
        (loop("C1-C4 C5-C8", "C4-C5 C1-C8"), "all in one piece"),
        (["star"], "“star” is not a link"),
        ([], "have too few links"),
    ],
)
def test_an_illegal_lan_is_refused_with_its_cause(links, reason):
    with pytest.raises(Refused) as refused:
        read_lan(links)
    assert reason in str(refused.value.reason)


def test_p4_router_links_may_be_written_out():
    assert read_lan(loop("R1-M1 R2-M2 M3-R3 R4-M4")) == LOOP


def test_sixteen_links_and_eight_mesh_points_are_legal():
    assert len(read_lan(loop("M5-C1 M6-C3 M7-C5 M8-C7"))) == 16


def test_a_draft_lists_every_fault_and_where_it_is():
    draft = read_draft(loop("M1-M2", "C2-C3"))
    assert [fault.at for fault in faults(draft)] == [("M1-M2",), ("C2", "C3")]


def test_a_draft_cannot_grow_without_limit():
    with pytest.raises(Refused, match="64 links are too many"):
        read_draft(f"M{mesh}-C{computer}" for mesh in range(1, 9) for computer in range(1, 9))


@pytest.mark.parametrize(
    "typed", ["CROSS", " Cross ", "loop + c5 - c1; C3–C7", ", ".join(PRESETS["cross"])]
)
def test_a_lan_is_read_as_people_type_it(typed):
    assert read_lan(split_links(typed)) == PRESETS["cross"]
