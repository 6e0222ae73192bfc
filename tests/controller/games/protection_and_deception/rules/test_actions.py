import pytest

from controller.games.protection_and_deception.rules.moves import Jam, MoveRing, Pass, Spawn
from tests.support.protection_and_deception import ONE, TWO, Duel


def test_p7_a_turn_is_one_action_as_printed():
    duel = Duel()
    duel.act(Spawn("worm"))
    assert duel.refusal(MoveRing(1, "1:M1"), ONE) == "It is Seat 2’s turn. Wait for yours."


@pytest.mark.parametrize(
    ("start", "to"),
    [
        pytest.param("N1", "N6", id="P8-diagonal"),
        pytest.param("N1", "N3", id="P8-two-steps"),
        pytest.param("N4", "N5", id="P8-round-the-edge"),
        pytest.param("1:C1", "1:C2", id="P9"),
        ("N1", "nowhere"),
    ],
)
def test_a_ring_moves_only_along_one_link(start, to):
    duel = Duel()
    assert "one step along a link" in duel.refusal(MoveRing(duel.put(1, "worm", start), to), ONE)


def test_p17_a_ring_crosses_the_board_with_its_type_hidden():
    duel = Duel(pace=10)
    way = ("1:M1", "1:R1", "N1", "N5", "N6", "N10", "2:R2", "2:M2")
    said = duel.act(Spawn("worm"), *(MoveRing(1, to) for to in way))
    assert duel.rings(1) == [(1, "worm", "2:M2")]
    assert duel.rings(2) == duel.rings() == [(1, None, "2:M2")]
    assert "Worm" not in said


def test_a_card_has_one_ring_and_a_wreck_spawns_none():
    duel = Duel(pace=3)
    duel.act(Spawn("worm"))
    assert "already has a ring" in duel.refusal(Spawn("worm"), ONE)
    duel.state = duel.state.with_computer(1, "C4", wrecked=True)
    assert "Computer 4 is a wreck" in duel.refusal(Spawn("virus"), ONE)


def test_an_enemy_ring_cannot_be_moved():
    duel = Duel()
    assert "no such ring" in duel.refusal(MoveRing(duel.put(2, "worm", "N1"), "N2"), ONE)


def test_a_jam_holds_both_sides_for_six_enemy_actions():
    duel = Duel()
    dos, mine = duel.put(1, "dos", "2:M1"), duel.put(1, "virus", "2:R1")
    inside = duel.put(2, "worm", "2:M1")
    duel.act(Jam(dos))
    assert duel.rings()[0] == (1, "dos", "2:M1")
    assert "is jammed" in duel.refusal(MoveRing(inside, "2:R1"), TWO)
    duel.act(*[Pass()] * 9)
    assert "is jammed" in duel.refusal(MoveRing(mine, "2:M1"), ONE)
    assert "is jammed" in duel.refusal(MoveRing(dos, "2:C1"), ONE)
    assert "The jam on Seat 2’s mesh point 1 ends." in duel.act(Pass(), Pass())
    assert duel.state.ring(dos) is None
    assert MoveRing(mine, "2:M1") in duel.ready(ONE)


@pytest.mark.parametrize(
    ("attack", "at"), [("worm", "2:M1"), ("dos", "1:M1"), ("dos", "2:R1"), ("dos", "N1")]
)
def test_only_a_dos_on_an_enemy_mesh_point_jams(attack, at):
    duel = Duel()
    assert "Only a DOS can jam" in duel.refusal(Jam(duel.put(1, attack, at)), ONE)
