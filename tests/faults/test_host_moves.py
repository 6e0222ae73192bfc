"""Random play in real rooms, mixed with all that a teacher does. The roster and the game agree."""

import os
from collections import Counter
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from controller.contract import HOST, TABLE, Leave, Refused, Rng, seat_actor
from controller.contract.simulate import ask_bot
from controller.problems import Conflict, Forbidden
from controller.rooms import timers
from controller.rooms.callers import THE_HOST, THE_TABLE, Caller
from tests.support.players import GAMES
from tests.support.rounds import everything_stored

STEPS = int(os.environ.get("CYBERTABLE_STEPS", "150"))
SET_UPS = [
    (id, real)
    for id, game in GAMES.items()
    for real in ((False, True) if game.has_real_cards else (False,))
]
HOST_MOVES = {
    "undo": 5, "skip": 3, "remove": 2, "hand_over": 2, "rename": 2, "bell": 2, "end": 2,
    "wander_off": 1, "new_phone": 1, "latecomer": 1,
}  # fmt: skip


class Classroom:
    """One room, its pupils, and a teacher who presses anything."""

    def __init__(self, table, game, real, seed):
        self.table, self.random, self.done = table, Random(seed), Counter()
        self._game, self._real = game, real
        self._names = (f"Pupil {a}{b}{c}" for a in "BDGJ" for b in "BDGJLMNV" for c in "BDGJLMNV")
        self._seeds = (f"{seed}/{n}" for n in count())
        self._tokens, self.taken_away, self._to_press = {}, [], []
        table.app.bots.stop()
        table.app.bots._random.seed(seed)
        self._elsewhere = table.rooms.open("surf-vival", {}, None).code
        station = "main" if real or self.random.random() < 0.5 else None
        self.code = table.rooms.open(game, GAMES[game].card_options(real=real), station).code

    @property
    def room(self):
        return self.table.rooms.views(self.code).room

    def step(self):
        if not self.room.started:
            self._start()
        elif self.room.result and self.random.random() < 0.5:
            self._again()
        elif self.room.result or self.random.random() < 0.25:
            if not self._to_press:
                self._to_press = list(Counter(HOST_MOVES).elements())
                self.random.shuffle(self._to_press)
            self._interfere(self._to_press.pop())
        else:
            self.play_on()

    def play_on(self):
        """A pupil, a bot, the table or the clock moves. One of them must be able to."""
        room, table = self.room, self.table
        seats = list(enumerate(room.roster.seats, 1))
        for number, seat in self.random.sample(seats, len(seats)):
            can_move = room.seating.phones and not seat.left
            if can_move and (move := ask_bot(room.game, room.state, number, self.random)):
                if seat.bot:
                    return table.app.bots.take_turns(self.code)
                key = next(p.key for p in room.roster.people if p.number == seat.holder)
                return table.rooms.move(self.code, Caller("person", key), move)
        if due := timers.next_due(room):
            soon = due[0] - table.clock.seconds
            if soon < 100 or not room.roster.stations:
                table.clock.seconds += max(0, soon)
                assert table.rooms.answers()
                return None
        ready = room.game.choices(room.state, TABLE).ready
        assert room.roster.stations, f"Nobody can move in {room.game.id}."
        assert ready, f"Not even the table can move in {room.game.id}."
        pieces = room.game.pieces(room.config.deck)
        if not room.seating.phones and self.random.random() < 0.5:
            self._try("tap", card=f"{room.set_name}/{self.random.choice(pieces).id}")
        else:
            table.rooms.move(self.code, THE_TABLE, ready[0].move)
        return None

    def _start(self):
        if self.room.game.id != self._game and self.random.random() < 0.5:
            options = GAMES[self._game].card_options(real=self._real)
            self.table.move(self.code, "again", game=self._game, options=options)
        while len(self.room.roster.seats) < self.room.seating.best:
            self._join(self.code)
        config = replace(self.room.config, seed=next(self._seeds))
        self.table.rooms.run(lambda d: d.put(replace(d.room(self.code), config=config)))
        self.table.move(self.code, "start")

    def _again(self):
        before = self.room
        game = self.random.choice([self._game, self._game, self.random.choice(list(GAMES))])
        self.table.move(self.code, "again", game=game)
        after = self.room
        assert after.seating.phones or not before.seating.phones
        pupils = {person.name for person in after.roster.people}
        assert not [s for s in after.roster.seats if s.bot and (s.stand_in or s.name in pupils)]
        self.done["again"] += 1

    def _interfere(self, kind):
        before = self.room
        seats = [n for n, seat in enumerate(before.roster.seats, 1) if not seat.left]
        if not seats:
            self._try("end")
            return
        seat = self.random.choice(seats)
        name = before.roster.seats[seat - 1].name
        if kind == "latecomer":
            self._join(self.code)
        elif kind == "new_phone":
            code = self.table.rooms.offer_seat(self.code, seat)
            self._tokens[name] = self.table.rooms.claim_seat(code).token
        elif kind == "wander_off":
            self.table.rooms.join(self._elsewhere, None, watch=True, token=self._tokens.get(name))
            self.table.move(self._elsewhere, "remove_watchers")
        elif kind in ("remove", "hand_over", "rename"):
            fields = {"name": next(self._names)} if kind == "rename" else {}
            if self._try(kind, seat=seat, **fields) and kind != "hand_over":
                self.taken_away.append(name)
                if self.random.random() < 0.5:
                    self._try("undo")
        elif self._try(kind) and kind == "bell":
            assert self.room.in_progress, "The bell promises a last round."

    def _join(self, code):
        name = next(self._names)
        self._tokens[name] = self.table.rooms.join(code, name).token

    def _try(self, kind, **fields):
        try:
            self.table.move(self.code, kind, **fields)
        except (Conflict, Forbidden):
            return False
        self.done[kind] += 1
        return True


def has_left_the_game(room, seat):
    try:
        return room.game.play(room.state, HOST, Leave(seat), Rng("trial"))[0] == room.state
    except Refused:
        return True


def check(classroom):
    room = classroom.room
    assert not room.paused
    people = {person.number: person.name for person in room.roster.people}
    present = [seat for seat in room.roster.seats if not seat.left]
    assert len({seat.name for seat in present}) == len(present)
    assert len(set(people.values())) == len(people)
    for seat in present:
        assert seat.holder is None or people[seat.holder] == seat.name
        assert seat.bot or seat.holder or not room.seating.phones
    for number, seat in enumerate(room.roster.seats, 1) if room.in_progress else ():
        if seat.left:
            assert has_left_the_game(room, number)
            assert not room.game.decision(room.state, seat_actor(number))
        else:
            room.game.play(room.state, HOST, Leave(number), Rng("trial"))
    shown = classroom.table.rooms.views(classroom.code).json(THE_HOST).decode()
    assert not [name for name in classroom.taken_away if name in shown]


@pytest.mark.parametrize(("game", "real"), SET_UPS, ids=str)
def test_the_roster_and_the_game_agree_and_nobody_waits_on_nobody(table, game, real):
    classroom = Classroom(table, game, real, f"{game}/{real}/{os.environ.get('CYBERTABLE_SEED')}")
    for _ in range(STEPS):
        classroom.step()
        check(classroom)
    assert {"remove", "rename", "again"} <= classroom.done.keys()
    stored = everything_stored(table)
    assert not [name for name in classroom.taken_away if name in stored]
