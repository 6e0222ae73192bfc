"""A Protection and Deception match with known cards, and rings put where a test wants them."""

from msgspec.structs import replace

from controller.contract import seat_actor
from controller.games.protection_and_deception.rules import GAME, moves
from controller.games.protection_and_deception.rules.state import Computer, Ring
from tests.support.bare_match import BareMatch

ONE, TWO = seat_actor(1), seat_actor(2)
HOMES = {
    "worm": "C1",
    "spoof": "C2",
    "dos": "C3",
    "virus": "C4",
    "replay": "C5",
    "trojan": "C6",
    "modification": "C7",
}
COMPUTERS = (
    *(Computer(name, attack, int(name[1])) for attack, name in HOMES.items()),
    Computer("C8", None, None),
)
HOLD_REPLIES = """() => {
  const [fetchNow, released] = [fetch, new Promise((go) => (window.release = go))];
  window.fetch = (...request) => released.then(() => fetchNow(...request));
}"""
"""For a page: nothing that it sends is answered until `release()` is called there."""


class Duel(BareMatch):
    """In both LANs Cn has package n, C8 is critical, and seat 1 goes first, at `pace=1`."""

    def __init__(self, seed="test", **options):
        super().__init__(GAME, 2, seed=seed, **{"pace": 1, **options})
        for actor in (ONE, TWO):
            self.state = self.state.with_side(actor.seat, computers=COMPUTERS)
            self.play(moves.Ready(), actor)
        self.state = replace(self.state, first=1, turn=1)

    def act(self, *actions):
        """Plays each for the seat on turn, and gives all that was said."""
        events = [e for move in actions for e in self.play(move, seat_actor(self.state.turn))]
        return " ".join(str(event.text) for event in events)

    def put(self, seat, attack, at):
        """Gives the new ring's id."""
        state = self.state.with_computer(seat, HOMES[attack], spawned=True)
        self.state = state.with_new_ring(Ring(0, seat, attack, HOMES[attack], at))
        return self.state.rings_made

    def strike(self, attack, package):
        """Seat 1 strikes seat 2's C1, which has this package, or C8 if that is None."""
        if package is None:
            return self.act(moves.MoveRing(self.put(1, attack, "2:M4"), "2:C8"))
        if package != 8:
            self.state = self.state.with_computer(2, f"C{package}", package=1)
        self.state = self.state.with_computer(2, "C1", package=package)
        return self.act(moves.MoveRing(self.put(1, attack, "2:M1"), "2:C1"))

    def meet(self, mine, theirs, start="N5", at="N6"):
        """Seat 1 moves ring 2 onto seat 2's ring 1."""
        self.put(2, theirs, at)
        return self.act(moves.MoveRing(self.put(1, mine, start), at))

    def rings(self, seat=None):
        """Each ring as this viewer sees it."""
        return [(ring.seat, ring.attack, ring.at) for ring in self.view(seat).rings]

    def enemy(self, name):
        """One of seat 2's computers, as the public sees it."""
        return next(each for each in self.view().side(2).computers if each.name == name)
