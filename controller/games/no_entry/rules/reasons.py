"""Why a card was right or wrong. A verdict shows this beside the vulnerability's own lesson."""

from controller.contract import Text, text
from controller.games.no_entry.content.card import DeckCard
from controller.games.no_entry.content.pairings import special_reason
from controller.games.no_entry.rules import scoring
from controller.games.no_entry.rules.state import Round, State
from controller.games.no_entry.rules.words import key_name, printed


def reason(state: State, round: Round, card: DeckCard | None) -> Text:
    if card is None:
        return text("No card was played in time.")
    deck, vulnerability = state.deck, state.vulnerability(round)
    icon, right = key_name(deck, vulnerability.keys[0]), scoring.is_right(state, round, card)
    if scoring.is_fair_point(state, round, card):
        if right:
            return text("That is a fair point, and it carries {icon}.", icon=icon)
        return text("That is a fair point, but it does not carry {icon}.", icon=icon)
    if right:
        own = printed(deck, card.why) if card.why else text("It carries {icon}.", icon=icon)
        return special_reason(deck, vulnerability, card) or own
    if state.thinks and card.why:
        return text("It fits other weak spots. {why}", why=printed(deck, card.why))
    return text("It does not carry {icon}.", icon=icon)
