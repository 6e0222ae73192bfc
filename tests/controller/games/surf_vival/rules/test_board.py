from collections import Counter
from itertools import pairwise

from controller.games.surf_vival.rules import GAME, board
from controller.theme.palette import seat_look


def test_the_web_has_85_points_and_156_lines():
    assert Counter(board.ZONES.values()) == {"home": 12, "surface": 36, "dark": 37}
    assert len({frozenset(line) for line in board.LINES}) == 156
    assert len(board.HIDING_PLACES) == 69


def test_the_dark_web_is_four_steps_from_home():
    steps = board.steps_from("home-7")
    assert min(steps[p] for p, zone in board.ZONES.items() if zone == "dark") == 4


def test_home_bases_are_spread_round_the_clock():
    homes = [board.home_of(seat, 5) for seat in range(1, 6)]
    assert homes == ["home-12", "home-2", "home-4", "home-7", "home-9"]


def test_a_route_follows_the_lines_and_cuts_through_the_core():
    way = board.route("eagle-12", "eagle-6")
    assert way == ("eagle-12", "fox-12", "core", "fox-6", "eagle-6")
    assert all(step in board.LINES or step[::-1] in board.LINES for step in pairwise(way))


def test_pawns_wear_their_seats_looks_and_only_they_must_be_tagged():
    required = [piece for piece in GAME.pieces(None) if piece.required]
    assert tuple(piece.id for piece in required) == GAME.pawns
    assert [(p.colour, p.icon) for p in required] == [seat_look(n) for n in range(1, 13)]
    assert len(GAME.pieces(None)) == 12 + 85
