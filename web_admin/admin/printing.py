"""Each game's kit, as a PDF."""

from contextlib import suppress

from flask import Blueprint, request
from werkzeug import Response

from controller.catalogue import Catalogue
from controller.content.pieces import ContentLibrary
from controller.contract import text
from controller.contract.translator import Translator
from controller.problems import NotFound, Unavailable
from controller.setup.checklist import Checklist
from controller.setup.settings import SettingsStore
from controller.station.get_help import help_lines
from web_admin.http.access import Access, allow
from web_admin.http.downloads import chosen_paper, download
from web_admin.http.replies import page

routes = Blueprint("printing", __name__, url_prefix="/print")


@routes.get("")
@allow(Access.TEACHER)
def show(catalogue: Catalogue, library: ContentLibrary) -> Response:
    return page(
        "admin/print.html",
        games=catalogue,
        decks={id: library.deck_names(id) for id in catalogue},
        chosen_deck=request.args.get("deck"),
    )


@routes.get("/<game>")
@allow(Access.TEACHER)
def kit(
    game: str,
    catalogue: Catalogue,
    library: ContentLibrary,
    checklist: Checklist,
    settings: SettingsStore,
    translator: Translator,
) -> Response:
    from controller.paper.kit import make_kit

    paper = chosen_paper()
    if game not in catalogue:
        raise NotFound(text("There is nothing at this address."))
    name = request.args.get(f"deck-{game}", request.args.get("deck"))
    name = name if catalogue[game].deck_type else None
    deck = library.named(name, game)[1] if name else None
    large = "large" in request.args
    numbers = library.numbers(name or game)
    help = help_lines(settings.current.help_contact, settings.current.helpline)
    pdf = make_kit(
        catalogue, game, paper, deck, translator, large_print=large, numbers=numbers, help=help
    )
    with suppress(Unavailable):  # A full disk is no reason to keep the kit back.
        checklist.mark("kit")
    return download(pdf, f"{name or game}-{paper}{'-large' if large else ''}.pdf")
