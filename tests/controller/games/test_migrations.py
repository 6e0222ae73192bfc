"""Each game's version-1 way of noting the last round becomes `last_round`."""

import msgspec
import pytest

from controller.catalogue import find_games
from controller.contract import codec
from tests.support.bare_match import BareMatch


@pytest.mark.parametrize(
    ("id", "seats", "old", "new"),
    [
        ("1337-h4x", 3, {"round": 2, "last_round": 2}, {"last_round": True, "rounds": 2}),
        ("1337-h4x", 3, {"round": 2, "last_round": 5}, {"last_round": False}),
        ("protection-and-deception", 2, {"bell": True}, {"last_round": True}),
        ("protection-and-deception", 2, {"bell": False}, {"last_round": False}),
        ("surf-vival", 4, {"last_call": "immune"}, {"last_round": True, "immune": True}),
        ("surf-vival", 4, {"last_call": "bell"}, {"last_round": True, "immune": False}),
        ("surf-vival", 4, {"last_call": None}, {"last_round": False, "immune": False}),
    ],
)
def test_a_match_saved_in_its_last_round_is_still_in_it(id, seats, old, new):
    game = find_games()[id]
    stored = msgspec.json.decode(codec.dump(BareMatch(game, seats).state))
    stored = {name: stored[name] for name in stored.keys() - {"last_round", "immune"}} | old
    state = codec.load(msgspec.json.encode(game.migrations[0](stored)), game.state_type)
    assert {name: getattr(state, name) for name in new} == new
