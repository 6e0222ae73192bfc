"""How a bot answers offers: trades, places in a hack, and Alibis."""

from collections.abc import Sequence

from controller.contract import Move, Stream
from controller.games.leet_h4x.content.cards import CARD_WORTH
from controller.games.leet_h4x.content.ice import ICE
from controller.games.leet_h4x.rules import codes, moves
from controller.games.leet_h4x.rules.state import Goods, Share, Trade
from controller.games.leet_h4x.rules.view import HackView, Mine, PoliceView, TableView

_PROMISE_WORTH = 0.25
_HELPFULNESS = 0.8
_LEAST_SHARE = 2
"""Added up over the four prizes."""


def on_trade(view: TableView, trade: Trade, me: Mine, ready: Sequence[Move]) -> Move | None:
    """Takes a trade that leaves it no poorer. It keeps no promises, so it sells none."""
    if me.seat != trade.seat:
        return None
    fair = not trade.take.promise and _worth(trade.give) >= _worth(trade.take)
    yes = moves.Accept(view.turn)
    return yes if fair and yes in ready else moves.Decline(view.turn)


def as_helper(
    view: TableView, hack: HackView, me: Mine, ready: Sequence[Move], rng: Stream
) -> Move | None:
    cards, left = codes.best_cards(me.hand, hack.missing)
    if me.invitations:
        share = me.invitations[0].share
        if me.shares:
            agree = sum(share) >= sum(me.shares[0].share)
        else:
            agree = bool(cards) and _tempted(view, hack, me, share, rng)
        return moves.Accept(view.turn) if agree else moves.Decline(view.turn)
    # A failure wastes what was played, so it opens a code only if it can nearly finish it.
    if cards and (len(left) <= 1 or begun(hack)):
        return moves.PlaySoftware(cards[0])
    return moves.Pass() if moves.Pass() in ready else None


def begun(hack: HackView) -> bool:
    return any(supplied for _, supplied in hack.slots)


def in_window(view: TableView, window: PoliceView, me: Mine, ready: Sequence[Move]) -> Move | None:
    """Keeps its Alibi for jail: its own, or somebody else's at a price. It pays to stay free."""
    if me.seat == window.suspect:
        if moves.Pass() in ready:
            return moves.OfferAlibi() if window.jail else moves.Pass()
        bid = min((b for b in me.alibis if b.status == "open"), key=lambda b: _worth(b.price))
        yes = moves.Accept(bid.seat)
        return yes if window.jail and yes in ready else moves.Decline(bid.seat)
    sales = [move for move in ready if isinstance(move, moves.OfferAlibi) and move.vp]
    return sales[-1] if window.jail and sales else moves.Pass()


def _tempted(view: TableView, hack: HackView, me: Mine, share: Share, rng: Stream) -> bool:
    trap = any(peek.server == hack.server and peek.prize == "honeypot" for peek in me.peeks)
    alarm = hack.ice is not None and ICE[hack.ice.id].penalty == "raid"
    if (trap or alarm) and view.player(me.seat).vp:
        return False
    generous = sum(share) > 2 * _LEAST_SHARE
    return generous or (sum(share) >= _LEAST_SHARE and rng.random() < _HELPFULNESS)


def _worth(goods: Goods) -> float:
    cards = sum(CARD_WORTH[card] for card in goods.cards)
    return cards + goods.vp + _PROMISE_WORTH * bool(goods.promise)
