"""CyberSafety at a table with a reader, three buttons and no phones."""

import pytest

from controller.contract.board import POINT_BY_ID
from controller.games.cybersafety.content.card import SUITS
from controller.games.cybersafety.lights import SHAPES
from controller.lights.layers import SETTLE_SECONDS, led
from controller.problems import Conflict


@pytest.fixture
def code(table):
    code = table.open("cybersafety", cards="table")
    for _ in range(3):
        table.move(code, "add_seat")
    table.move(code, "start")
    return code


@pytest.mark.parametrize("category", SUITS)
def test_the_lights_draw_the_category_in_force(table, code, category):
    table.tap(f"cybersafety/{category}-3")
    table.advance(SETTLE_SECONDS)
    suit, points = SUITS[category], table.app.station.points
    inside = [id for id, point in POINT_BY_ID.items() if point.ring != "home"]
    assert {id for id in inside if points[id] == led(suit.colour)} == set(SHAPES[suit.shape])


def test_no_two_categories_light_the_same_points():
    assert len({frozenset(SHAPES[suit.shape]) for suit in SUITS.values()}) == len(SUITS)


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("cybersafety/scams-3", "Play Scams 6 or higher, or another 5."),
        ("cybersafety/scams-5", "in the played pile already"),
        ("no-entry/password-manager", "No-Entry"),
    ],
)
def test_a_refused_card_has_its_own_sound_and_sentence_and_changes_nothing(
    table, code, card, words
):
    table.tap("cybersafety/scams-5")
    table.choose("End turn")
    before = table.view(code).game
    with pytest.raises(Conflict):
        table.tap(card)
    assert words in table.display.notice.words
    assert table.app.api_inputs.sounds()[-1][0] == "refused"
    assert table.view(code).game == before


def test_a_wrong_tap_is_undone_even_after_its_turn_has_timed_out(table, code):
    before = table.view(code).game
    table.tap("cybersafety/scams-5")
    table.advance(6)
    assert table.view(code).game.turn == 2
    table.choose("More", f"Undo: {table.view(code).seats[0].name}’s card")
    assert table.view(code).game == before


def test_undo_does_not_unring_the_bell(table, code):
    table.tap("cybersafety/scams-5")
    table.choose("End turn")
    table.advance(20 * 60)
    table.choose("More", f"Undo: {table.view(code).seats[0].name}’s card")
    table.advance(0)
    assert table.view(code).game.last_round
