import pytest

from controller.games.protection_and_deception.rules.moves import Inspect, MoveRing, Pass, Spawn
from tests.support.protection_and_deception import ONE, Duel

BLOCKERS = {
    "worm": (1, 2, 3, 4, 5),
    "replay": (1, 6, 7, 8),
    "trojan": (3, 5, 7, 8),
    "spoof": (1, 4, 6),
    "dos": (2, 5, 7),
    "modification": (2, 4, 8),
    "virus": (3, 6),
}


@pytest.mark.parametrize("attack", BLOCKERS)
def test_p13_p15_exactly_the_listed_packages_block(attack):
    for package in range(1, 9):
        duel = Duel()
        duel.strike(attack, package)
        blocked = duel.view().last_strike.verdict == "blocked"
        assert blocked == (package in BLOCKERS[attack])
        if blocked:
            assert (duel.rings(), duel.enemy("C1").wrecked, duel.view().turn) == ([], False, 2)


def test_p10_p11_a_blocked_worm_shows_both_cards_and_may_spawn_again():
    duel = Duel()
    assert "Package 1 on Seat 2’s computer 1 stops Seat 1’s Worm." in duel.strike("worm", 1)
    assert (duel.enemy("C1").package, duel.enemy("C1").wrecked, duel.rings()) == (1, False, [])
    duel.act(Pass(), Spawn("worm"))
    assert duel.rings() == [(1, "worm", "1:C1")]


@pytest.mark.parametrize(
    ("attack", "package"),
    [pytest.param("virus", 1, id="P12"), ("dos", 1), ("replay", 2), ("modification", 1)],
)
def test_a_plain_attack_destroys_and_resets(attack, package):
    duel = Duel()
    duel.strike(attack, package)
    assert (duel.enemy("C1").wrecked, duel.rings()) == (True, [])
    assert attack in duel.view(1).me.can_spawn


@pytest.mark.parametrize("package", [6, 7, 8])
def test_p14_a_worm_destroys_and_copies_itself(package):
    duel = Duel()
    duel.strike("worm", package)
    assert duel.enemy("C1").wrecked
    assert duel.rings() == [(1, "worm", "2:C1")] * 2


def test_there_are_never_more_than_three_worms():
    duel = Duel(pace=3)
    duel.put(1, "worm", "N1")
    duel.strike("worm", 8)
    assert len(duel.rings()) == 3
    duel.state = duel.state.with_ring(2, at="2:M3")
    duel.act(MoveRing(2, "2:C6"))
    assert (duel.enemy("C6").wrecked, len(duel.rings())) == (True, 3)


@pytest.mark.parametrize("attack", sorted(BLOCKERS.keys() - {"spoof"}))
def test_p16_destroying_the_critical_computer_wins(attack):
    duel = Duel()
    duel.strike(attack, None)
    assert duel.result.winners == (1,)
    assert duel.refusal(Pass(), ONE) == "The game is over."


def test_a_spoof_finds_the_critical_computer_harms_nothing_and_moves_on():
    duel = Duel(pace=3)
    duel.strike("spoof", None)
    assert (duel.enemy("C8").critical, duel.enemy("C8").wrecked, duel.result) == (True, False, None)
    duel.act(MoveRing(1, "2:M4"))
    assert duel.rings() == [(1, "spoof", "2:M4")]


@pytest.mark.parametrize(("package", "wrecked"), [(1, True), (6, False)])
def test_a_trojan_inspects_within_its_action_whether_or_not_its_virus_is_stopped(package, wrecked):
    duel = Duel()
    duel.strike("trojan", package)
    assert (duel.enemy("C1").wrecked, duel.rings()) == (wrecked, [])
    assert "First inspect" in duel.refusal(Spawn("worm"), ONE)
    assert "already uncovered" in duel.refusal(Inspect("C1"), ONE)
    assert "it is the critical computer" in duel.act(Inspect("C8"))
    assert (duel.enemy("C8").critical, duel.view().side(1).actions_left, duel.view().turn) == (
        True,
        119,
        2,
    )


def test_an_inspection_may_be_declined_but_not_had_for_nothing():
    duel = Duel()
    assert "just after your Trojan" in duel.refusal(Inspect("C8"), ONE)
    duel.strike("trojan", 1)
    duel.act(Pass())
    assert (duel.view().side(1).actions_left, duel.view().turn) == (119, 2)


def test_a_wreck_is_crossed_without_a_strike():
    duel = Duel(pace=3)
    duel.strike("virus", 1)
    duel.act(MoveRing(duel.put(1, "worm", "2:M1"), "2:C1"))
    assert duel.rings() == [(1, None, "2:C1")]


def test_the_report_tells_of_an_ignored_clue_and_counts_no_misses():
    duel = Duel(pace=3)
    duel.strike("worm", 1)
    duel.strike("worm", 1)
    duel.strike("virus", None)
    assert "known to stop the attack in 1 of 3 strikes" in str(duel.report().summary[-1])
    assert duel.report().missed == ()
