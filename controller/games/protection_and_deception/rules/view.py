"""What a player or the public may know. A field that is not named here stays secret."""

from msgspec.structs import replace

from controller.contract import Frozen, Text
from controller.games.protection_and_deception.content.cards import ATTACKS, PACKAGES, Attack
from controller.games.protection_and_deception.rules.board import SEATS, rival
from controller.games.protection_and_deception.rules.lan import Fault, Lan, faults
from controller.games.protection_and_deception.rules.legal import can_jam, spawners, steps
from controller.games.protection_and_deception.rules.state import (
    Computer,
    Ring,
    Stage,
    State,
    Strike,
)
from controller.games.protection_and_deception.rules.strikes import strike_text


class ComputerView(Frozen, frozen=True):
    """`attack` and `package` are None, and `critical` is False, while the viewer cannot know.

    `exposed` and `attack_shown` say what is public.
    """

    name: str
    wrecked: bool
    spawned: bool
    exposed: bool
    attack_shown: bool
    critical: bool
    attack: Attack | None
    package: int | None

    @property
    def public(self) -> "ComputerView":
        """As the other player sees it during the match."""
        return replace(
            self,
            critical=self.critical and self.exposed,
            attack=self.attack if self.attack_shown else None,
            package=self.package if self.exposed else None,
        )


class SideView(Frozen, frozen=True):
    """`lan` is empty until both LANs are confirmed."""

    seat: int
    lan: Lan
    computers: tuple[ComputerView, ...]
    ready: bool
    destroyed: int
    actions_left: int
    capture_used: bool
    agrees_to_score: bool

    @property
    def public(self) -> "SideView":
        return replace(self, computers=tuple(each.public for each in self.computers))


class RingView(Frozen, frozen=True):
    """`attack` is None while the viewer cannot know it. `shown` says that everybody does."""

    id: int
    seat: int
    home: str
    at: str
    attack: Attack | None
    shown: bool
    modified: bool
    jam: int


class OwnRing(Frozen, frozen=True):
    id: int
    steps: tuple[str, ...]
    can_jam: bool


class Mine(Frozen, frozen=True):
    """A player's own affairs. `draft` and its `faults` are for the LAN editor."""

    seat: int
    draft: Lan
    faults: tuple[Fault, ...]
    spare_package: int
    can_spawn: tuple[Attack, ...]
    rings: tuple[OwnRing, ...]


class GameView(Frozen, frozen=True):
    """`turn` is the seat to act, with `actions_now` left of the `pace` that a turn has."""

    stage: Stage
    turn: int | None
    turns: int
    pace: int
    actions_now: int
    inspecting: bool
    last_round: bool
    sides: tuple[SideView, ...]
    rings: tuple[RingView, ...]
    last_strike: Strike | None
    me: Mine | None

    def side(self, seat: int) -> SideView:
        return self.sides[seat - 1]

    @property
    def lans(self) -> tuple[Lan, ...]:
        return tuple(side.lan for side in self.sides)


def view(state: State, seat: int | None) -> GameView:
    def knows(owner: int) -> bool:
        return owner == seat or state.ending is not None

    return GameView(
        stage=state.stage,
        turn=state.turn if state.stage == "playing" and not state.ending else None,
        turns=state.turns,
        pace=state.options.pace,
        actions_now=state.actions_now,
        inspecting=state.inspecting,
        last_round=state.last_round,
        sides=tuple(_side(state, owner, knows(owner)) for owner in SEATS),
        rings=tuple(_ring(ring, knows(ring.seat)) for ring in state.rings),
        last_strike=state.last_strike,
        me=None if seat is None else _mine(state, seat),
    )


def aloud(shown: GameView) -> list[Text]:
    """The latest strike, which turns its attack card face up, and what that attack really is."""
    blow = shown.last_strike
    return [strike_text(blow), ATTACKS[blow.attack].meaning] if blow else []


def _side(state: State, seat: int, known: bool) -> SideView:
    side = state.side(seat)
    return SideView(
        seat=seat,
        lan=() if state.stage == "building" else side.lan,
        computers=tuple(_computer(computer, known) for computer in side.computers),
        ready=side.ready,
        destroyed=state.side(rival(seat)).wrecks,
        actions_left=side.actions_left,
        capture_used=side.capture_used,
        agrees_to_score=side.agrees_to_score,
    )


def _computer(computer: Computer, known: bool) -> ComputerView:
    return ComputerView(
        name=computer.name,
        wrecked=computer.wrecked,
        spawned=computer.spawned,
        exposed=computer.exposed,
        attack_shown=computer.attack_shown,
        critical=computer.critical and (known or computer.exposed),
        attack=computer.attack if known or computer.attack_shown else None,
        package=computer.package if known or computer.exposed else None,
    )


def _ring(ring: Ring, known: bool) -> RingView:
    attack = ring.attack if known or ring.shown else None
    return RingView(
        ring.id, ring.seat, ring.home, ring.at, attack, ring.shown, ring.modified, ring.jam
    )


def _mine(state: State, seat: int) -> Mine:
    side = state.side(seat)
    building = state.stage == "building"
    (spare,) = PACKAGES.keys() - {computer.package for computer in side.computers}
    return Mine(
        seat=seat,
        draft=side.lan if building else (),
        faults=faults(side.lan) if building else (),
        spare_package=spare,
        can_spawn=tuple(each.attack for each in spawners(state, seat) if each.attack),
        rings=tuple(
            OwnRing(ring.id, tuple(steps(state, ring)), can_jam(state, ring))
            for ring in state.rings
            if ring.seat == seat
        ),
    )
