"""Each game played through in a real room, stopping wherever there is something new to see."""

import time
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from controller.catalogue import find_games
from controller.contract import BELL_KEY, CLOCK, HOST, TABLE, End, Refused, Rng, Setup, seat_actor
from controller.contract.options import option_fields, read_options
from controller.contract.simulate import Step, ask_bot, bot_setup, playthrough
from controller.rooms import play
from controller.rooms.history import History

GAMES = find_games()
NAMES = ("Ада", "Борис", "Вера", "Глеб", "Дина", "Егор", "Жанна", "Зоя")
"""In Cyrillic, so that no name is mistaken for untranslated English."""
_TABLE_MOVES = 120
_REPLAY_MOVES = 30


class Match(NamedTuple):
    seed: str
    options: dict
    seats: int
    steps: list[Step]


class Stop(NamedTuple):
    """`seat` is the one with most to do, and `person` sits there."""

    code: str
    phase: str
    seat: int
    person: object
    people: list


@cache
def matches(id):
    """One between bots, one played carelessly and, where there are real cards, one with those."""
    game, found = GAMES[id], []
    options = {"cards": "phones"} if "cards" in option_fields(game) else {}
    for policy, given in ((ask_bot, options), (_careless, {**options, **game.short_match})):
        setup, seed = bot_setup(game, None, given), policy.__name__
        steps = list(playthrough(game, setup, seed, policy))
        found.append(Match(seed, given, setup.seats, steps + _replay(game, steps[-1].state)))
    if options:
        found.append(_with_real_cards(game, found[0].seats))
    return found


def by_phase(game, step, seats):
    return {(game.phase(step.state), game.result(step.state) is not None)}


def by_choice(game, step, seats):
    """Each kind of move that a phase offers, and each prompt."""
    phase, found = game.phase(step.state), set()
    for actor in (HOST, *map(seat_actor, range(1, seats + 1))):
        choices = game.choices(step.state, actor)
        found |= {(phase, actor.kind, type(choice.move)) for choice in choices.ready}
        found.add((phase, choices.prompt and choices.prompt.id))
    return found


def tour(table, id, sights=by_phase, lobby=True):
    """Gives a `Stop` in the lobby, and at each step where `sights` finds anything new."""
    game, seen = GAMES[id], set()
    for match in matches(id):
        table.rooms.close_all()
        code = table.open(id, **match.options)
        people = [table.join(code, name) for name in NAMES[: match.seats]]
        if lobby and not seen:
            yield Stop(code, "lobby", 1, people[0], people)
        start_seeded(table, code, match.seed)
        done = 0
        for number, step in enumerate(match.steps):
            if new := sights(game, step, match.seats) - seen:
                seen |= new
                _play(table, code, match.steps[done + 1 : number + 1])
                assert table.rooms.views(code).room.state == step.state
                done, seat = number, _busiest(game, step.state, match.seats)
                yield Stop(code, game.phase(step.state), seat, people[seat - 1], people)


def start_seeded(table, code, seed):
    def seeded(draft):
        room = draft.room(code)
        draft.put(replace(room, config=replace(room.config, seed=seed)))

    table.rooms.run(seeded)
    table.move(code, "start")


def _play(table, code, steps):
    history = History(table.app.store.matches, time.time)

    def all_in_one_commit(draft):
        for step in steps:
            draft.put(play.played(draft.room(code), step.actor, step.move, history))

    table.rooms.run(all_in_one_commit)


def _busiest(game, state, seats):
    def load(seat):
        actor = seat_actor(seat)
        kinds = {type(choice.move) for choice in game.choices(state, actor).ready}
        return bool(game.decision(state, actor)), len(kinds)

    return max(range(1, seats + 1), key=load)


def _careless(game, state, seat, stream):
    ready = [c for c in game.choices(state, seat_actor(seat)).ready if not c.confirm]
    if ready and game.decision(state, seat_actor(seat)) and stream.random() < 0.5:
        return stream.choice(ready).move
    return ask_bot(game, state, seat, stream)


def _replay(game, state):
    """The host's first choice after the end, for as long as it leads somewhere new."""
    steps = []
    while len(steps) < _REPLAY_MOVES and (ready := game.choices(state, HOST).ready):
        state, events = game.play(state, HOST, ready[0].move, Rng("replay"))
        if any(step.state == state for step in steps):
            break
        steps.append(Step(state, tuple(events), HOST, ready[0].move))
    return steps


def _with_real_cards(game, seats):
    """Cards are tapped and buttons pressed at random, and what is refused is left out."""
    given, rng, random = {"cards": "table"}, Rng("table"), Random(1)
    setup = Setup(read_options(game, given), seats, game.built_in_deck, game.pawns[:seats])
    state, events = game.start(setup, rng)
    steps, pieces = [Step(state, tuple(events))], game.pieces(game.built_in_deck)
    while game.result(state) is None:
        offered = [(TABLE, c.move) for c in game.choices(state, TABLE).ready if not c.confirm]
        offered += [(CLOCK, timer.move) for timer in game.timers(state) if timer.key != BELL_KEY]
        with suppress(Refused):
            if len(steps) > _TABLE_MOVES:
                actor, move = HOST, End()
            elif offered and random.random() < 0.1:
                actor, move = random.choice(offered)
            else:
                actor, move = TABLE, game.tap(state, TABLE, random.choice(pieces).id, None)
            state, events = game.play(state, actor, move, rng)
            steps.append(Step(state, tuple(events), actor, move))
    return Match("table", given, seats, steps)
