"""What the phone and board templates need besides the view."""

from collections import Counter

from controller.contract.parts import Presenter
from controller.contract.views import View
from controller.games.leet_h4x import captions, reasons
from controller.games.leet_h4x.content.cards import CARDS, SOFTWARE, SYMBOL_CARDS, Card
from controller.games.leet_h4x.content.ice import ICE
from controller.games.leet_h4x.content.promises import PROMISES
from controller.games.leet_h4x.content.servers import (
    PRIZE_VALUES,
    PRIZES,
    server_name,
    server_picture,
)
from controller.games.leet_h4x.highlights import highlights
from controller.games.leet_h4x.rules import goods
from controller.games.leet_h4x.rules.hack_choices import A_THIRD
from controller.games.leet_h4x.rules.view import TableView

_ASKABLE: tuple[Card, ...] = ("exploit", "virus", *SOFTWARE)
"""The cards that a form can ask for. Codes need two of the commonest kinds."""


def context(view: View[TableView]) -> dict[str, object]:
    me = view.game.me if view.game else None
    return {
        "captions": captions,
        "reasons": reasons,
        "highlights": highlights(view.events),
        "held": Counter(me.hand if me else ()),
        "cards": CARDS,
        "ices": ICE,
        "prizes": PRIZES,
        "promises": PROMISES,
        "symbol_cards": SYMBOL_CARDS,
        "software": SOFTWARE,
        "askable": sorted(_ASKABLE, key=SOFTWARE.index),
        "prize_values": PRIZE_VALUES,
        "usual_share": A_THIRD,
        "server_name": server_name,
        "server_picture": server_picture,
        "named": goods.named,
    }


PRESENTER = Presenter(context)
