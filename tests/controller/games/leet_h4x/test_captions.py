"""What the table is told is true."""

from controller.games.leet_h4x import captions
from controller.games.leet_h4x.rules import GAME, moves
from tests.support.leet_h4x import A, B, Heist


def test_a_promised_warning_stays_a_warning_after_selling_an_alibi():
    heist = Heist().seat(A, "alibi", backtraces=1).seat(B, vp=2, backtraces=1)
    heist.draws("party-van")
    assert "only be a warning" in str(captions.police_stakes(heist.view()))
    heist.wait()
    heist.do(A, moves.OfferAlibi(vp=1))
    heist.do(B, moves.Accept(A))
    heist.close_windows()
    assert (heist.each("status"), heist.each("vp")) == (["free"] * 3, [1, 1, 0])


def test_a_honeypot_speaks_of_backtraces_only_if_somebody_has_one():
    def told(backtraces):
        heist = Heist().seat(A, "exploit", backtraces=backtraces).seat(B, "rootkit")
        heist.server("f3", "antivirus").do(A, moves.StartHack("f3"), "exploit")
        heist.recruit(B)
        return " ".join(str(event.text) for event in heist.do(B, "rootkit"))

    assert "Backtrace" not in told(0)
    assert "most Backtraces to Seat 1" in told(1)


def test_the_five_rules_name_alibis_honeypots_and_backtraces():
    rules = " ".join(map(str, GAME.about.how_to_play))
    assert all(term in rules for term in ("Alibi", "Honeypot", "Backtrace"))
