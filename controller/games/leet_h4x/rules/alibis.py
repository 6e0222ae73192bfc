"""The Alibi window. Nothing public happens until it closes, however soon everybody answers.

Holders and others get the same choices and the same reply, so neither a neighbour's glance nor
the timing tells who holds one. An offer from somebody with no Alibi simply goes nowhere.
"""

from msgspec.structs import replace

from controller.contract import Cue, Refused, Who, text
from controller.games.leet_h4x.content.cards import in_order
from controller.games.leet_h4x.rules import goods, police
from controller.games.leet_h4x.rules.draft import Draft, without
from controller.games.leet_h4x.rules.moves import OfferAlibi
from controller.games.leet_h4x.rules.state import Bid, Goods, Police, State


def may_vouch(state: State, seat: int, suspect: int) -> bool:
    return state.player(seat).snitched_on != suspect


def open_bids(window: Police) -> tuple[Bid, ...]:
    """The offers that the suspect has yet to answer. One Alibi is enough."""
    if any(bid.status == "accepted" for bid in window.bids):
        return ()
    return tuple(bid for bid in window.bids if bid.status == "open")


def offer(draft: Draft, seat: int, move: OfferAlibi) -> None:
    window = _window(draft.state)
    price = Goods(in_order(move.cards), move.vp)
    if not may_vouch(draft.state, seat, window.suspect):
        raise Refused(
            text("You snitched on {who}, so you cannot give an Alibi.", who=Who(window.suspect))
        )
    if seat == window.suspect and price != goods.NOTHING:
        raise Refused(text("You cannot charge yourself for an Alibi."))
    if seat in window.offered:
        raise Refused(text("Your answer is in. Wait for the Police to decide."), secret=True)
    goods.check_askable(draft.state, window.suspect, price)
    if "alibi" in draft.state.player(seat).hand:
        _file(draft, Bid(seat, price, "accepted" if price == goods.NOTHING else "open"))
    draft.change_police(offered=(*window.offered, seat))
    _mark_answered(draft, seat)


def stay_out(draft: Draft, seat: int) -> None:
    if seat in draft.police.answered:
        raise Refused(text("Your answer is in. Wait for the Police to decide."), secret=True)
    _mark_answered(draft, seat)


def answer(draft: Draft, bid: Bid, yes: bool) -> None:
    if yes:
        goods.check_held(draft.state, draft.police.suspect, bid.price)
    else:
        draft.change_police(offered=without(draft.police.offered, [bid.seat]))
    _file(draft, replace(bid, status="accepted" if yes else "declined"))


def close(draft: Draft) -> None:
    window = _window(draft.state)
    suspect, exposed = window.suspect, window.exposed
    if deals := [bid for bid in window.bids if bid.status == "accepted"]:
        own_then_free = min(deals, key=lambda b: (b.seat != suspect, b.price != goods.NOTHING))
        _vouch(draft, own_then_free, suspect)
    else:
        draft.say(text("{who} has no Alibi.", who=Who(suspect)))
        if window.cause == "surprise-visit" or draft.state.player(suspect).vp:
            exposed = (*exposed, suspect)
        else:
            # At once, so that VP earned in a later window cannot turn a warning into jail.
            police.warn(draft, suspect)
    police.proceed(draft, Police(window.cause, window.waiting[1:], exposed))


def _vouch(draft: Draft, bid: Bid, suspect: int) -> None:
    draft.spend(bid.seat, "alibi")
    goods.hand_over(draft, suspect, bid.seat, bid.price)
    if bid.seat == suspect:
        words = text("{who} has an Alibi, and is safe.", who=Who(suspect))
    elif bid.price == goods.NOTHING:
        words = text("{who} gives {other} an Alibi.", who=Who(bid.seat), other=Who(suspect))
    else:
        words = text(
            "{who} sells {other} an Alibi for {price}.",
            who=Who(bid.seat),
            other=Who(suspect),
            price=goods.counted(bid.price),
        )
    draft.say(words, Cue("right", seat=suspect))


def _window(state: State) -> Police:
    if state.police is None:
        raise Refused(text("Nobody needs an Alibi now. Keep it for when the Police come."))
    return state.police


def _file(draft: Draft, bid: Bid) -> None:
    others = (other for other in draft.police.bids if other.seat != bid.seat)
    draft.change_police(bids=(*others, bid))


def _mark_answered(draft: Draft, seat: int) -> None:
    draft.change_police(answered=tuple(sorted({*draft.police.answered, seat})))
