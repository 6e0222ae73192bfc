import pytest

from controller.contract import End, Skip
from controller.games.protection_and_deception.rules import GAME, moves
from controller.games.protection_and_deception.rules.lan import PRESETS
from tests.support.bare_match import BareMatch
from tests.support.protection_and_deception import COMPUTERS, ONE, TWO, Duel


@pytest.fixture
def arranging():
    match = BareMatch(GAME, 2)
    match.state = match.state.with_side(1, computers=COMPUTERS)
    return match


def cards(match):
    return {each.name: (each.attack, each.package) for each in match.view(1).side(1).computers}


@pytest.mark.parametrize("move", [moves.SetAttack("C8", "worm"), moves.SetPackage("C8", 8)])
def test_p5_the_critical_computer_takes_no_card(arranging, move):
    assert arranging.refusal(move, ONE) == "Computer 8 is your critical computer. It gets no cards."


def test_p6_every_deal_places_seven_attacks_and_seven_packages(arranging):
    criticals = set()
    for _ in range(60):
        arranging.play(moves.Shuffle(), ONE)
        attacks, packages = zip(*cards(arranging).values(), strict=True)
        assert len(set(attacks) - {None}) == len(set(packages) - {None}) == 7
        assert arranging.view(1).me.spare_package not in packages
        criticals.add(packages.index(None))
    assert len(criticals) == 8


def test_cards_swap_and_nobody_else_hears_of_it(arranging):
    public, theirs = arranging.view(), arranging.view(2)
    for move in (
        moves.SetCritical("C1"),
        moves.SetAttack("C2", "dos"),
        moves.SetPackage("C2", 3),
        moves.SetPackage("C4", 8),
    ):
        assert arranging.play(move, ONE) == []
    assert [cards(arranging)[name] for name in ("C1", "C2", "C3", "C4", "C8")] == [
        (None, None),
        ("dos", 3),
        ("spoof", 2),
        ("virus", 8),
        ("worm", 1),
    ]
    assert arranging.view(1).me.spare_package == 4
    assert (arranging.view(), arranging.view(2)) == (public, theirs)


def test_all_eight_computers_look_alike_to_the_opponent():
    computers = Duel().view(2).side(1).computers
    assert {(each.critical, each.attack, each.package) for each in computers} == {
        (False, None, None)
    }


def test_unknown_computers_and_packages_are_refused(arranging):
    assert "no computer “C9”" in arranging.refusal(moves.SetCritical("C9"), ONE)
    assert "from 1 to 8" in arranging.refusal(moves.SetPackage("C1", 0), ONE)


def test_a_confirmed_set_up_is_final():
    assert "Nothing can be rearranged" in Duel().refusal(moves.Shuffle(), ONE)


def test_either_player_may_go_first():
    firsts = set()
    for seed in range(12):
        match = BareMatch(GAME, 2, seed=str(seed))
        match.play(Skip())
        firsts.add(match.view().turn)
    assert firsts == {1, 2}


def test_own_lans_are_revealed_together():
    match = BareMatch(GAME, 2, lan="own")
    assert "too few links" in match.refusal(moves.SetLan(("M1-C1",)), ONE)
    match.play(moves.SetLan(PRESETS["dual"]), ONE)
    assert match.view(2).lans == ((), ())
    match.play(moves.SetLan(PRESETS["cross"]), TWO)
    assert match.view().lans == (PRESETS["dual"], PRESETS["cross"])


def test_when_time_runs_out_a_legal_draft_stands_and_an_illegal_one_becomes_the_loop():
    match = BareMatch(GAME, 2, lan="own")
    match.play(moves.DraftLan(("M1-M2",)), ONE)
    match.play(moves.DraftLan(PRESETS["dual"]), TWO)
    assert match.view(1).me.faults
    match.wait(unattended=True)
    assert match.view().lans == (PRESETS["loop"], PRESETS["dual"])


def test_a_match_can_end_on_an_empty_draft():
    match = BareMatch(GAME, 2, lan="own")
    match.play(moves.DraftLan(()), ONE)
    match.play(End())
    assert str(match.report().summary[0]) == "It is a draw."
