"""What No-Entry's templates need beside the view."""

from controller.contract.parts import Presenter
from controller.contract.views import View
from controller.games.no_entry import clash
from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.rules.round import NO_HINTS_NOW, NOT_YET
from controller.games.no_entry.rules.state import SIDES
from controller.games.no_entry.rules.view import NoEntryView
from controller.games.no_entry.rules.words import (
    SIDE_LOOKS,
    SIDE_NAMES,
    SIDE_PICTURES,
    waiting_words,
)


def context(view: View[NoEntryView]) -> dict[str, object]:
    return {
        "sides": SIDES,
        "side_names": SIDE_NAMES,
        "side_looks": SIDE_LOOKS,
        "side_pictures": SIDE_PICTURES,
        "waiting_words": waiting_words,
        "clash_figures": clash.figures(view.game) if view.game else (),
        # The built-in deck's icons differ in shape and have no numbers, so they need no names.
        "plain_icons": view.room.options.get("deck", DECK.name) == DECK.name,
        "not_yet": NOT_YET,
        "no_hints_now": NO_HINTS_NOW,
    }


PRESENTER = Presenter(context)
