"""What CyberSafety's templates need beside the view."""

from controller.contract.choices import Offer
from controller.contract.parts import Presenter
from controller.contract.views import View
from controller.games.cybersafety.content.card import SUITS
from controller.games.cybersafety.pictures import card_picture, character
from controller.games.cybersafety.rules.moves import Lay, Play
from controller.games.cybersafety.rules.view import CyberSafetyView
from controller.games.cybersafety.standings import by_place


def context(view: View[CyberSafetyView]) -> dict[str, object]:
    plays = [(cards, offer) for offer in view.choices if (cards := _cards(offer))]
    return {
        "suits": SUITS,
        "character": character,
        "card_picture": card_picture,
        "players_in_order": by_place(view) if view.over else view.seats,
        "singles": {cards[0]: offer for cards, offer in plays if len(cards) == 1},
        "combinations": [offer for cards, offer in plays if len(cards) > 1],
        "can_stop_short": any(len(cards) > 2 for cards, _ in plays),
    }


def _cards(offer: Offer) -> tuple[str, ...]:
    match offer.move:
        case Play(cards):
            return cards
        case Lay(card):
            return (card,)
    return ()


PRESENTER = Presenter(context)
