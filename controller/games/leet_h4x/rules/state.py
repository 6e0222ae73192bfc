"""Everything about a match, secrets included."""

from typing import Annotated, Literal

from msgspec import Meta

from controller.contract import Frozen, GameState
from controller.games.leet_h4x.content.cards import Card
from controller.games.leet_h4x.content.ice import ICE, Ice
from controller.games.leet_h4x.content.promises import Promise
from controller.games.leet_h4x.content.servers import (
    COVERED_BY,
    EVIDENCE_BONUS,
    SERVER_IDS,
    Prize,
    ServerId,
)

HAND_LIMIT = 5
MOST_DRAWS = 3

Step = Literal[
    "draw", "trade", "scout", "hack", "antivirus", "alibi", "questioned", "discard", "over"
]
BEFORE_HACK: tuple[Step, ...] = ("draw", "trade", "scout")
"""A turn passes through these by itself: a move of a later step closes the earlier ones."""
Status = Literal["free", "jailed", "left"]
Ending = Literal["rounded-up", "last-man-standing", "best-hacker", "trail-goes-cold", "stopped"]
Cause = Literal["surprise-visit", "party-van", "honeypot", "tripwire"]
HackOutcome = Literal["open", "failed", "taken"]
Share = tuple[int, int, int, int]
"""A helper's VP if the prize is worth 6, 3, 2 or 1."""


class Options(Frozen, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=30)] = 12
    raid: Literal["most_traced", "all"] = "most_traced"
    firewall: Literal["EEEV", "EEV"] = "EEEV"
    patch_tuesday: bool = True
    first_seat: Annotated[int, Meta(ge=0, le=4)] = 0


class Player(Frozen, frozen=True):
    hand: tuple[Card, ...]
    vp: int = 0
    backtraces: int = 0
    status: Status = "free"
    evidence: bool = False
    peeks: tuple[ServerId, ...] = ()
    snitched_on: int | None = None

    @property
    def score(self) -> int:
        return self.vp + EVIDENCE_BONUS * self.evidence


class Layer(Frozen, frozen=True):
    ice: Ice
    face_up: bool = False


class Server(Frozen, frozen=True):
    """`layers` has the top ICE first."""

    id: ServerId
    prize: Prize
    layers: tuple[Layer, ...]
    taken_by: int | None = None
    disabled_by: int | None = None


class Goods(Frozen, frozen=True):
    """One side of a deal."""

    cards: tuple[Card, ...] = ()
    vp: int = 0
    promise: Promise | None = None


class Trade(Frozen, frozen=True):
    """The active player's offer to `seat`. `number` counts this turn's offers."""

    number: int
    seat: int
    give: Goods
    take: Goods


class Invitation(Frozen, frozen=True):
    """A place in a hack, offered to `seat`. `number` counts this turn's offers."""

    number: int
    seat: int
    share: Share


class Note(Frozen, frozen=True):
    """A promise, remembered for the two players and never enforced."""

    by: int
    to: int
    promise: Promise


class Hack(Frozen, frozen=True):
    """This turn's hack, kept after its end so that the table can see how it went.

    `crew` are the participants in joining order, leader first. `agreed` are the invitations that
    were accepted. `resting` have declined or passed against the present `ice`.
    """

    server: ServerId
    crew: tuple[int, ...]
    ice: Ice | None = None
    missing: str = ""
    beaten: tuple[Ice, ...] = ()
    invited: tuple[Invitation, ...] = ()
    agreed: tuple[Invitation, ...] = ()
    resting: tuple[int, ...] = ()
    outcome: HackOutcome = "open"

    def invitation(self, seat: int) -> Invitation | None:
        return next((offer for offer in self.invited if offer.seat == seat), None)

    def share(self, seat: int) -> Share | None:
        return next((deal.share for deal in self.agreed if deal.seat == seat), None)

    @property
    def thinking(self) -> tuple[int, ...]:
        """Helpers who have yet to say that they have no more for this ICE."""
        seats = (deal.seat for deal in self.agreed)
        return tuple(s for s in seats if s not in self.resting and not self.invitation(s))


class Bid(Frozen, frozen=True):
    """A real Alibi on offer. One that costs nothing is `accepted` from the start."""

    seat: int
    price: Goods
    status: Literal["open", "accepted", "declined"]


class Police(Frozen, frozen=True):
    """A visit or a raid. The Alibi window is open for the first of `waiting`.

    `exposed` have had their window and got no Alibi. The rest is secret: `answered` have replied,
    and `offered` stand by an offer, whether or not they have an Alibi to back it.
    """

    cause: Cause
    waiting: tuple[int, ...]
    exposed: tuple[int, ...] = ()
    answered: tuple[int, ...] = ()
    offered: tuple[int, ...] = ()
    bids: tuple[Bid, ...] = ()

    @property
    def suspect(self) -> int:
        return self.waiting[0]


class State(GameState, frozen=True):
    """`turn` is the active seat and `turns` counts the turns begun. Piles have their top first.

    `owing` have yet to give up a Software card to an Antivirus.
    """

    options: Options
    players: tuple[Player, ...]
    servers: tuple[Server, ...]
    deck: tuple[Card, ...]
    spare_ice: tuple[Ice, ...]
    first: int
    turn: int
    discards: tuple[Card, ...] = ()
    ice_discards: tuple[Ice, ...] = ()
    round: int = 1
    turns: int = 1
    step: Step = "draw"
    drawn: tuple[Card, ...] = ()
    offers_made: int = 0
    patch_due: bool = False
    trade: Trade | None = None
    hack: Hack | None = None
    police: Police | None = None
    owing: tuple[int, ...] = ()
    notes: tuple[Note, ...] = ()
    ending: Ending | None = None

    @property
    def rounds(self) -> int:
        """How many rounds the match has. The bell cuts it short."""
        return self.round if self.last_round else self.options.rounds

    @property
    def seats(self) -> range:
        return range(1, len(self.players) + 1)

    @property
    def free(self) -> tuple[int, ...]:
        """The seats still in the game, clockwise from the active one."""
        count = len(self.players)
        clockwise = ((self.turn - 1 + ahead) % count + 1 for ahead in range(count))
        return tuple(seat for seat in clockwise if self.player(seat).status == "free")

    @property
    def open_hack(self) -> Hack | None:
        return self.hack if self.step == "hack" else None

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    def server(self, id: ServerId) -> Server:
        return self.servers[SERVER_IDS.index(id)]

    def code(self, ice: Ice) -> str:
        return self.options.firewall if ice == "firewall" else ICE[ice].code

    def is_running(self, id: ServerId) -> bool:
        server = self.server(id)
        return server.taken_by is None and server.disabled_by is None

    def is_covered(self, id: ServerId) -> bool:
        return id in COVERED_BY and self.is_running(COVERED_BY[id])

    def is_accessible(self, id: ServerId) -> bool:
        return self.is_running(id) and not self.is_covered(id)
