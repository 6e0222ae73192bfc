"""The ready moves while the Police are about. Only a bid tells who holds an Alibi."""

from collections.abc import Iterator

from msgspec.structs import replace

from controller.contract import Choice, Choices, Who, text
from controller.games.leet_h4x.rules import alibis, goods, moves
from controller.games.leet_h4x.rules.state import Police, State

_LISTED_PRICES = (1, 2)


def alibi_choices(state: State, window: Police, seat: int) -> Choices:
    answers = tuple(_answers(state, window)) if seat == window.suspect else ()
    prompt = text("{who} needs an Alibi. Everybody answers in secret.", who=Who(window.suspect))
    if seat in window.answered and not answers:
        done = text("Your answer is in. The Police decide when the time runs out.")
        return Choices(prompt, secret_prompt=done)
    replies = () if seat in window.answered else tuple(_replies(state, window, seat))
    # Offers come last, so that one arriving does not move a button from under a thumb.
    return Choices(prompt, tuple(replace(each, secret=True) for each in (*replies, *answers)))


def questioned_choices(state: State) -> Choices:
    snitches = (
        Choice(text("Snitch on {who}", who=Who(seat)), moves.Snitch(seat), text("Snitch"))
        for seat in state.free[1:]
    )
    return Choices(
        text("Take a Backtrace, or snitch: they gain one, and you lose one."),
        (Choice(text("Take the Backtrace"), moves.TakeBacktrace()), *snitches),
    )


def _replies(state: State, window: Police, seat: int) -> Iterator[Choice]:
    if seat == window.suspect:
        yield Choice(text("Use my Alibi, if I have one"), moves.OfferAlibi())
    yield Choice(text("No Alibi from me"), moves.Pass())
    if seat == window.suspect or not alibis.may_vouch(state, seat, window.suspect):
        return
    yield Choice(text("Give my Alibi, if I have one"), moves.OfferAlibi())
    for vp in (vp for vp in _LISTED_PRICES if vp <= state.player(window.suspect).vp):
        yield Choice(text("Sell it for {n} VP, if I have one", n=vp), moves.OfferAlibi(vp))


def _answers(state: State, window: Police) -> Iterator[Choice]:
    for bid in alibis.open_bids(window):
        who, price = Who(bid.seat), goods.named(bid.price)
        if goods.holds(state, window.suspect, bid.price):
            label = text("Buy {who}'s Alibi for {price}", who=who, price=price)
            yield Choice(label, moves.Accept(bid.seat))
        label = text("Refuse to pay {who} {price}", who=who, price=price)
        yield Choice(label, moves.Decline(bid.seat))
