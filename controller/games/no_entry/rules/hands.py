"""The cards that a side's phone shows."""

from collections.abc import Sequence

from controller.contract import Stream
from controller.games.no_entry.content.card import DeckCard
from controller.games.no_entry.content.pairings import fit, model_answers
from controller.games.no_entry.rules import scoring
from controller.games.no_entry.rules.state import PILE_OF, Side, State

LARGEST_HAND = 50
THINK_HAND = 4


def deal(state: State, side: Side, stream: Stream) -> tuple[str, ...]:
    """Think mode's cards: one or two that are right, and the rest plainly wrong.

    One that is right carries the icon, so that a hint always helps. A short deck deals fewer.
    """
    deck, kind, weak_spot = state.deck, PILE_OF[side], state.vulnerability(state.current)
    first = stream.choice(model_answers(deck, weak_spot, kind))
    others = [(card, fit(deck, weak_spot, card)) for card in deck.pile(kind) if card != first]
    right = [card for card, judged in others if judged == "right"]
    wrong = [card for card, judged in others if judged == "wrong"]
    cards = [first]
    if right and (stream.random() < 0.5 or len(wrong) < THINK_HAND - 1):
        cards.append(stream.choice(right))
    cards += stream.sample(wrong, min(len(wrong), THINK_HAND - len(cards)))
    stream.shuffle(cards)
    return tuple(card.id for card in cards)


def hand(state: State, side: Side) -> Sequence[DeckCard]:
    """In Think mode the dealt cards. Otherwise the whole pile, unless it is very large.

    Then each round has cards from evenly spaced places in the pile. One is a right answer, if the
    pile has any, and its place in the hand does not give it away.
    """
    if state.thinks:
        return [state.deck.by_id[id] for id in state.round.hands.of(side)] if state.round else ()
    pile = state.deck.pile(PILE_OF[side])
    if len(pile) <= LARGEST_HAND:
        return pile
    right = scoring.a_right_answer(state, state.round, side) if state.round else None
    first = state.deck.places[right.id] if right else state.deals
    places = ((first + n * len(pile) // LARGEST_HAND) % len(pile) for n in range(LARGEST_HAND))
    return [pile[place] for place in sorted(places)]
