"""The host screen."""

from controller.games.leet_h4x.rules import GAME, moves
from controller.screen import preview
from controller.screen.canvas import Canvas
from tests.support.leet_h4x import A, B, Heist


def test_a_hack_shows_its_code_its_gaps_its_crew_and_its_cost(monkeypatch, tmp_path):
    heist = Heist().seat(B, "virus").server("f1", "packet-sniffer", "firewall")
    heist.do(A, moves.StartHack("f1"))
    heist.recruit(B)
    heist.do(B, "virus")
    written, write = [], Canvas.text

    def note(canvas, words, *rest, **more):
        written.append(canvas.say(words))
        return write(canvas, words, *rest, **more)

    monkeypatch.setattr(Canvas, "text", note)
    canvas = preview.render(GAME, preview.view_of(GAME, heist.state, seats=3), tmp_path / "a.png")
    assert "E Exploit Broken R Rootkit" in " ".join(written)
    assert "If it fails: Everyone in the hack gains a Backtrace." in written
    assert {"Packet Sniffer", "1 more lock behind it", "Leads", "Helps"} <= set(written)
    assert not canvas.cut_short
