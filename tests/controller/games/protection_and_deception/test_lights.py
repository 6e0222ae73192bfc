from controller.games.protection_and_deception.lights import SPOKES, layers
from controller.games.protection_and_deception.rules import GAME
from controller.lights.layers import DARK, RING_POINTS, Moment, composed
from tests.support.preview import view_of
from tests.support.protection_and_deception import Duel


def frame(duel):
    return composed(layers(view_of(GAME, duel.state, seat=None, seats=2), Moment()))


def test_every_computer_has_its_own_lights_and_the_critical_one_looks_like_the_rest():
    lit = frame(Duel())
    assert len({point for spoke in SPOKES.values() for point in spoke}) == 32
    assert len({lit[point] for n in range(1, 9) for point in SPOKES[f"2:C{n}"]}) == 1


def test_a_wreck_is_shorter_and_the_middle_counts_the_actions():
    duel = Duel(pace=3)
    duel.strike("virus", 1)
    lit = frame(duel)
    assert [lit[point] == DARK for point in SPOKES["2:C1"]] == [True, False]
    assert sum(lit[point] != DARK for point in RING_POINTS["fox"]) == 2
