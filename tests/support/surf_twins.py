"""Pairs of Surf-vival matches with the same public moves and different secrets."""

import dataclasses
import logging
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from controller.contract import CLOCK, Cue, Rng, seat_actor, text
from controller.contract.simulate import ask_bot, bot_setup
from controller.games.surf_vival.rules import moves
from controller.games.surf_vival.rules.board import ZONES
from controller.games.surf_vival.rules.game import GAME

SECRET_MOVES = (moves.BuySecurity, moves.UpgradeTrap, moves.PlaceTrap, moves.Tip)


class TwinRng(Rng):
    """Twins share their dice and treasure, which are public once found, but not their roles."""

    def __init__(self, seed, twin, counters=None):
        super().__init__(seed, counters)
        self._twin = twin

    def stream(self, name):
        return super().stream(f"{name}/{self._twin}" if name in ("roles", "theft") else name)


def loud_traps():
    """The game with a planted leak: a trap makes a noise, and a line in the log."""
    honest = GAME.apply

    def apply(draft, actor, move):
        mined = {trap.point for trap in draft.state.traps}
        honest(draft, actor, move)
        if isinstance(move, moves.Go) and move.point in mined:
            logging.getLogger("controller").info("A trap sprang.")
            draft.say(text("Snap!"), Cue("trap", at=move.point))

    return dataclasses.replace(GAME, apply=apply)


def safe_routes():
    """The game with a planted leak: the reachable points leave out the traps."""

    def leaky(state, seat):
        view, mined = GAME.view(state, seat), {trap.point for trap in state.traps}
        return replace(view, reachable=tuple(p for p in view.reachable if p not in mined))

    return dataclasses.replace(GAME, view=leaky)


class Twin:
    """`script` lists its moves as (actor, move); `fresh` are the events since the last look."""

    def __init__(self, game, seats, seed, number):
        self.game, self.script, self._scatters = game, [], number == 1
        self._rng, self._whim = TwinRng(seed, number), Random(f"{seed}/{number}")
        self.state, events = game.start(bot_setup(game, seats, {}), self._rng)
        self.events, self.fresh = list(events), list(events)

    def play(self, actor, move):
        self.state, events = self.game.play(self.state, actor, move, self._rng)
        self.script.append((actor, move))
        self.events += events
        self.fresh += events

    def wish(self, seat):
        """Bots all bait the same rich points, so the second twin scatters its traps instead."""
        move = ask_bot(self.game, self.state, seat, self._whim)
        if not (self._scatters and isinstance(move, moves.PlaceTrap)):
            return move
        offered = (choice.move for choice in self.game.choices(self.state, seat_actor(seat)).ready)
        traps = [trap for trap in offered if isinstance(trap, moves.PlaceTrap)]
        return self._whim.choice([trap for trap in traps if ZONES[trap.point] == "dark"])

    def act_in_secret(self):
        for seat in self.state.living:
            while isinstance(move := self.wish(seat), SECRET_MOVES):
                self.play(seat_actor(seat), move)

    def look(self):
        glimpse, self.fresh = Glimpse(self.state, tuple(self.events), tuple(self.fresh)), []
        return glimpse

    @property
    def unmasked(self):
        return self.state.stage == "over" or len(self.state.living) < len(self.state.players)


class Glimpse(NamedTuple):
    state: object
    events: tuple
    fresh: tuple


def twins(game, seats, seed):
    return Twin(game, seats, seed, 0), Twin(game, seats, seed, 1)


def glimpses(one, other, meetings=True):
    """Both twins after each step, until a conviction, an elimination or the end in either."""
    yield one.look(), other.look()
    while one.state.round < 9:
        one.act_in_secret()
        other.act_in_secret()
        yield one.look(), other.look()
        actor, move = _public_move(one, meetings)
        one.play(actor, move)
        other.play(actor, other.wish(actor.seat) if isinstance(move, moves.Vote) else move)
        if one.unmasked or other.unmasked:
            return
        yield one.look(), other.look()


def _public_move(twin, meetings):
    game, state = twin.game, twin.state
    seat = next((s for s in state.living if game.decision(state, seat_actor(s))), None)
    if seat is None:
        return CLOCK, game.timers(state)[0].move
    move = twin.wish(seat)
    if not meetings and isinstance(move, moves.Go) and move.point in state.occupied:
        free = (p for p in game.view(state, None).reachable if p not in state.occupied)
        move = moves.Go(next(free))
    return seat_actor(seat), move
