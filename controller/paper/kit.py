"""A game's printable kit, as one PDF that is printed in one go."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from controller.catalogue import Catalogue
from controller.contract import About
from controller.contract.deck import Deck
from controller.contract.game import AnyGame
from controller.contract.parts import load_part
from controller.contract.translator import ENGLISH, Translator
from controller.paper.card_design import CardBack
from controller.paper.card_sheets import add_cards
from controller.paper.document import Document
from controller.paper.flow import Sheet, add_one_page
from controller.paper.geometry import Paper
from controller.paper.kit_sheets import Contents, help_panel, making_sheet, rules_sheet
from controller.paper.misprints import misprints
from controller.paper.parts import Cards, GamePaper, Kit, Part, Pawns, Poster
from controller.paper.pawn_sheets import add_pawn_page, pawn_pages
from controller.paper.tiles import add_tile, tiles
from sentences import Text, text

_MAKING_PAGE_INDEX = 1


def make_kit(
    catalogue: Catalogue,
    game_id: str,
    paper: Paper = "a4",
    deck: Deck | None = None,
    translator: Translator = ENGLISH,
    *,
    large_print: bool = False,
    numbers: Mapping[str, int] | None = None,
    help: Sequence[Text] = (),
) -> bytes:
    """A game with no paper part still has its rules sheet. `deck` defaults to the game's own.

    `numbers` are printed on the pieces, by id. Without them, pieces are numbered in their order.
    `help` is where the school's pupils can get help.
    """
    game, kit = catalogue[game_id], _kit_of(catalogue, game_id, deck)
    deck = deck or game.built_in_deck
    return print_kit(
        game, kit, paper, deck, translator, large_print=large_print, numbers=numbers, help=help
    )


def print_warnings(
    catalogue: Catalogue, game_id: str, deck: Deck | None, translator: Translator = ENGLISH
) -> list[Text]:
    """A sentence for each card of the deck that will not print whole."""
    return [found.warning for found in misprints(_kit_of(catalogue, game_id, deck), translator)]


def _kit_of(catalogue: Catalogue, game_id: str, deck: Deck | None) -> Kit:
    own = load_part(catalogue[game_id].parts.paper, GamePaper)
    return own.kit(deck or catalogue[game_id].built_in_deck) if own else Kit()


def print_kit(
    game: AnyGame,
    kit: Kit,
    paper: Paper = "a4",
    deck: Deck | None = None,
    translator: Translator = ENGLISH,
    *,
    large_print: bool = False,
    numbers: Mapping[str, int] | None = None,
    help: Sequence[Text] = (),
) -> bytes:
    about = game.about
    kit = replace(kit, parts=[_with_help(part, help) for part in kit.parts])
    document = Document(about.title, paper, translator)
    add_one_page(document, rules_sheet(about, kit, help))
    if not any(isinstance(part, Cards | Pawns | Poster) for part in kit.parts):
        for part in kit.parts:
            _add_part(document, part, about, {}, double_sided=False, large_print=large_print)
        return document.finish()

    numbers = numbers or {piece.id: number for number, piece in enumerate(game.pieces(deck), 1)}
    double_sided = any(isinstance(part, Cards) for part in kit.parts)
    contents = [Contents(text("Rules"), 1, 1)]
    # The second page lists the others, so it holds its place until they are laid out.
    document.new_page()
    for part in kit.parts:
        first = len(document.pages) + 1
        _add_part(
            document, part, about, numbers, double_sided=double_sided, large_print=large_print
        )
        if len(document.pages) >= first:
            contents.append(Contents(part.title, first, len(document.pages)))
    faulty = list(dict.fromkeys(found.piece for found in misprints(kit, translator)))
    add_one_page(document, making_sheet(about, kit, contents, faulty, double_sided=double_sided))
    document.pages[_MAKING_PAGE_INDEX] = document.pages.pop()
    return document.finish(double_sided=double_sided)


def _with_help(part: Part, help: Sequence[Text]) -> Part:
    if isinstance(part, Sheet) and part.goes_home:
        return replace(part, blocks=[*part.blocks, help_panel(help)])
    return part


def _add_part(
    document: Document,
    part: Part,
    about: About,
    numbers: Mapping[str, int],
    *,
    double_sided: bool,
    large_print: bool,
) -> None:
    pages: list[Callable[[], None]]
    if isinstance(part, Cards):
        add_cards(
            document,
            part,
            CardBack(about.title, about.icon, about.colour),
            numbers,
            large=large_print,
        )
        return
    if isinstance(part, Pawns):
        pages = [partial(add_pawn_page, document, page, numbers) for page in pawn_pages(part)]
    elif isinstance(part, Poster):
        pages = [partial(add_tile, document, part, tile) for tile in tiles(part, document.sheet)]
    else:
        pages = [partial(add_one_page, document, part)]
    for add_page in pages:
        add_page()
        if double_sided:
            document.new_page(text("Blank, for printing on both sides"))
