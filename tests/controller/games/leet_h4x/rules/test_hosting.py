"""Skip, remove and the bell."""

from controller.contract import HOST, Bell, Leave, Skip
from controller.games.leet_h4x.rules import moves
from tests.support.leet_h4x import A, B, C, Heist


def test_the_bell_lets_the_round_finish():
    heist = Heist()
    heist.do(A, moves.EndTurn())
    heist.play(Bell())
    assert "already the last round" in heist.refusal(Bell(), HOST)
    heist.do(B, moves.EndTurn())
    heist.do(C, moves.EndTurn())
    assert heist.state.ending == "trail-goes-cold"


def test_an_idle_player_is_cut_to_five_cards_and_passed_over():
    heist = Heist().seat(A, *["exploit"] * 6, "alibi")
    heist.wait(unattended=True)
    assert (len(heist.hand(A)), heist.state.turn) == (5, B)


def test_a_skipped_leader_finishes_a_code_if_they_can_and_fails_if_not():
    heist = Heist().seat(A, "exploit", "rootkit").server("f1", "antivirus", "logger")
    heist.do(A, moves.StartHack("f1"))
    heist.play(Skip())
    assert heist.view().hack.beaten == ("antivirus",)
    heist.play(Skip())
    assert heist.each("backtraces") == [1, 0, 0]


def test_a_helper_who_leaves_is_not_paid():
    heist = Heist().seat(A, "rootkit").seat(B, "exploit").server("f1", "antivirus")
    heist.do(A, moves.StartHack("f1"))
    heist.recruit(B, 3, 3, 3, 3)
    heist.do(B, "exploit")
    heist.play(Leave(B))
    heist.do(A, "rootkit")
    assert heist.each("vp") == [6, 0, 0]
    assert "no seat 7" in heist.refusal(Leave(7), HOST)


def test_a_raid_goes_on_when_a_suspect_leaves():
    heist = Heist(4).seat(A, vp=1, backtraces=1).seat(B, vp=1, backtraces=1)
    heist.draws("party-van")
    heist.play(Leave(A))
    heist.close_windows()
    assert (heist.each("status"), heist.state.turn) == (["left", "jailed", "free", "free"], C)


def test_a_skipped_player_loses_their_cheapest_cards():
    best = ("exploit", "virus", "zero-day", "social-engineering", "alibi")
    heist = Heist().seat(A, *best, "ddos", "id-theft")
    heist.play(Skip())
    assert heist.hand(A) == best


def test_a_skipped_player_gives_the_antivirus_their_cheapest_software():
    heist = Heist().seat(A, "exploit", "zero-day", "port-scan").server("f1", "antivirus")
    heist.do(A, moves.StartHack("f1"), moves.GiveUp())
    heist.play(Skip())
    assert heist.hand(A) == ("exploit", "zero-day")
