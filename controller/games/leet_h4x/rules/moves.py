"""The moves of 1337 H4X. Their names and fields are public."""

from controller.contract import By, Move
from controller.games.leet_h4x.content.cards import Card
from controller.games.leet_h4x.content.promises import Promise
from controller.games.leet_h4x.content.servers import ServerId


class Draw(Move, frozen=True, tag="draw"):
    """Takes one card, face up."""


class OfferTrade(Move, frozen=True, tag="offer_trade"):
    """The active player offers `seat` the `give_` goods in return for the `take_` goods."""

    seat: int
    give_cards: tuple[Card, ...] = ()
    give_vp: int = 0
    give_promise: Promise | None = None
    take_cards: tuple[Card, ...] = ()
    take_vp: int = 0
    take_promise: Promise | None = None


class Withdraw(Move, frozen=True, tag="withdraw"):
    """Takes back a trade that has had no answer."""


class Accept(Move, frozen=True, tag="accept"):
    """Yes to the trade, the invitation or the Alibi that `seat` offers."""

    seat: int


class Decline(Move, frozen=True, tag="decline"):
    """No to the trade, the invitation or the Alibi that `seat` offers."""

    seat: int


class PortScan(Move, frozen=True, tag="port_scan"):
    server: ServerId


class SocialEngineering(Move, frozen=True, tag="social_engineering"):
    server: ServerId


class DumpsterDive(Move, frozen=True, tag="dumpster_dive"):
    server: ServerId


class Ddos(Move, frozen=True, tag="ddos"):
    server: ServerId


class IdTheft(Move, frozen=True, tag="id_theft"):
    seat: int


class StartHack(Move, frozen=True, tag="hack"):
    server: ServerId


class Invite(Move, frozen=True, tag="invite"):
    """Offers `seat` a place in the hack, or a new share: so many VP of a prize of 6, 3, 2 or 1."""

    seat: int
    of_6: int = 0
    of_3: int = 0
    of_2: int = 0
    of_1: int = 0


class PlaySoftware(Move, frozen=True, tag="play_software"):
    card: Card


class Pass(Move, frozen=True, tag="pass"):
    """No more cards against this ICE, or no Alibi in this window."""


class GiveUp(Move, frozen=True, tag="give_up"):
    """The leader declares the hack a failure."""


class OfferAlibi(Move, frozen=True, tag="offer_alibi"):
    """Offers an Alibi at this price. Anybody may say it; only a holder's offer counts."""

    vp: int = 0
    cards: tuple[Card, ...] = ()


class TakeBacktrace(Move, frozen=True, tag="take_backtrace"):
    """The questioned player names nobody."""


class Snitch(Move, frozen=True, tag="snitch"):
    """Gives `seat` a Backtrace and, with `drop`, sheds one of the snitch's own."""

    seat: int
    drop: bool = True


class Discard(Move, frozen=True, tag="discard"):
    """Gives up a card to the hand limit or to an Antivirus."""

    card: Card


class EndTurn(Move, frozen=True, tag="end_turn"):
    """Ends the turn, by way of discarding if the hand is too big."""


class TimeOut(Move, frozen=True, tag="time_out"):
    """`seat` did not answer an offer, or add a card, in time."""

    made_by = By.CLOCK

    seat: int


class CloseWindow(Move, frozen=True, tag="close_window"):
    """An Alibi window has run its length."""

    made_by = By.CLOCK


MOVE_TYPES: tuple[type[Move], ...] = (
    Draw, OfferTrade, Withdraw, Accept, Decline, PortScan, SocialEngineering, DumpsterDive, Ddos,
    IdTheft, StartHack, Invite, PlaySoftware, Pass, GiveUp, OfferAlibi, TakeBacktrace, Snitch,
    Discard, EndTurn, TimeOut, CloseWindow,
)  # fmt: skip
