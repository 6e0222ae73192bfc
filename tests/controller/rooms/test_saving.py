import pytest

from controller.store.errors import NewerData
from tests.support.rounds import attacker_scores, counting_down, started
from tests.support.table import Table


@pytest.mark.parametrize(
    ("game", "players"), [("surf-vival", 5), ("1337-h4x", 3), ("protection-and-deception", 2)]
)
def test_a_match_comes_back_paused_with_its_station_secrets_and_events(table, game, players):
    code, people = started(table, game, players)
    for _ in range(12):
        for person in people:
            for offer in [c for c in table.view(code, person).choices if not c.confirm][:1]:
                table.rooms.move(code, person, offer.move)
    before = [table.view(code, person) for person in people]
    table.restart()
    after = [table.view(code, person) for person in people]
    assert [(v.game, v.events, v.stamp) for v in after] == [
        (v.game, v.events, v.stamp) for v in before
    ]
    assert after[0].paused != after[0].over
    assert after[0].room.station


def test_an_older_state_is_migrated_with_its_checkpoints(table, monkeypatch):
    code = counting_down(table)
    attacker_scores(table, code)

    def ten_to_the_defender(state):
        return {**state, "scores": {**state["scores"], "defender": 10}}

    game = table.app.catalogue["no-entry"]
    table.__exit__()
    monkeypatch.setattr(game, "migrations", (ten_to_the_defender,), raising=False)
    table.__enter__()
    assert table.view(code).game.scores.defender == 10
    table.move(code, "undo")
    assert (table.view(code).game.scores.attacker, table.view(code).game.scores.defender) == (0, 10)


def test_a_state_from_a_newer_version_is_refused_whole(tmp_path):
    with Table(tmp_path) as table:
        counting_down(table, seconds=0)
        table.app.store.database.write("UPDATE states SET version = 99")
    with pytest.raises(NewerData):
        Table(tmp_path).__enter__()


def test_one_unreadable_room_does_not_keep_the_others_shut(table):
    sound, broken = table.open("surf-vival"), table.open("no-entry")
    table.app.store.database.write("UPDATE rooms SET roster = 'rubbish' WHERE code = ?", broken)
    table.restart()
    assert list(table.rooms.world.rooms) == [sound]
