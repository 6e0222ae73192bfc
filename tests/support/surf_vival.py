"""A Surf-vival match that a test can arrange by hand."""

import json

from msgspec.structs import replace

from controller.contract import seat_actor
from controller.games.surf_vival.rules import GAME, moves
from controller.games.surf_vival.rules.state import Trap, Treasure
from tests.support.bare_match import BareMatch


class Surf(BareMatch):
    """`roles` has a letter a seat: "chc" makes seat 2 the hacker. One treasure lies on Fox 1."""

    def __init__(self, roles="chcc", **options):
        super().__init__(GAME, len(roles), **{"first_trial_round": 1, **options})
        for seat, letter in enumerate(roles, 1):
            hacker = letter == "h"
            self.give(seat, role="hacker" if hacker else "citizen", level=int(hacker), coins=0)
        self.arrange(treasures=(Treasure("fox-1", 3),), hackers=roles.count("h"))

    def arrange(self, **changes):
        self.state = replace(self.state, **changes)

    def give(self, seat, **changes):
        self.state = self.state.with_player(seat, **changes)

    def hide_trap(self, point, strength, owner):
        self.arrange(traps=(*self.state.traps, Trap(point, strength, owner)))

    def by(self, seat, move):
        return self.play(move, seat_actor(seat))

    def refused(self, seat, move):
        return self.refusal(move, seat_actor(seat))

    def me(self, seat):
        return self.view(seat).me

    def log(self, seat):
        return [str(line.words) for line in self.me(seat).log]

    def rolled(self, seat, pips):
        self.arrange(turn=seat, stage="move", roll=pips)

    def land(self, seat, point):
        """Gives the seat the turn and a roll that reaches anywhere."""
        self.rolled(seat, 14)
        return self.by(seat, moves.Go(point))

    def open_vote(self, accuser, suspect):
        self.arrange(turn=accuser)
        self.by(accuser, moves.Accuse(suspect))
        self.by(accuser, moves.EndSpeech())
        self.by(suspect, moves.EndSpeech())

    def try_suspect(self, accuser, suspect, guilty_votes):
        """A whole trial, in which the lowest seats vote guilty. Gives the verdict's events."""
        self.open_vote(accuser, suspect)
        for cast, seat in enumerate(self.state.living):
            self.by(seat, moves.Vote(cast < guilty_votes))
        return self.play(moves.EndVote())


def public(events):
    return [event for event in events if event.audience is None]


def cues(events):
    return [event.cue.name for event in public(events) if event.cue]


def by_hand(pupil, move):
    """Makes a move that starts with a touch on a map."""
    if move["type"] == "go":
        return pupil.make({**move, "type": "mark"}) and pupil.make(move)
    if move["type"] != "place_trap":
        return False
    before = len(pupil.sent)
    pupil.tap("#surf-map-tab")
    pupil.page.locator("#surf-point").select_option(move["point"])
    options = pupil.page.locator("#surf-what option").evaluate_all("all => all.map(o => o.value)")
    [what] = (option for option in options if json.loads(option).items() <= move.items())
    pupil.page.locator("#surf-what").select_option(what)
    pupil.tap("#surf-put button")
    return [reply["status"] for reply in pupil.sent[before:]] == [200]
