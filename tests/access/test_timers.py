"""The buttons on /host stretch every game's countdowns, and switch them off."""

import html
import json
import re

from controller.contract import BELL_KEY, seat_actor
from tests.support.admin import staff_client
from tests.support.tour import tour


def choose_timers(table, code, label):
    page = html.unescape(staff_client(table, "teacher").get("/host").text)
    buttons = re.findall(r'data-move="(\{"type":"timers".*?\})">(.*?)</button>', page, re.DOTALL)
    [move] = [json.loads(move) for move, words in buttons if words.endswith(label)]
    table.move(code, **move)


def by_timer(game, step, seats):
    return {
        (game.phase(step.state), type(t.move), waits(game, step.state, seats))
        for t in game.timers(step.state)
    }


def waits(game, state, seats):
    return any(game.decision(state, seat_actor(seat)) for seat in range(1, seats + 1))


def countdowns(table, game, label):
    """In a room with no table: each kind of timer, the seconds it got, and if a seat is awaited."""
    code = None
    for stop in tour(table, game.id, by_timer):
        if stop.phase == "lobby":
            table.rooms.attach("main", None)
            choose_timers(table, code := stop.code, label)
        elif stop.code == code:
            room = table.rooms.views(code).room
            for timer in (timer for timer in game.timers(room.state) if timer.key != BELL_KEY):
                running = room.progress.timers.get(timer.key)
                yield timer, running and running.seconds, waits(game, room.state, len(stop.people))
        else:
            return


def test_every_countdown_stretches(game, table):
    found = countdowns(table, game, "Twice as long")
    assert {seconds / timer.seconds for timer, seconds, _ in found} == {2}


def test_off_hurries_nobody_and_stalls_nothing(game, table):
    found = list(countdowns(table, game, "Off"))
    assert any(seconds is None for _, seconds, _ in found)
    for timer, seconds, awaited in found:
        assert seconds == (None if awaited and not timer.fixed else timer.seconds), timer
