"""Dealing, drawing and reshuffling."""

from msgspec.structs import replace

from controller.contract import Cue, Rng, Text, Who, listed, ntext, text
from controller.contract.deck import Deck
from controller.games.cybersafety.content.card import Card
from controller.games.cybersafety.content.deck import HAND_SIZE
from controller.games.cybersafety.rules.state import (
    PENALTY,
    UNSEEN,
    Cards,
    Draft,
    Options,
    Pickup,
    State,
)


def deal(options: Options, deck: Deck[Card], seats: int, rng: Rng) -> State:
    """R2: seven cards each, and none turned up."""
    cards = _shuffled(options, tuple(deck.by_id), rng)
    hands = tuple(cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in range(seats))
    return State(options, hands, cards[seats * HAND_SIZE :], deck=deck)


def _shuffled(options: Options, cards: Cards, rng: Rng) -> Cards:
    if options.cards == "table":
        return (UNSEEN,) * len(cards)
    return tuple(rng.stream("shuffle").sample(cards, len(cards)))


def take_penalty(draft: Draft, also_kept: Cards = ()) -> Pickup:
    """The seat on turn draws 2, or uses a shield.

    `also_kept` is a minus card that is on its way down, and so must stay out of the shuffle.
    """
    state = draft.state
    if state.turn in state.shields:
        return _use_shield(draft)
    pickup = take(draft, state.turn, PENALTY, also_kept)
    draft.change(pickup=pickup)
    return pickup


def take(
    draft: Draft, seat: int, count: int, also_kept: Cards = (), *, quietly: bool = False
) -> Pickup:
    """G15, G16: reshuffles when a card is needed, keeping the top card, and takes what exists."""
    state = draft.state
    kept: Cards = ()
    if len(state.draw_pile) < count and len(state.played) > 1:
        kept = (state.played[-1], *also_kept)
        pile = (*_shuffled(state.options, state.played[:-1], draft.rng), *state.draw_pile)
        state = replace(state, draw_pile=pile, played=state.played[-1:], laid=1)
    taken = state.draw_pile[-count:]
    pickup = Pickup(seat, len(taken), kept)
    draft.state = state.with_hand(seat, state.hand(seat) + taken)
    draft.change(draw_pile=state.draw_pile[:-count])
    if kept:
        draft.say(reshuffle_words(state, pickup), Cue("shuffle"))
    if not quietly:
        draft.say(pickup_words(state, pickup), Cue("draw", seat=seat))
    if taken and state.on_phones:
        draft.whisper(
            [seat],
            text("You drew {cards}.", cards=listed(state.deck.by_id[id].name for id in taken)),
        )
    return pickup


def _use_shield(draft: Draft) -> Pickup:
    state = draft.state
    shields, pickup = list(state.shields), Pickup(state.turn, 0, shielded=True)
    shields.remove(state.turn)
    draft.change(shields=tuple(shields), pickup=pickup)
    draft.say(pickup_words(state, pickup), Cue("both", seat=state.turn))
    return pickup


def pickup_words(state: State, pickup: Pickup) -> Text:
    who = Who(pickup.seat)
    if pickup.shielded:
        return text("{who} uses a shield, and draws nothing.", who=who)
    if not pickup.count:
        return text("There is no card left for {who} to draw.", who=who)
    if state.on_phones:
        return ntext("{who} draws {n} card.", "{who} draws {n} cards.", pickup.count, who=who)
    return ntext("{who}: take {n} card.", "{who}: take {n} cards.", pickup.count, who=who)


def reshuffle_words(state: State, pickup: Pickup) -> Text:
    if state.on_phones:
        return text("The played pile is shuffled into a new draw pile.")
    return text(
        "Reshuffle! Leave {cards} face up, and shuffle the other played cards into the draw pile.",
        cards=listed(state.deck.by_id[id].name for id in pickup.kept),
    )
