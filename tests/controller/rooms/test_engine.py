import sqlite3
import threading
from contextlib import closing

import pytest
from msgspec.structs import replace

from controller.contract import Refused, text
from controller.problems import Unavailable
from controller.rooms.callers import THE_HOST
from controller.store.errors import DamagedData
from tests.support.rounds import attacker_scores, counting_down, started


def test_a_move_is_on_the_disk_before_anybody_hears_of_it(table):
    code = table.open("surf-vival")
    stored = []

    def listen(_):
        with closing(sqlite3.connect(table.app.store.database.path)) as outsider:
            stored.append(outsider.execute("SELECT count(*) FROM moves").fetchone()[0])

    table.rooms.subscribe(listen)
    table.move(code, "add_bot")
    assert stored[-1] == 1


def test_a_move_that_cannot_be_saved_did_not_happen_and_play_goes_on_later(table):
    code = counting_down(table)
    before = table.view(code)
    writer = table.app.store.database._writer
    writer.execute("PRAGMA query_only=ON")
    with pytest.raises(Unavailable, match="read-only"):
        table.move(code, "reveal")
    assert table.view(code) == before
    assert table.rooms.answers()
    assert "read-only" in table.display.warnings[0]

    writer.execute("PRAGMA query_only=OFF")
    attacker_scores(table, code)
    assert (table.view(code).game.scores.attacker, table.display.warnings) == (2, ())


@pytest.mark.parametrize("part", ["play", "timers", "decision", "result", "view", "choices"])
def test_a_bug_in_a_game_pauses_its_room_and_no_other(table, monkeypatch, caplog, part):
    broken = counting_down(table)
    sound, _ = started(table, "cybersafety", 2, cards="phones")

    def bug(*_):
        raise KeyError("the hacker is " + "Ben")

    with monkeypatch.context() as patch:
        patch.setattr(table.app.catalogue["no-entry"], part, bug, raising=False)
        if part in ("view", "choices"):
            table.move(broken, "reveal")
        else:
            with pytest.raises(Unavailable, match="went wrong"):
                table.move(broken, "reveal")
        table.view(broken)
        table.move(sound, "skip")
        assert (table.view(broken).paused, table.view(sound).paused) == (True, False)
    assert "KeyError" in caplog.text
    assert "the hacker is Ben" not in caplog.text
    table.move(broken, "resume")
    assert not table.view(broken).paused


def test_an_idle_table_writes_nothing(table):
    counting_down(table, seconds=0)
    writer = table.app.store.database._writer
    before = writer.total_changes
    for _ in range(5):
        table.advance(60)
        table.app.look_around()
    assert writer.total_changes == before


@pytest.mark.parametrize("cause", ["move", "timer"])
def test_a_state_that_cannot_be_stored_costs_other_rooms_nothing(table, monkeypatch, cause):
    broken = counting_down(table)
    sound, _ = started(table, "cybersafety", 2, cards="phones")
    game = table.app.catalogue["no-entry"]
    play = game.play

    def unstorable(*arguments):
        state, events = play(*arguments)
        return replace(state, options=replace(state.options, deck=object())), events

    monkeypatch.setattr(game, "play", unstorable, raising=False)
    held, release = threading.Event(), threading.Event()
    holder = threading.Thread(
        target=table.rooms.run, args=(lambda _: held.set() or release.wait(),)
    )
    holder.start()
    held.wait()
    if cause == "move":
        table.rooms.submit_move(broken, THE_HOST, {"type": "reveal"})
    else:
        table.clock.seconds += 21
    innocent = table.rooms.submit_move(sound, THE_HOST, {"type": "skip"})
    release.set()
    holder.join()
    assert innocent.exception(10) is None
    assert [table.rooms.views(code).room.paused for code in (broken, sound)] == [True, False]


def test_a_timer_that_fails_pauses_its_room_and_is_not_tried_for_ever(table, monkeypatch):
    code = counting_down(table)

    def unreadable(*_):
        raise DamagedData

    monkeypatch.setattr(table.app.referee, "after_timer", unreadable)
    table.advance(21)
    assert table.view(code).paused


def test_a_bot_that_raises_a_refusal_pauses_its_room(table, monkeypatch):
    code = table.open("cybersafety", cards="phones")
    for move in ("add_bot", "add_bot", "start"):
        table.move(code, move)

    def confused(*_):
        raise Refused(text("No."))

    monkeypatch.setattr(table.app.catalogue["cybersafety"], "bot", confused, raising=False)
    table.app.bots.take_turns(code)
    assert table.view(code).paused
