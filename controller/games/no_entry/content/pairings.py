"""How well each answer fits each vulnerability, judged by their words. It is model-labelled.

Printed icons cannot change, and they are coarse: three vulnerabilities share each. So Think mode
goes by this table, and play by icons uses it to recognise a fair point.
"""

from collections.abc import Sequence
from typing import Literal

from controller.contract import Text, text
from controller.games.no_entry.content.attacks import ATTACKS
from controller.games.no_entry.content.card import DeckCard, Kind, LinkedDeck
from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.content.defences import DEFENCES

Fit = Literal["right", "arguable", "wrong"]

# R is right, ? is arguable and a dot is wrong. The columns are the cards in their printed order:
#
#   password-guessing account-takeover identity-theft sabotage
#   phishing-page tailored-scam fake-friend doxxing
#   ransomware worm trojan spyware
#   botnet evil-twin eavesdropping device-theft
#
#   password-manager two-step security-check-up check-another-way
#   stop-and-think ask-an-adult privacy-settings automatic-updates
#   antivirus official-stores firewall vpn
#   known-networks screen-lock keep-it-close regular-backups
#
# A card that carries the icon is never wrong, or a hint would point at it. A VPN is never right,
# as pupils use one to get round a school's filter.
_TABLE = """
reused-password    RRR? ???? ...? ..?.   RRR. ??.. .... ....
easy-password      RR?? ..?? .... ....   RRR. ??.. .... .?..
starter-password   RR?R ..?? .... ....   RRR. ??.. .... .?..
clicks-every-link  .RR. RR?? ?.?? ?...   ?R.R RR.? ???. ...?
trusts-the-name    .R?. RRR? ?.?? ?...   ??.R RR?. ??.. ....
easily-rushed      .R?. RR?. ?.?? ?...   ??.R RR?. ??.. ....
public-profile     R?R. ?RRR .... ....   ???? RRR. .... ....
revealing-photos   ??R. ?RRR .... ...?   ..?? RRR. .... ....
accepts-everyone   ??R. ?RRR ..?. ...?   .??? RRR. .... ....
remind-me-later    .??? .... RR?R R...   ..R. ??.R ?.?. ...?
updates-off        .??? .... RR?R R...   ..R. ??.R ?.?. ...?
cupboard-laptop    .??? .... RR?R R...   ..R. ??.R ?.?. ?..?
free-cheats        .R?? ??.? R?RR R...   ???? RR.? RR?. ...?
pirated-game       .??? ?... R?RR R...   .??? RR.? RR?. ...?
advert-download    .??? ??.. R?RR R...   .??R RR.? RR?. ...?
open-wifi          .??. ?..? ???? ?RR.   ??.? ??.? ?.?? R...
joins-any-wifi     .??. R... ???? ?RR.   .??? ??.? ?.?? R...
trusts-wifi-name   .??. R... ???? ?RR.   ??.R RR.. ?.?? R...
no-screen-lock     .RRR .?R? ?.?R ?..R   ???. ??.. .... .RR?
left-unlocked      .RRR .??? ?.?R ?..R   ??.. ??.. .... .RR?
pin-on-the-case    ?RRR ..?? ?.?R ...R   ???. ??.. .... .RR?
only-copy          .?.R .... R??. ...R   ..R. ??.? ???. .??R
old-backup         .?.R .... R??. ...R   ..R. ??.? ???. .??R
untested-backup    .?.R .... R??. ...R   ..R? ??.? ???. .??R
"""
_MARKS: dict[str, Fit] = {"R": "right", "?": "arguable", ".": "wrong"}

PAIRINGS: dict[str, dict[str, Fit]] = {
    vulnerability: {
        card.id: _MARKS[mark]
        for card, mark in zip((*ATTACKS, *DEFENCES), "".join(marks), strict=True)
    }
    for vulnerability, *marks in map(str.split, _TABLE.strip().splitlines())
}

# A card's own reason speaks of its icons, so it would mislead where it is right without the icon.
_SPECIAL_REASONS = {
    ("clicks-every-link", "identity-theft"): text(
        "A fake page asks for your personal details, and then a criminal can pass as you."
    ),
    ("public-profile", "password-guessing"): text(
        "Many passwords are made from a name or a birthday, so those are tried early."
    ),
    ("free-cheats", "account-takeover"): text(
        "Many cheat tools steal the password of the very game that they promise to help with."
    ),
    ("advert-download", "check-another-way"): text(
        "Go to the maker’s site yourself, and you get the real program and not the advert’s."
    ),
    ("trusts-wifi-name", "check-another-way"): text(
        "A sign or a member of staff can tell you which network is the real one."
    ),
    ("trusts-wifi-name", "stop-and-think"): text(
        "Asking who is behind a network reminds you that its name proves nothing."
    ),
    ("trusts-wifi-name", "ask-an-adult"): text(
        "An adult can help you to find out which network is real before you join."
    ),
    ("no-screen-lock", "fake-friend"): text(
        "Whoever picks up the phone can write to its owner’s friends, who will believe them."
    ),
}


def fit(deck: LinkedDeck, vulnerability: DeckCard, card: DeckCard) -> Fit:
    """In any deck but the built-in one, the icons decide."""
    if deck.name == DECK.name:
        return PAIRINGS[vulnerability.id][card.id]
    return "right" if card.answers(vulnerability) else "wrong"


def model_answers(deck: LinkedDeck, vulnerability: DeckCard, kind: Kind) -> Sequence[DeckCard]:
    """The cards of that pile that are right both by their words and by their icons."""
    cards = deck.answers_to(vulnerability, kind)
    if deck.name != DECK.name:
        return cards
    return [card for card in cards if fit(deck, vulnerability, card) == "right"]


def special_reason(deck: LinkedDeck, vulnerability: DeckCard, card: DeckCard) -> Text | None:
    return _SPECIAL_REASONS.get((vulnerability.id, card.id)) if deck.name == DECK.name else None
