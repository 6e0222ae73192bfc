"""The debrief follows what happened."""

from controller.contract import End
from controller.games.leet_h4x.rules import moves
from tests.support.leet_h4x import A, B, Heist


def test_the_report_explains_only_the_defences_and_attacks_that_were_met():
    heist = Heist().seat(A, "social-engineering").seat(B, vp=2, backtraces=1)
    heist.server("f1", "firewall", "logger").server("f3")
    heist.do(
        A, moves.SocialEngineering("f1"), moves.StartHack("f1"), moves.GiveUp(), moves.EndTurn()
    )
    heist.do(B, moves.StartHack("f3"))
    heist.close_windows()
    heist.play(End())
    report = heist.report()
    rows = {
        str(s.title): [[str(cell) for cell in row[:3]] for row in s.rows] for s in report.sections
    }
    assert rows["The defences"] == [["Logger", "1", "0"]]
    assert [row[:2] for row in rows["The attacks"]] == [["Social Engineering", "1"]]
    assert rows["Hack by hack"] == [["1", "Shop Vault", "Seat 1"], ["1", "Games Vault", "Seat 2"]]
    assert report.missed == ()
    assert [row[0] for row in rows["Worth talking about"]] == [
        "Walking into a Honeypot",
        "Jailed by a trail of Backtraces",
        "People are a way round any defence",
    ]
    subjects = ("the Logger", "Seat 2 went to jail", "Seat 1 removed a defence", "is a crime")
    for question, subject in zip(report.questions, subjects, strict=True):
        assert subject in str(question)
