"""A teacher's own decks: copy, edit, import, check and export."""

from urllib.parse import quote

from flask import Blueprint, request
from werkzeug import Response

from controller.content.deck_editor import LONGEST_NAME, DeckEditor
from controller.content.deck_file import read_deck, write_deck
from controller.content.editing import card_of
from controller.content.pieces import ContentLibrary
from controller.content.piles import piles_of
from controller.content.rows import rows_of
from controller.contract import Frozen, Text
from controller.contract.deck import Deck
from controller.contract.translator import Translator
from controller.spreadsheets.grid import MOST_BYTES, MOST_UNPACKED_BYTES
from web_admin.http.access import Access, allow
from web_admin.http.downloads import download
from web_admin.http.replies import body, go, html, json_reply, page

routes = Blueprint("decks", __name__, url_prefix="/decks")


class _Name(Frozen, frozen=True):
    name: str


class _Previewed(Frozen, frozen=True):
    name: str
    cards: list[dict[str, str]]
    replace: bool = False
    game: str = ""


class _CardId(Frozen, frozen=True):
    id: str


@routes.get("")
@allow(Access.TEACHER)
def listing(library: ContentLibrary) -> Response:
    decks = (library.named(name) for name in library.deck_names())
    return page(
        "decks/list.html",
        games=[game for game in library.catalogue.values() if game.deck_type],
        taught=[game for game in library.catalogue.values() if game.teaching],
        decks=[(kind.name, deck, kind.check(deck).warnings) for kind, deck in decks],
        longest_name=LONGEST_NAME,
        most_bytes=MOST_BYTES,
    )


@routes.post("/preview")
@allow(Access.TEACHER, MOST_BYTES)
def preview(library: ContentLibrary, editor: DeckEditor, translator: Translator) -> Response:
    """Stores nothing. The page sends the cards back if the teacher wants them."""
    name, kind = request.args.get("name", "").strip(), library.deck_type(request.args.get("game"))
    replace = editor.would_replace(kind, name)
    read = read_deck(kind, request.get_data(), name)
    rows = rows_of(kind, read.deck)
    shown = html(
        "decks/preview.html",
        deck=read.deck,
        read=read,
        misprints=_misprints(library, kind.name, read.deck, translator),
        columns=kind.columns,
        piles=piles_of(kind, rows),
        tags_lost=editor.tags_lost(name, read.deck.by_id),
        wanted=_Previewed(name, [dict(row) for row in rows], replace, kind.name),
    )
    return json_reply({"preview": shown})


@routes.post("")
@allow(Access.TEACHER, MOST_UNPACKED_BYTES)
def add(library: ContentLibrary, editor: DeckEditor) -> Response:
    wanted = body(_Previewed)
    kind = library.deck_type(wanted.game)
    editor.add_rows(kind, wanted.name, wanted.cards, replace=wanted.replace)
    return _go_to(wanted.name)


@routes.get("/<name>")
@allow(Access.TEACHER)
def show(
    name: str, library: ContentLibrary, editor: DeckEditor, translator: Translator
) -> Response:
    kind, deck = library.named(name)
    return page(
        "decks/deck.html",
        deck=deck,
        about=library.catalogue[kind.name].about,
        findings=kind.check(deck),
        misprints=_misprints(library, kind.name, deck, translator) if name != kind.name else (),
        columns=kind.columns,
        piles=piles_of(kind, rows_of(kind, deck, translator)),
        own=name != kind.name,
        tags_lost=editor.tags_lost(name),
        longest_name=LONGEST_NAME,
    )


@routes.get("/<name>/file")
@allow(Access.TEACHER)
def export(name: str, library: ContentLibrary) -> Response:
    return download(write_deck(*library.named(name)), f"{name}.csv")


@routes.post("/<name>/copy")
@allow(Access.TEACHER)
def copy(name: str, editor: DeckEditor, translator: Translator) -> Response:
    new_name = body(_Name).name.strip()
    editor.copy(name, new_name, translator)
    return _go_to(new_name)


@routes.post("/<name>/delete")
@allow(Access.TEACHER)
def delete(name: str, editor: DeckEditor) -> Response:
    editor.delete(name)
    return go("/decks")


@routes.get("/<name>/card")
@allow(Access.TEACHER)
def card_form(name: str, editor: DeckEditor) -> Response:
    (kind, deck), id = editor.own(name), request.args.get("id")
    card = card_of(deck, id) if id else None
    return page(
        "decks/card.html",
        deck=deck,
        columns=kind.columns,
        cells=kind.write(card, str) if card else request.args,
        tags_lost=editor.tags_lost(name, deck.by_id.keys() - {id}),
        related=kind.related(deck, card),
    )


@routes.post("/<name>/card")
@allow(Access.TEACHER, 64 * 1024)
def save_card(name: str, editor: DeckEditor) -> Response:
    editor.save_card(name, body(dict[str, str]))
    return _go_to(name)


@routes.post("/<name>/card/delete")
@allow(Access.TEACHER)
def delete_card(name: str, editor: DeckEditor) -> Response:
    editor.delete_card(name, body(_CardId).id)
    return _go_to(name)


def _misprints(
    library: ContentLibrary, game: str, deck: Deck, translator: Translator
) -> list[Text]:
    from controller.paper.kit import print_warnings

    return print_warnings(library.catalogue, game, deck, translator)


def _go_to(name: str) -> Response:
    return go(f"/decks/{quote(name)}")
