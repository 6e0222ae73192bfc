"""One match of bare rules, with no room around it, for tests that read like a scene."""

import pytest

from controller.contract import CLOCK, HOST, TABLE, Refused, Rng, Setup, codec
from controller.contract.options import read_options


class BareMatch:
    def __init__(self, game, seats, deck=None, seed="test", **options):
        self.game = game
        self.rng = Rng(seed)
        setup = Setup(read_options(game, options), seats, deck or game.built_in_deck)
        self.deck = setup.deck
        self.state, events = game.start(setup, self.rng)
        self.events = list(events)

    def play(self, move, actor=HOST):
        """Plays a move and returns its events. The new state must survive being saved."""
        self.state, events = self.game.play(self.state, actor, move, self.rng)
        assert codec.load(codec.dump(self.state), self.game.state_type, self.deck) == self.state
        self.events += events
        return list(events)

    def tap(self, *pieces, actor=TABLE):
        """Taps each piece in turn and returns all their events."""
        events = []
        for piece in pieces:
            events += self.play(self.game.move_for_tap(self.state, actor, piece, None), actor)
        return events

    def refusal(self, move_or_piece, actor=TABLE):
        """The sentence with which a move or a tap is refused."""
        with pytest.raises(Refused) as refused:
            self._try(move_or_piece, actor)
        return str(refused.value.reason)

    def _try(self, move, actor):
        if isinstance(move, str):
            move = self.game.move_for_tap(self.state, actor, move, None)
        self.game.play(self.state, actor, move, self.rng)

    def timers(self, unattended=False):
        """The timers that run at a worked table or, if `unattended`, in a room with none."""
        return [t for t in self.game.timers(self.state) if unattended or not t.unattended]

    def wait(self, unattended=False):
        """Lets the shortest timer run out, and returns how many seconds that took."""
        timer = min(self.timers(unattended), key=lambda timer: timer.seconds)
        self.play(timer.move, CLOCK)
        return timer.seconds

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    def ready(self, actor=TABLE):
        return [choice.move for choice in self.game.choices(self.state, actor).ready]

    def prompt(self, actor=TABLE):
        return str(self.game.choices(self.state, actor).prompt)

    @property
    def result(self):
        return self.game.result(self.state)

    def report(self):
        return self.game.report(self.state, self.events)
