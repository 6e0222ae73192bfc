"""Everything about a match, secrets included. It never leaves the rules."""

from typing import Any, Literal

from msgspec.structs import replace

from controller.contract import Frozen, GameState, StateDraft
from controller.games.surf_vival.content.identities import DETAILS, Detail
from controller.games.surf_vival.rules.moves import NoteKind
from controller.games.surf_vival.rules.options import Options

Role = Literal["citizen", "hacker"]
Stage = Literal["roll", "move", "meeting", "accusation", "defence", "vote", "count", "over"]
Fate = Literal["robbed", "convicted", "left"]
Ending = Literal[
    "no-hackers", "no-citizens", "target", "knockout", "timid", "held", "immune", "stopped"
]
EntryKind = Literal[
    "nothing", "found", "robbed", "blocked", "stole", "dismantled", "tip", "lured", "security",
    "strength", "set", "refunded", "paid", "ordered",
]  # fmt: skip
MomentKind = Literal["set", "lure", "hit", "blocked", "convicted", "acquitted", "left"]


class Treasure(Frozen, frozen=True):
    point: str
    worth: int


class Trap(Frozen, frozen=True):
    point: str
    strength: int
    owner: int


class Lead(Frozen, frozen=True):
    """A tip that has not been followed yet, and the seat that it came from."""

    point: str
    source: int


class Jotting(Frozen, frozen=True):
    point: str
    kind: NoteKind


class Loot(Frozen, frozen=True):
    victim: int
    detail: Detail


class Entry(Frozen, frozen=True, omit_defaults=True):
    """A line of one player's private log. `seat` is the other player concerned, if it is known."""

    kind: EntryKind
    round: int
    point: str = ""
    seat: int = 0
    amount: int = 0
    details: tuple[Detail, ...] = ()


class Moment(Frozen, frozen=True, omit_defaults=True):
    """A step of the replay, and a fact for the report: what `seat` did to `other`.

    `amount` is the details taken. `lured` is set when the victim was following the placer's tip.
    """

    kind: MomentKind
    round: int
    seat: int
    other: int = 0
    points: tuple[str, ...] = ()
    strength: int = 0
    security: int = 0
    amount: int = 0
    lured: bool = False
    fatal: bool = False


class Player(Frozen, frozen=True, omit_defaults=True):
    """`level` is a citizen's security or a hacker's trap strength.

    `upgrade` and `orders` are paid for. They take effect when this player's turn starts.
    """

    pawn: str
    role: Role
    identity: int
    position: str | None
    coins: int
    level: int
    accuses_from: int
    details: tuple[Detail, ...] = DETAILS
    upgrade: Literal["ordered", "done"] | None = None
    orders: tuple[Trap, ...] = ()
    loot: tuple[Loot, ...] = ()
    leads: tuple[Lead, ...] = ()
    notes: tuple[Jotting, ...] = ()
    log: tuple[Entry, ...] = ()
    finds: int = 0
    dark_finds: int = 0
    meetings: int = 0
    fate: Fate | None = None
    left: bool = False


class Ballot(Frozen, frozen=True, array_like=True):
    """`voter` is a seat or, among `Trial.watchers`, a spectator's number."""

    voter: int
    guilty: bool


class Poll(Frozen, frozen=True):
    guilty: int = 0
    innocent: int = 0


class Trial(Frozen, frozen=True):
    """Only `jury` decides. `gallery` (seats that are out), `watchers` and `hands` are the poll."""

    suspect: int
    jury: tuple[Ballot, ...] = ()
    gallery: tuple[Ballot, ...] = ()
    watchers: tuple[Ballot, ...] = ()
    hands: Poll = Poll()


class Verdict(Frozen, frozen=True):
    """Public. `role` is shown on conviction alone; `turn` counts the match's turns."""

    suspect: int
    guilty: bool
    role: Role | None
    poll: Poll | None
    turn: int


class Meeting(Frozen, frozen=True):
    """The player on turn has joined `other`. Of those who `answered`, some are `luring`."""

    other: int
    answered: tuple[int, ...] = ()
    luring: tuple[int, ...] = ()


class Landing(Frozen, frozen=True):
    """Public: the latest move, and the worth of the treasure that it found."""

    seat: int
    start: str
    point: str
    worth: int = 0


class State(GameState, frozen=True):
    """`turns` counts the turns that have ended.

    `immune` says that this round is the last because every citizen has top security.
    """

    options: Options
    players: tuple[Player, ...]
    treasures: tuple[Treasure, ...]
    hackers: int
    target: int
    knockout: int
    traps: tuple[Trap, ...] = ()
    stage: Stage = "roll"
    turn: int = 1
    round: int = 1
    roll: int | None = None
    marked: str | None = None
    meeting: Meeting | None = None
    trial: Trial | None = None
    verdict: Verdict | None = None
    landing: Landing | None = None
    finds: tuple[Landing, ...] = ()
    immune: bool = False
    ending: Ending | None = None
    turns: int = 0
    trials: int = 0
    meetings: int = 0
    moments: tuple[Moment, ...] = ()
    replay_step: int = 0
    replay_playing: bool = True

    @property
    def seats(self) -> range:
        return range(1, len(self.players) + 1)

    @property
    def living(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players, 1) if player.position]

    @property
    def occupied(self) -> list[str]:
        """One entry a pawn, so a shared meeting point appears twice."""
        return [player.position for player in self.players if player.position]

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    def is_in(self, seat: int | None) -> bool:
        return seat is not None and seat in self.seats and self.player(seat).position is not None

    def position(self, seat: int) -> str:
        position = self.player(seat).position
        assert position is not None
        return position

    def with_player(self, seat: int, **changes: Any) -> "State":
        changed = replace(self.player(seat), **changes)
        return replace(self, players=(*self.players[: seat - 1], changed, *self.players[seat:]))


Draft = StateDraft[State]
