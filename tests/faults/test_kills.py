"""The daemon is killed while every game is being played. `CYBERTABLE_KILLS=200` does more."""

import json
import os
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import httpx
import msgspec
import pytest

from controller.contract import CLOCK, HOST, Rng, Setup, codec, seat_actor
from controller.contract.translator import ENGLISH
from controller.rooms import moves
from controller.rooms.records import MatchConfig
from tests.support.daemon import Daemon
from tests.support.players import GAMES, next_move, seated

KILLS = int(os.environ.get("CYBERTABLE_KILLS", "3"))


class Match:
    """One room's players, who remember each move that the daemon acknowledged."""

    def __init__(self, daemon, game, seed):
        self.daemon = daemon
        self.game = GAMES[game]
        self.code, self.tokens = seated(daemon, game)
        self.acknowledged = []
        self._asked_about = 0
        self._stream = Random(seed)
        self._sent = 0

    def play_until_killed(self, under_way):
        try:
            with suppress(httpx.TransportError):
                while turn := next_move(self.daemon, self.code, self.tokens, self._stream):
                    self._sent += 1
                    if self._post(f"kill-{self._sent}", *turn):
                        under_way.set()
        finally:
            under_way.set()

    def _post(self, id, token, move):
        reply = self.daemon.try_move(self.code, move, token, id=id)
        assert reply.status_code in (200, 409, 429), reply.text
        if reply.is_success:
            self.acknowledged.append((id, token, move))
        return reply.is_success

    def check(self):
        """Gives whether the match is still in progress."""
        view = self.daemon.view(self.code, None)
        assert view["paused"] != view["over"]
        config, stored = self._stored()
        wanted = [id for id, _, _ in self.acknowledged]
        assert [id for _, id, _ in stored if id in set(wanted)] == wanted
        state = self._replayed(config, stored)
        names = {seat["seat"]: seat["name"] for seat in view["seats"]}
        result = json.loads(codec.spoken(self.game.result(state), ENGLISH, names))
        assert view["result"] == result
        if view["over"]:
            # A finished match is not paused, and its replay moves on by itself.
            return False
        for seat, token in [(None, None), *enumerate(self.tokens, 1)]:
            expected = json.loads(codec.spoken(self.game.view(state, seat), ENGLISH, names))
            assert self.daemon.view(self.code, token)["game"] == expected

        # A paused room refuses any move that it does not remember.
        for id, token, move in self.acknowledged[self._asked_about :]:
            while (reply := self.daemon.try_move(self.code, move, token, id=id)).status_code == 429:
                pass
            assert reply.status_code == 200, reply.text
        self._asked_about = len(self.acknowledged)
        assert self.daemon.view(self.code, None) == view
        return True

    def _stored(self):
        with closing(sqlite3.connect(self.daemon.data / "cybertable.db")) as database:
            match, config = database.execute(
                "SELECT id, terms FROM rooms JOIN matches ON id = match WHERE code = ?",
                (self.code,),
            ).fetchone()
            query = "SELECT caller, id, move FROM moves WHERE match = ? ORDER BY number"
            return codec.load(config, MatchConfig), database.execute(query, (match,)).fetchall()

    def _replayed(self, config, stored):
        """The state that the stored moves lead to on the bare rules, each applied once."""
        game, seats, rng = self.game, len(self.tokens), Rng(config.seed)
        options = msgspec.convert(config.options, game.options_type)
        state, _ = game.start(Setup(options, seats, game.built_in_deck, game.pawns[:seats]), rng)
        actors = {f"person-{seat}": seat_actor(seat) for seat in range(1, seats + 1)}
        actors |= {"host": HOST, "clock": CLOCK}
        for caller, _, written in stored:
            move = moves.read_move(game, json.loads(written))
            if not isinstance(move, moves.Start | moves.Resume):
                state, _ = game.play(state, actors[caller], move, rng)
        return state


def kill_during_play(daemon, matches, seconds):
    """`seconds` after each room has had a move acknowledged."""
    under_way = [threading.Event() for _ in matches]
    with ThreadPoolExecutor(len(matches)) as pool:
        playing = list(map(pool.submit, (m.play_until_killed for m in matches), under_way))
        try:
            assert all(event.wait(60) for event in under_way)
            threading.Event().wait(seconds)
        finally:
            daemon.process.kill()
        for future in playing:
            future.result()
    daemon.kill()


@pytest.mark.timeout(120 + 60 * KILLS)
def test_each_acknowledged_move_outlives_a_kill_at_any_moment(tmp_path):
    stream = Random(17)
    with Daemon(tmp_path, "--clock-rate", "20") as daemon:
        matches = [Match(daemon, game, stream.random()) for game in GAMES]
        checked = dict.fromkeys(GAMES, 0)
        for _ in range(KILLS):
            kill_during_play(daemon, matches, stream.uniform(0, 0.4))
            daemon.start()
            going_on = [match.check() for match in matches]
            for number, match in enumerate(matches):
                checked[match.game.id] += len(match.acknowledged)
                if going_on[number]:
                    daemon.move(match.code, "resume")
                else:
                    daemon.http.delete(f"/api/rooms/{match.code}", headers=daemon.headers("host"))
                    matches[number] = Match(daemon, match.game.id, stream.random())
        assert all(checked.values()), checked
