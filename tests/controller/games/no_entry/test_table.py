"""No-Entry at a table with a reader, three buttons and no phones."""

from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.lights import HALVES
from controller.games.no_entry.rules.state import Pair
from controller.games.no_entry.rules.timers import READ_OUT_SECONDS
from controller.lights.layers import DARK, SETTLE_SECONDS, led
from tests.support.table import Table

VULNERABILITY = DECK.pile("vulnerability")[0]


def answer(kind, right):
    card = next(card for card in DECK.pile(kind) if card.answers(VULNERABILITY) == right)
    return f"no-entry/{card.id}"


def begin_round(table):
    table.tap(f"no-entry/{VULNERABILITY.id}")
    table.app.api_inputs.press("ok")


def started(table):
    table.choose("No-Entry")
    table.app.api_inputs.press("ok")
    return table.display.code


def half(table, side):
    return {table.app.station.points[point] for point in HALVES[side]}


def test_a_whole_game_needs_only_taps_and_the_ok_button(table):
    code = started(table)
    for _ in range(10):
        assert "tap" in str(table.view(code).prompt)
        begin_round(table)
        table.tap(answer("attack", True))
        table.tap(answer("defence", False))
        table.app.api_inputs.press("ok")
    assert (table.view(code).result.side, table.view(code).game.scores) == ("attacker", Pair(20, 0))


def test_right_and_wrong_look_and_sound_alike_until_the_verdict(tmp_path):
    def outputs(right):
        with Table(tmp_path / str(right)) as table:
            started(table)
            begin_round(table)
            table.tap(answer("attack", right))
            frames = []
            for _ in range(5):
                table.advance(0.2)
                frames.append(table.app.api_inputs.lights())
            return frames, table.app.api_inputs.sounds(), table.display.menu.items

    assert outputs(True) == outputs(False)


def test_the_lights_tell_the_verdict_by_shape_as_well_as_colour(table):
    started(table)
    begin_round(table)
    table.tap(answer("attack", True))
    table.tap(answer("defence", False))
    table.advance(20)
    table.advance(SETTLE_SECONDS)
    assert half(table, "attacker") == half(table, "defender") == {led("white", 0.55)}

    table.advance(READ_OUT_SECONDS)
    table.advance(SETTLE_SECONDS)
    assert half(table, "attacker") == {led("mint")}
    assert half(table, "defender") == {DARK, led("coral")}


def test_undo_takes_back_the_last_round(table):
    code = started(table)
    for right in (True, False):
        begin_round(table)
        table.tap(answer("attack", right))
        table.tap(answer("defence", True))
        table.choose("Reveal")
    assert table.view(code).game.scores == Pair(1, 3)
    table.choose("More", "Undo: round 2")
    assert table.view(code).game.scores == Pair(1, 1)
    begin_round(table)
    assert table.view(code).game.round == 2
