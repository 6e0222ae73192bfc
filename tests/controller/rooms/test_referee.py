import pytest

from controller.problems import Conflict, Malformed
from controller.rooms.callers import THE_HOST, THE_PUBLIC
from tests.support.rounds import (
    RIGHT_ATTACK,
    VULNERABILITY,
    attacker_scores,
    counting_down,
    started,
)


def test_a_repeated_id_changes_nothing_even_after_a_restart(table):
    code = table.open("surf-vival")
    table.move(code, "add_bot", id="once")
    table.move(code, "add_bot", id="once")
    table.restart()
    table.move(code, "add_bot", id="once")
    assert len(table.view(code).seats) == 1
    with pytest.raises(Conflict, match="different move"):
        table.move(code, "start", id="once")


def test_a_repeated_id_counts_once_within_one_commit(table):
    code = table.open("surf-vival")
    sent = [table.rooms.submit_move(code, THE_HOST, {"type": "add_bot"}, "same") for _ in range(9)]
    assert [future.result() for future in sent] == [None] * 9
    assert len(table.view(code).seats) == 1


def test_a_refused_id_is_not_remembered(table):
    code = table.open("surf-vival")
    with pytest.raises(Conflict):
        table.move(code, "start", id="x")
    table.move(code, "add_bot", id="x")
    assert len(table.view(code).seats) == 1


def test_a_double_tap_with_two_ids_acts_once(table):
    code, _ = started(table, "cybersafety", 3, cards="phones")
    stamp = table.view(code).stamp
    table.move(code, "skip", id="a", stamp=stamp)
    with pytest.raises(Conflict, match="moved on"):
        table.move(code, "skip", id="b", stamp=stamp)
    assert table.view(code).game.turn == 2


def test_a_stamp_never_recurs_not_even_after_undo(table):
    code = counting_down(table)
    seen = [table.view(code).stamp]
    for step in (lambda: attacker_scores(table, code), lambda: table.move(code, "undo")):
        step()
        seen.append(table.view(code).stamp)
    table.tap(VULNERABILITY)
    table.move(code, "show")
    assert len({*seen, table.view(code).stamp}) == 4


def test_a_secret_move_changes_nothing_that_anybody_else_is_sent(table):
    code, people = started(table, "surf-vival", 4)
    hacker = next(p for p in people if table.view(code, p).game.me.role == "hacker")
    others = [THE_PUBLIC, THE_HOST, *(person for person in people if person != hacker)]
    before = table.rooms.views(code)
    table.move(code, "upgrade_trap", by=hacker)
    after = table.rooms.views(code)
    assert [after.mark(other) for other in others] == [before.mark(other) for other in others]
    assert after.mark(hacker) != before.mark(hacker)


def test_a_paused_room_refuses_game_moves_and_taps(table):
    code = counting_down(table)
    table.move(code, "pause")
    for attempt in (lambda: table.move(code, "reveal"), lambda: table.tap(RIGHT_ATTACK)):
        with pytest.raises(Conflict, match="paused"):
            attempt()


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ([], "object with a “type”"),
        ({"type": "fly"}, "no move called “fly”"),
        ({"type": "remove"}, "missing required field `seat`"),
        ({"type": "remove", "seat": "1"}, "Expected `int`"),
        ({"type": "leave", "seat": 1}, "no move called “leave”"),
        ({"type": "tap", "card": "worm"}, "DECK/ID"),
    ],
)
def test_a_malformed_move_is_named(table, move, cause):
    with pytest.raises(Malformed, match=cause):
        table.rooms.move(counting_down(table), THE_HOST, move)


def test_a_card_of_another_game_is_named_and_changes_nothing(table):
    code = counting_down(table)
    before = table.view(code)
    with pytest.raises(Conflict, match=r"belongs to CyberSafety\. This table is playing No-Entry"):
        table.tap("cybersafety/scams-5")
    assert table.view(code) == before


def test_undo_takes_back_a_win_and_its_report_across_a_restart(table):
    code = counting_down(table, target=2)
    attacker_scores(table, code)
    assert len(table.app.store.reports.all()) == 1
    table.restart()
    table.move(code, "undo")
    view = table.view(code)
    assert (view.over, view.game.scores.attacker, table.app.store.reports.all()) == (False, 0, [])


def test_a_game_with_secrets_has_no_undo(table):
    code, (ada, *_) = started(table, "surf-vival", 3)
    table.move(code, "roll", by=ada)
    with pytest.raises(Conflict, match="nothing to undo"):
        table.move(code, "undo")


def test_no_game_uses_a_name_that_the_room_keeps(table):
    from controller.rooms.moves import ROOM_MOVES

    kept = {kind.__struct_config__.tag for kind in ROOM_MOVES}
    for game in table.app.catalogue.values():
        assert not kept & {kind.__struct_config__.tag for kind in game.move_types}
