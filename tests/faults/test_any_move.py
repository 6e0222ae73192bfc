"""Any move with any values, from any caller, is accepted or refused. None is ever a fault."""

import json
import os
from collections import Counter
from random import Random

import pytest
from msgspec import inspect
from msgspec.structs import replace

from controller.contract import Refused, codec
from controller.contract.board import POINTS
from controller.contract.options import option_fields
from controller.contract.translator import ENGLISH
from controller.problems import Conflict, Forbidden, Malformed
from controller.rooms import moves, saving, stamps, timers
from controller.rooms.callers import HOST_IDENTITY, TABLE_IDENTITY, THE_PUBLIC
from controller.rooms.offers import Advice, choices_for
from controller.rooms.views import RoomViews, ViewContext
from tests.support.players import GAMES

POSITIONS, TRIES = int(os.environ.get("CYBERTABLE_POSITIONS", "150")), 25
NUMBERS = (-(2**70), -9, -1, *range(7), *range(4), 9, 12, 13, 100, 2**31, 2**70)
WRONG = (None, True, 1.5, float("nan"), "", "{0}", "x" * 999, [], [[]], {}, {"type": 1}, -1, 2**70)
SET_UPS = [
    (id, options)
    for id, game in GAMES.items()
    for options in (
        [{"cards": "phones"}, {"cards": "table"}] if "cards" in option_fields(game) else [{}]
    )
]


class Inventor:
    """Makes moves from their types, and from the words and the moves that the match has offered."""

    def __init__(self, room, stream):
        self._stream = stream
        self._room = room
        self._own = [inspect.type_info(kind) for kind in room.game.move_types]
        self._rooms = [inspect.type_info(k) for k in sorted(moves.ROOM_MOVES, key=str)]
        self.cards = [f"{room.set_name}/{p.id}" for p in room.game.pieces(room.config.deck)]
        self._words = ["", "x", *(card.partition("/")[2] for card in self.cards)]
        self._offered = []

    def learn(self, ready):
        self._offered = [json.loads(codec.dump(move)) for move in ready]
        words = (v for move in self._offered for v in move.values() if isinstance(v, str))
        self._words = list(dict.fromkeys([*self._words, *words]))

    def move(self):
        pick, chance = self._stream.choice, self._stream.random()
        if chance < 0.15 and self.cards:
            return {
                "type": "tap",
                "card": pick(self.cards),
                "place": pick([None, "x", pick(POINTS).id]),
            }
        fresh = self._value(pick(self._rooms if chance < 0.3 else self._own))
        alike = [move for move in self._offered if move["type"] == fresh["type"]]
        if alike and chance < 0.8:
            return {
                **fresh,
                **{k: v for k, v in pick(alike).items() if self._stream.random() < 0.6},
            }
        return fresh

    def _value(self, kind):
        stream, pick = self._stream, self._stream.choice
        match kind:
            case inspect.StructType():
                fields = {field.encode_name: self._field(field.type) for field in kind.fields}
                return {**fields, kind.tag_field: kind.tag} if kind.tag else fields
            case inspect.UnionType():
                return self._value(pick(kind.types))
            case inspect.Metadata():
                return self._value(kind.type)
            case inspect.LiteralType():
                return pick(kind.values)
            case inspect.CollectionType():
                return [self._value(kind.item_type) for _ in range(pick((0, 1, 1, 2, 2, 3, 8, 13)))]
            case inspect.TupleType():
                return [self._value(item) for item in kind.item_types]
            case inspect.DictType():
                names = stream.sample(list(option_fields(self._room.game)), 2)
                return {name: pick((*NUMBERS, *WRONG)) for name in names}
            case inspect.IntType() | inspect.FloatType():
                return pick(NUMBERS)
            case inspect.BoolType():
                return pick((True, False))
            case inspect.StrType():
                return pick(self._words)
            case inspect.NoneType():
                return None
        raise NotImplementedError(kind)

    def _field(self, kind):
        return self._stream.choice(WRONG) if self._stream.random() < 0.05 else self._value(kind)


def lobby(table, game, options):
    code = table.open(game, **options)
    for seat in range(min(4, table.view(code).room.most)):
        table.join(code, f"Player {seat}")
    table.join(code, "Watcher", watch=True)
    return table.rooms.views(code).room


def callers(room):
    return [HOST_IDENTITY, TABLE_IDENTITY, *room.roster.identities.values()]


def judged(table, room, who, sent):
    """The room after the move, saved and shown, or None if refused in words. A fault raises."""
    try:
        after = table.app.referee.judged(room, who, moves.read_move(room.game, sent))
    except (Refused, Malformed, Forbidden, Conflict) as refusal:
        str(refusal.reason)
        return None
    after = stamps.restamped(timers.in_step(after), who.name)
    *_, saved = saving.rows_to_save(room, after)
    kind, deck = after.game.state_type, after.config.deck
    assert saved.state is None or codec.load(codec.unpacked(saved.state), kind, deck) == after.state
    views = RoomViews(after, ViewContext(table.clock, ENGLISH, lambda _: Advice(), pytest.fail))
    views.json(THE_PUBLIC)
    choices_for(after, who.actor, Advice())
    return after


@pytest.mark.parametrize(("game", "options"), SET_UPS, ids=str)
def test_no_move_is_a_fault(table, game, options):
    stream, outcomes = Random(f"{game}{options}"), Counter()
    room = lobby(table, game, options)
    start = room = replace(room, config=replace(room.config, seed="1"))
    inventor = Inventor(room, stream)
    for _ in range(POSITIONS):
        ready = [
            (w, c.move) for w in callers(room) for c in choices_for(room, w.actor, Advice()).ready
        ]
        inventor.learn(move for _, move in ready)
        onwards = []
        for who in stream.choices([*callers(room), *(w for w, _ in ready[-9:])], k=TRIES):
            sent = inventor.move()
            try:
                after = judged(table, room, who, sent)
            except Exception as error:
                error.add_note(f"{who.actor} sent {sent}")
                raise
            outcomes[after is not None] += 1
            if after and after.in_progress and after.state != room.state:
                onwards.append(after)
        room = start if room.result else _next_position(table, room, ready, onwards, stream)
    assert min(outcomes[True], outcomes[False]) > POSITIONS / 3


def _next_position(table, room, ready, onwards, stream):
    """Some invented moves stay in the match, so that later ones meet their effects."""
    if not room.started:
        return judged(table, room, HOST_IDENTITY, moves.Start())
    own = [(who, move) for who, move in ready if type(move) in room.game.move_types]
    if onwards and (not own or stream.random() < 0.3):
        return stream.choice(onwards)
    if own and stream.random() < 0.9:
        return judged(table, room, *stream.choice(own))
    due = timers.next_due(room)
    return timers.in_step(table.app.referee.after_timer(room, due[1])) if due else room
