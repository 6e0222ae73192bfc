"""The host's ways of keeping a lesson moving: skip and remove."""

from msgspec.structs import replace

from controller.contract import Who, text
from controller.games.leet_h4x.content.cards import cheapest_first
from controller.games.leet_h4x.rules import (
    alibis,
    answers,
    codes,
    crew,
    endings,
    guards,
    hacks,
    penalties,
    police,
    turns,
)
from controller.games.leet_h4x.rules.draft import Draft
from controller.games.leet_h4x.rules.state import Police


def skip(draft: Draft) -> None:
    """Does the least that the rules allow, for whoever the game is waiting for."""
    state = draft.state
    if state.police:
        # The host knows nobody's cards, so closing the window early gives none away.
        alibis.close(draft)
    elif waiting := answers.awaited(state):
        for seat in waiting:
            answers.time_out(draft, seat)
    elif state.step == "hack":
        _settle_ice(draft)
    elif state.step == "antivirus":
        for seat in state.owing:
            cheapest = cheapest_first(penalties.software_of(state, seat))[0]
            penalties.lose_software(draft, seat, cheapest)
    elif state.step == "questioned":
        police.take_backtrace(draft, state.turn)
    else:
        _close_turn(draft)


def leave(draft: Draft, seat: int) -> None:
    guards.known_seat(draft.state, seat)
    draft.say(text("{who} has left the game.", who=Who(seat)))
    if seat not in draft.state.free:
        return
    turns.take_out(draft, seat, "left")
    if endings.end_if_decided(draft):
        return
    _leave_hack(draft, seat)
    state = draft.state
    if state.police:
        _leave_window(draft, state.police, seat)
    elif state.step == "antivirus":
        penalties.excuse(draft, seat)
    elif seat == state.turn:
        turns.wind_down(draft)
    elif state.trade and state.trade.seat == seat:
        draft.change(trade=None)


def _settle_ice(draft: Draft) -> None:
    leader = draft.state.turn
    cards, left = codes.best_cards(draft.state.player(leader).hand, draft.hack.missing)
    if left:
        hacks.give_up(draft, leader)
        return
    for card in cards:
        hacks.play_software(draft, leader, card)


def _close_turn(draft: Draft) -> None:
    seat = draft.state.turn
    draft.say(text("{who}'s turn is ended for them.", who=Who(seat)))
    surplus = cheapest_first(draft.state.player(seat).hand)[: turns.excess(draft.state)]
    draft.change(step="discard")
    for card in surplus:
        turns.discard(draft, seat, card)
    if not surplus:
        turns.end_turn(draft, seat)


def _leave_hack(draft: Draft, seat: int) -> None:
    if draft.state.open_hack:
        crew.forget(draft, seat)
        draft.change_hack(crew=tuple(other for other in draft.hack.crew if other != seat))


def _leave_window(draft: Draft, window: Police, seat: int) -> None:
    rest = replace(
        window,
        waiting=tuple(other for other in window.waiting if other != seat),
        exposed=tuple(other for other in window.exposed if other != seat),
        bids=tuple(bid for bid in window.bids if bid.seat != seat),
    )
    if seat == window.suspect:
        police.proceed(draft, rest)
    else:
        draft.change(police=rest)
