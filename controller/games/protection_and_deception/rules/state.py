"""Everything that the referee knows about a match."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from controller.contract import Frozen, GameState, StateDraft
from controller.games.protection_and_deception.content.cards import Attack
from controller.games.protection_and_deception.rules.board import (
    Graph,
    graph,
    name_at,
    rival,
    seat_at,
)
from controller.games.protection_and_deception.rules.lan import COMPUTERS, Lan

Stage = Literal["building", "arranging", "playing"]
Verdict = Literal["blocked", "destroyed", "scouted", "withstood"]
Cause = Literal["critical", "resigned", "left", "actions", "agreed", "bell", "ended"]


class Options(Frozen, frozen=True):
    lan: Literal["loop", "cross", "dual", "own"] = "loop"
    pace: Annotated[int, Meta(ge=1, le=10)] = 3
    actions: Annotated[int, Meta(ge=1, le=500)] = 120


class Computer(Frozen, frozen=True, omit_defaults=True):
    """The critical computer is the one without cards.

    `exposed`, `spawned` and `attack_shown` say what the other player has learnt about it.
    """

    name: str
    attack: Attack | None
    package: int | None
    wrecked: bool = False
    exposed: bool = False
    spawned: bool = False
    attack_shown: bool = False

    @property
    def critical(self) -> bool:
        return self.package is None


class Side(Frozen, frozen=True):
    """While the LANs are being built, `lan` is a private draft and may be illegal."""

    lan: Lan
    computers: tuple[Computer, ...]
    actions_left: int
    ready: bool = False
    capture_used: bool = False
    agrees_to_score: bool = False

    def computer(self, name: str) -> Computer:
        return self.computers[COMPUTERS.index(name)]

    @property
    def critical(self) -> Computer:
        return next(computer for computer in self.computers if computer.critical)

    @property
    def wrecks(self) -> int:
        return sum(computer.wrecked for computer in self.computers)


class Ring(Frozen, frozen=True, omit_defaults=True):
    """An attack on the board. `jam` counts the enemy actions for which it still jams its place."""

    id: int
    seat: int
    attack: Attack
    home: str
    at: str
    shown: bool = False
    modified: bool = False
    jam: int = 0


class Strike(Frozen, frozen=True):
    """Public, and the report's fact. The critical computer has no `package`.

    `foreseen` says that the package was already on show.
    """

    turn: int
    seat: int
    ring: int
    attack: Attack
    start: str
    target: str
    package: int | None
    verdict: Verdict
    foreseen: bool


class Ending(Frozen, frozen=True):
    cause: Cause
    winner: int | None


class State(GameState, frozen=True):
    """`turn` is the seat to act, with `actions_now` left of its turn; `turns` counts both seats'.

    A match with an `ending` keeps the stage that it reached, so a draft never becomes public.
    Rings are kept oldest first. `inspecting` holds while a Trojan's owner picks a computer.
    """

    options: Options
    stage: Stage
    sides: tuple[Side, ...]
    rings: tuple[Ring, ...] = ()
    rings_made: int = 0
    first: int = 0
    turn: int = 0
    turns: int = 0
    actions_now: int = 0
    inspecting: bool = False
    last_strike: Strike | None = None
    ending: Ending | None = None

    def side(self, seat: int) -> Side:
        return self.sides[seat - 1]

    def destroyed_by(self, seat: int) -> int:
        return self.side(rival(seat)).wrecks

    @property
    def board(self) -> Graph:
        return graph(tuple(side.lan for side in self.sides))

    @property
    def jammed(self) -> set[str]:
        return {ring.at for ring in self.rings if ring.jam}

    def ring(self, id: int) -> Ring | None:
        return next((ring for ring in self.rings if ring.id == id), None)

    def target_at(self, seat: int, where: str) -> Computer | None:
        """The living computer that a ring of this seat would strike by moving there."""
        if seat_at(where) != rival(seat) or name_at(where) not in COMPUTERS:
            return None
        computer = self.side(rival(seat)).computer(name_at(where))
        return None if computer.wrecked else computer

    def with_side(self, seat: int, **changes: object) -> "State":
        sides = list(self.sides)
        sides[seat - 1] = replace(self.side(seat), **changes)
        return replace(self, sides=tuple(sides))

    def with_computer(self, seat: int, name: str, **changes: object) -> "State":
        computers = self.side(seat).computers
        changed = (replace(each, **changes) if each.name == name else each for each in computers)
        return self.with_side(seat, computers=tuple(changed))

    def with_ring(self, id: int, **changes: object) -> "State":
        rings = (replace(ring, **changes) if ring.id == id else ring for ring in self.rings)
        return replace(self, rings=tuple(rings))

    def with_new_ring(self, like: Ring) -> "State":
        """Adds a copy of `like` under the next number."""
        id = self.rings_made + 1
        return replace(self, rings=(*self.rings, replace(like, id=id)), rings_made=id)

    def without_rings(self, *ids: int) -> "State":
        return replace(self, rings=tuple(ring for ring in self.rings if ring.id not in ids))

    def showing(self, ring: Ring) -> "State":
        """Turns a ring face up, and with it the card that it came from."""
        state = self.with_ring(ring.id, shown=True)
        return state.with_computer(ring.seat, ring.home, attack_shown=True)


Draft = StateDraft[State]
