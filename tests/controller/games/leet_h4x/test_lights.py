"""The ring board."""

from controller.games.leet_h4x import lights
from controller.games.leet_h4x.rules import GAME, moves
from controller.lights.layers import DARK, Moment, composed, led
from controller.screen.preview import view_of
from tests.support.leet_h4x import A, Heist


def frame(heist):
    return composed(lights.layers(view_of(GAME, heist.state, seats=3), Moment()))


def test_a_server_shows_a_light_for_each_ice_and_its_prize_once_taken():
    lit = frame(Heist().server("f1", "logger").server("f3", taken_by=A))
    assert [lit[f"ant-{hour}"] != DARK for hour in (7, 8, 9)] == [True, False, False]
    assert [lit[f"bear-{hour}"] for hour in (3, 4, 5)] == [DARK, led("coral"), DARK]


def test_a_symbol_dims_once_it_is_supplied():
    heist = Heist().seat(A, "exploit").server("f1", "antivirus")
    heist.do(A, moves.StartHack("f1"), "exploit")
    lit = frame(heist)
    assert (lit["fox-12"], lit["fox-3"], lit["fox-6"]) == (led("amber", 0.15), led("cyan"), DARK)
