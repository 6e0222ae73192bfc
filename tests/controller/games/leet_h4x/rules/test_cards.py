"""Drawing, and the cards that need no hack."""

from controller.games.leet_h4x.rules import moves
from tests.support.leet_h4x import A, B, C, Heist


def test_h3_a_back_server_is_covered():
    assert "Lab Vault is behind Shop Vault" in Heist().refused(A, moves.StartHack("b1"))


def test_h4_a_ddos_opens_the_server_behind_and_closes_its_target():
    heist = Heist().seat(A, "ddos")
    heist.do(A, moves.Ddos("f1"))
    assert "offline" in heist.refused(A, moves.StartHack("f1"))
    heist.do(A, moves.StartHack("b1"))
    assert heist.view().hack.server == "b1"


def test_a_ddos_lasts_until_its_players_next_turn():
    heist = Heist().seat(A, "ddos")
    heist.do(A, moves.Ddos("f1"))
    for seat in (A, B, C):
        assert heist.view().server("f1").status == "disabled"
        heist.do(seat, moves.EndTurn())
    assert heist.view().server("f1").status == "open"


def test_h5_a_fourth_draw_is_refused():
    heist = Heist()
    for _ in range(3):
        heist.draws("virus")
    assert "finished drawing" in heist.refused(A, moves.Draw())


def test_h6_a_police_card_ends_drawing_trading_and_hacking():
    heist = Heist()
    heist.draws("virus")
    heist.draws("surprise-visit")
    heist.close_windows()
    assert heist.state.step == "questioned"
    heist.do(A, moves.TakeBacktrace())
    assert heist.hand(A) == ("virus",)
    for move in (
        moves.Draw(),
        moves.OfferTrade(B, ("virus",), take_promise="help"),
        moves.StartHack("f1"),
    ):
        assert "too late" in heist.refused(A, move)


def test_an_empty_deck_is_made_again_from_the_discards():
    heist = Heist().set(deck=(), discards=("virus", "virus"))
    heist.do(A, moves.Draw())
    assert (heist.hand(A), heist.state.deck, heist.state.discards) == (("virus",), ("virus",), ())


def test_h17_a_scan_shows_all_ice_and_only_a_new_logger_traces_it():
    heist = Heist().seat(A, "port-scan", "port-scan").server("f1", "logger", "firewall")
    heist.do(A, moves.PortScan("f1"))
    assert heist.ice("f1") == [("logger", True), ("firewall", True)]
    assert heist.each("backtraces") == [1, 0, 0]
    heist.do(A, moves.PortScan("f1"))
    assert heist.each("backtraces") == [1, 0, 0]
    assert "Port Scan ends" in heist.refused(A, moves.Draw())


def test_h19_social_engineering_removes_the_top_ice_only():
    heist = Heist().seat(A, "social-engineering").server("b1", "tripwire", "logger").server("f1")
    assert "no ICE" in heist.refused(A, moves.SocialEngineering("f1"))
    heist.do(A, moves.SocialEngineering("b1"))
    assert heist.ice("b1") == [("logger", False)]


def test_h26_id_theft_wipes_any_players_backtraces():
    heist = Heist().seat(A, "id-theft").seat(B, backtraces=3)
    heist.do(A, moves.IdTheft(B))
    assert heist.each("backtraces") == [0, 0, 0]


def test_a_dumpster_dive_tells_only_the_diver():
    heist = Heist().seat(A, "dumpster-dive")
    events = heist.do(A, moves.DumpsterDive("b3"))
    assert [event.audience for event in events if "Honeypot" in str(event.text)] == [(A,)]
    assert [peek.prize for peek in heist.view(A).me.peeks] == ["honeypot"]
    assert "honeypot" not in repr(heist.view(B))


def test_a_card_must_be_held_and_played_in_turn():
    heist = Heist().seat(B, "ddos")
    assert heist.refused(A, moves.Ddos("f1")) == "You have no DDOS card."
    assert "Seat 1's turn" in heist.refused(B, moves.Ddos("f1"))
