"""The active player's deals. Both agree, and then the exchange is whole and final."""

from controller.contract import Cue, Refused, Text, Who, text
from controller.games.leet_h4x.content.cards import in_order
from controller.games.leet_h4x.rules import goods, guards
from controller.games.leet_h4x.rules.draft import Draft
from controller.games.leet_h4x.rules.facts import Promised
from controller.games.leet_h4x.rules.moves import OfferTrade
from controller.games.leet_h4x.rules.state import Goods, Note, Trade

_NOTES_KEPT = 8


def offer(draft: Draft, seat: int, move: OfferTrade) -> None:
    state = draft.state
    guards.on_turn(state, seat, "draw", "trade")
    guards.rival(state, move.seat)
    give = Goods(in_order(move.give_cards), move.give_vp, move.give_promise)
    take = Goods(in_order(move.take_cards), move.take_vp, move.take_promise)
    goods.check_askable(state, seat, give)
    goods.check_askable(state, move.seat, take)
    goods.check_held(state, seat, give)
    if goods.NOTHING in (give, take):
        raise Refused(text("A trade needs something on each side: Software, VP or a promise."))
    if give.vp and take.vp:
        raise Refused(text("VP cannot be traded for VP. Put VP on one side only."))
    if give.promise and take.promise:
        raise Refused(text("A promise must be paid for with Software or VP, not another promise."))
    number = guards.next_offer_number(state)
    draft.change(step="trade", offers_made=number, trade=Trade(number, move.seat, give, take))
    words = text("{who} offers {other} a trade.", who=Who(seat), other=Who(move.seat))
    draft.say(words, Cue("meeting", seat=move.seat))


def accept(draft: Draft, trade: Trade) -> None:
    active = draft.state.turn
    goods.check_held(draft.state, trade.seat, trade.take)
    words = text(
        "{who} gives {other} {give} for {take}.",
        who=Who(active),
        other=Who(trade.seat),
        give=goods.counted(trade.give),
        take=goods.counted(trade.take),
    )
    draft.say(words, Cue("deal"))
    _deliver(draft, active, trade.seat, trade.give)
    _deliver(draft, trade.seat, active, trade.take)
    draft.change(trade=None)


def withdraw(draft: Draft, seat: int) -> None:
    if draft.state.trade is None or seat != draft.state.turn:
        raise Refused(text("You have no trade to withdraw."))
    drop(draft, text("{who} withdraws the offer.", who=Who(seat)))


def drop(draft: Draft, why: Text) -> None:
    draft.change(trade=None)
    draft.say(why, Cue("no_deal"))


def _deliver(draft: Draft, giver: int, taker: int, what: Goods) -> None:
    goods.hand_over(draft, giver, taker, what)
    note = Note(giver, taker, what.promise) if what.promise else None
    if note:
        draft.change(notes=(*draft.state.notes, note)[-_NOTES_KEPT:])
    words = text("You get {goods} from {who}.", goods=goods.named(what), who=Who(giver))
    draft.whisper([taker], words, Promised(note) if note else None)
