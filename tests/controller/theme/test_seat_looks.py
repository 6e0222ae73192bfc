from controller.catalogue import find_games
from controller.theme.palette import seat_look


def test_no_two_seats_differ_by_colour_alone():
    most = max(game.seating(game.options_type()).most for game in find_games().values())
    assert len({seat_look(seat).icon for seat in range(1, most + 1)}) == most
