"""Which cards may be played now, and how to say so. It looks at the table, never at a hand."""

from controller.contract import Text, text
from controller.games.cybersafety.content.card import HIGHEST, SUITS, Card
from controller.games.cybersafety.rules.state import GROUP_STEPS, State


def fits(state: State, card: Card) -> bool:
    if state.step == "naming" or state.step in GROUP_STEPS:
        return False
    if state.step == "run":
        return _continues(state, card)
    if state.situation == "opening":
        return card.kind == "number"
    if card.kind == "change":
        return True
    in_force = card.category == state.category
    if card.kind == "minus":
        return not in_force if state.situation == "minus" else in_force
    if state.situation == "number":
        return _climbs(state, card) or matches_top(state, card)
    return in_force


def matches_top(state: State, card: Card) -> bool:
    """R4. G8: after a draw there is no number to match."""
    return state.situation == "number" and card.number == _top_number(state)


def _continues(state: State, card: Card) -> bool:
    """G5, G6: a turn is a rising run in one category, or a set of the number that was on top."""
    if card.kind != "number":
        return False
    if matches_top(state, card):
        return state.matching
    return _climbs(state, card) and not _is_set(state)


def _is_set(state: State) -> bool:
    return state.matching and state.laid > 1


def _climbs(state: State, card: Card) -> bool:
    return card.category == state.category and card.number > _top_number(state)


def _top_number(state: State) -> int:
    return state.top.number if state.top else 0


def what_fits(state: State) -> Text:
    """The likeliest plays, as one instruction."""
    if state.category is None:
        return text("Play a numbered card of any category.")
    category, top = SUITS[state.category].name, _top_number(state)
    if state.step == "naming":
        return text("Name a category first.")
    if state.step == "run":
        return _what_continues(state, category, top)
    if state.situation == "minus":
        return text("Play any {category} number, or a myth of another category.", category=category)
    if state.situation != "number":
        return text("Play any {category} number.", category=category)
    if top == HIGHEST:
        return text("Play another {n}, or a change card.", n=top)
    return text("Play {higher}, or another {n}.", higher=_higher(category, top), n=top)


def _higher(category: Text, top: int) -> Text:
    if top + 1 == HIGHEST:
        return text("{category} {n}", category=category, n=HIGHEST)
    return text("{category} {n} or higher", category=category, n=top + 1)


def _what_continues(state: State, category: Text, top: int) -> Text:
    can_climb = top < HIGHEST and not _is_set(state)
    if can_climb and state.matching:
        return text(
            "Add {higher}, add another {n}, or end the turn.", higher=_higher(category, top), n=top
        )
    if can_climb:
        return text("Add {higher}, or end the turn.", higher=_higher(category, top))
    if state.matching:
        return text("Add another {n}, or end the turn.", n=top)
    return text("Nothing more fits, so end the turn.")


def last_resort(state: State) -> Text | None:
    """G13: the book's order of what to try next. It is advice, since real hands are hidden."""
    if state.step != "turn":
        return None
    if state.category is None:
        return text("No numbered card? Draw 2.")
    if state.situation == "minus":
        return text("Stuck? Play a change card. If you have none, draw 2.")
    return text(
        "Stuck? Play a change card, or else a {category} myth. If you have neither, draw 2.",
        category=SUITS[state.category].name,
    )


def misfit(state: State, card: Card) -> Text:
    """Why a card does not fit, and what would."""
    if state.step == "naming":
        problem = text("A change card is the whole turn.")
    elif state.step == "run":
        problem = text("{card} cannot be added to this turn.", card=card.name)
    elif state.situation == "opening":
        problem = text("A myth or a change card cannot open the game.")
    elif card.kind == "number" and card.category == state.category:
        problem = text("{card} is too low.", card=card.name)
    elif card.category == state.category:
        problem = text("{card} cannot follow a myth of its own category.", card=card.name)
    else:
        problem = text("{card} does not fit: it is in another category.", card=card.name)
    return text("{problem} {advice}", problem=problem, advice=what_fits(state))
