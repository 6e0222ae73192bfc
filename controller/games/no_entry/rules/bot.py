"""A player that reads the cards as a pupil does, and slips as often.

In Think mode it knows the built-in cards by their titles. With any other deck it needs a hint.
"""

from controller.contract import Choices, Move, Stream, Text
from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.content.pairings import PAIRINGS
from controller.games.no_entry.rules.moves import Answer, Hint
from controller.games.no_entry.rules.view import Face, KeyFace, NoEntryView

# Two faultless players would never leave sudden death.
ACCURACY = 0.75
_KNOWN = {Text(card.title): PAIRINGS[card.id] for card in DECK.pile("vulnerability")}


def bot(view: NoEntryView, choices: Choices, rng: Stream) -> Move | None:
    if not choices.ready:
        return None
    if view.me is None or view.vulnerability is None:
        return rng.choice(choices.ready).move
    if view.cards_in.of(view.me.side):
        return None
    if locks := view.vulnerability.keys:
        right = {held.id for held in view.me.pile if _carries(held.face, locks[0])}
    elif known := _KNOWN.get(view.vulnerability.title):
        right = {id for id, fit in known.items() if fit == "right"}
    elif any(choice.move == Hint() for choice in choices.ready):
        return Hint()
    else:
        right = set()
    be_right = rng.random() < ACCURACY
    wanted = [held for held in view.me.pile if (held.id in right) == be_right]
    return Answer(rng.choice(wanted or list(view.me.pile)).id)


def _carries(card: Face, lock: KeyFace) -> bool:
    name = str(lock.name).casefold()
    return any(
        str(key.name).casefold() == name
        and (not key.numbers or any(number in key.numbers for number in lock.numbers))
        for key in card.keys
    )
