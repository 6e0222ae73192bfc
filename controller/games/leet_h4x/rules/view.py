"""What the table may see, and what one seat may see besides."""

from typing import Literal

from controller.contract import Frozen
from controller.games.leet_h4x.content.cards import Card
from controller.games.leet_h4x.content.ice import Ice
from controller.games.leet_h4x.content.servers import Prize, ServerId
from controller.games.leet_h4x.rules import state as secret
from controller.games.leet_h4x.rules.alibis import may_vouch
from controller.games.leet_h4x.rules.waiting import faces_jail

ServerStatus = Literal["open", "covered", "disabled", "taken"]
Role = Literal["leader", "in", "agreed", "asked", "declined", "outside"]


class PlayerView(Frozen, frozen=True):
    """`role` is the player's part in this turn's hack. Only "leader" and "in" share its fate."""

    seat: int
    status: secret.Status
    cards: int
    vp: int
    backtraces: int
    evidence: bool
    score: int
    role: Role


class IceView(Frozen, frozen=True):
    id: Ice
    code: str


class ServerView(Frozen, frozen=True):
    """`ice` has the top card first, and None for one that is face down."""

    id: ServerId
    status: ServerStatus
    ice: tuple[IceView | None, ...]
    prize: Prize | None
    taken_by: int | None


class HackView(Frozen, frozen=True):
    """`thinking` are helpers who may yet add a card; `resting` have said no for this ICE."""

    server: ServerId
    outcome: secret.HackOutcome
    ice: IceView | None
    missing: str
    beaten: tuple[Ice, ...]
    crew: tuple[int, ...]
    thinking: tuple[int, ...]
    resting: tuple[int, ...]

    @property
    def slots(self) -> tuple[tuple[str, bool], ...]:
        """Each symbol of the code, and whether it has been supplied."""
        code = self.ice.code if self.ice else ""
        return tuple(
            (symbol, code[index:].count(symbol) > self.missing.count(symbol))
            for index, symbol in enumerate(code)
        )


class PoliceView(Frozen, frozen=True):
    """An open Alibi window. `jail` says that the suspect is jailed if it closes with no Alibi."""

    cause: secret.Cause
    suspect: int
    jail: bool


class Peek(Frozen, frozen=True):
    server: ServerId
    prize: Prize


class Mine(Frozen, frozen=True):
    """A seat's secrets: its hand and peeks, and the deals to which it is a party."""

    seat: int
    hand: tuple[Card, ...]
    peeks: tuple[Peek, ...]
    promises: tuple[secret.Note, ...]
    trade: secret.Trade | None
    invitations: tuple[secret.Invitation, ...]
    shares: tuple[secret.Invitation, ...]
    alibis: tuple[secret.Bid, ...]
    may_vouch: bool


class TableView(Frozen, frozen=True):
    """`trading_with` is the seat that has a trade to answer."""

    step: secret.Step
    turn: int
    round: int
    last_round: int
    players: tuple[PlayerView, ...]
    servers: tuple[ServerView, ...]
    deck: int
    discards: tuple[Card, ...]
    drawn: tuple[Card, ...]
    patch_due: bool
    trading_with: int | None
    hack: HackView | None
    police: PoliceView | None
    owing: tuple[int, ...]
    ending: secret.Ending | None
    me: Mine | None

    def player(self, seat: int) -> PlayerView:
        return self.players[seat - 1]

    def server(self, id: ServerId) -> ServerView:
        return next(server for server in self.servers if server.id == id)


def view(state: secret.State, seat: int | None) -> TableView:
    window = state.police
    return TableView(
        step=state.step,
        turn=state.turn,
        round=state.round,
        last_round=state.rounds,
        players=tuple(_player(state, other) for other in state.seats),
        servers=tuple(_server(state, server) for server in state.servers),
        deck=len(state.deck),
        discards=state.discards,
        drawn=state.drawn,
        patch_due=state.patch_due,
        trading_with=state.trade.seat if state.trade else None,
        hack=_hack(state, state.hack) if state.hack else None,
        police=PoliceView(window.cause, window.suspect, faces_jail(state, window))
        if window
        else None,
        owing=state.owing,
        ending=state.ending,
        me=None if seat is None else _mine(state, seat),
    )


def _player(state: secret.State, seat: int) -> PlayerView:
    player = state.player(seat)
    return PlayerView(
        seat=seat,
        status=player.status,
        cards=len(player.hand),
        vp=player.vp,
        backtraces=player.backtraces,
        evidence=player.evidence,
        score=player.score,
        role=_role(state, state.hack, seat) if state.hack else "outside",
    )


def _role(state: secret.State, hack: secret.Hack, seat: int) -> Role:
    if seat in hack.crew:
        return "leader" if seat == state.turn else "in"
    if hack.outcome != "open":
        return "outside"
    if hack.invitation(seat):
        return "asked"
    if hack.share(seat) is not None:
        return "agreed"
    return "declined" if seat in hack.resting else "outside"


def _server(state: secret.State, server: secret.Server) -> ServerView:
    ice = tuple(
        IceView(layer.ice, state.code(layer.ice)) if layer.face_up else None
        for layer in server.layers
    )
    prize = server.prize if server.taken_by or state.ending else None
    return ServerView(server.id, _status(state, server), ice, prize, server.taken_by)


def _status(state: secret.State, server: secret.Server) -> ServerStatus:
    if server.taken_by:
        return "taken"
    if server.disabled_by:
        return "disabled"
    return "covered" if state.is_covered(server.id) else "open"


def _hack(state: secret.State, hack: secret.Hack) -> HackView:
    return HackView(
        server=hack.server,
        outcome=hack.outcome,
        ice=IceView(hack.ice, state.code(hack.ice)) if hack.ice else None,
        missing=hack.missing,
        beaten=hack.beaten,
        crew=hack.crew,
        thinking=hack.thinking if state.open_hack else (),
        resting=hack.resting,
    )


def _mine(state: secret.State, seat: int) -> Mine:
    player, trade, hack, window = state.player(seat), state.trade, state.open_hack, state.police
    invited, agreed = (hack.invited, hack.agreed) if hack else ((), ())
    return Mine(
        seat=seat,
        hand=player.hand,
        peeks=tuple(Peek(id, state.server(id).prize) for id in player.peeks),
        promises=tuple(note for note in state.notes if seat in (note.by, note.to)),
        trade=trade if trade and seat in (state.turn, trade.seat) else None,
        invitations=tuple(offer for offer in invited if seat in (state.turn, offer.seat)),
        shares=tuple(deal for deal in agreed if seat in (state.turn, deal.seat)),
        alibis=tuple(b for b in window.bids if seat in (window.suspect, b.seat)) if window else (),
        may_vouch=window is not None and may_vouch(state, seat, window.suspect),
    )
