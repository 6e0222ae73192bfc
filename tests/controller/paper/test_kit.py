from io import BytesIO
from types import SimpleNamespace

import pytest
from pypdf import PdfReader

from controller.catalogue import find_games
from controller.contract import About, PieceInfo, text
from controller.contract.parts import load_part
from controller.paper.blocks import Paragraph
from controller.paper.canvas import PageCanvas
from controller.paper.card_design import Card, CardBack
from controller.paper.flow import Sheet
from controller.paper.geometry import PAPERS, Paper
from controller.paper.kit import make_kit, print_kit, print_warnings
from controller.paper.parts import Cards, GamePaper, Kit, Pawn, Pawns, Poster
from controller.paper.tiles import OVERLAP_MM, tiles
from controller.paper.typeface import PageTypeface
from tests.support.pdfs import page_texts, printed_on

CATALOGUE = find_games()
WORDS = text("Words")
GAME = SimpleNamespace(
    about=About(text("Toy"), WORDS, "star", "mint", WORDS, 5, (WORDS,), (), WORDS, 1),
    pieces=lambda deck: [PieceInfo(id, WORDS, WORDS) for id in ("c", "a", "d", "b", "pawn")],
)
CARDS = Cards(
    "Pack",
    [
        Card(id, id * 3, "Toy", "star", "mint", back=CardBack(id * 3, "star", "sky"))
        for id in "abcd"
    ],
)


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_every_game_s_kit_has_its_rules_on_one_page_and_all_its_required_pieces(
    game_id: str,
) -> None:
    game = CATALOGUE[game_id]
    rules = page_texts(make_kit(CATALOGUE, game_id, "letter"))[0]
    assert all(str(line) in rules for line in (*game.about.how_to_play, game.about.credit))

    assert print_warnings(CATALOGUE, game_id, None) == []

    own = load_part(game.parts.paper, GamePaper)
    parts = own.kit(game.built_in_deck).parts if own else ()
    printed = {card.piece for part in parts if isinstance(part, Cards) for card in part.cards}
    printed |= {pawn.piece for part in parts if isinstance(part, Pawns) for pawn in part.pawns}
    assert {p.id for p in game.pieces(game.built_in_deck) if p.required and not p.point} <= printed


@pytest.mark.parametrize(("paper", "large"), [("a4", False), ("letter", True)])
def test_each_back_lies_behind_its_front(paper: Paper, large: bool) -> None:
    pdf = print_kit(GAME, Kit(parts=[CARDS]), paper, large_print=large)
    sheet = PAPERS[paper]
    assert PdfReader(BytesIO(pdf)).pages[2].mediabox.width == pytest.approx(
        sheet.width * 72 / 25.4, abs=0.01
    )
    fronts, backs = ({run.words: run for run in printed_on(pdf, page)} for page in (3, 4))
    offsets = [
        (sheet.width - backs[name].x - fronts[name].x, backs[name].y - fronts[name].y)
        for name in ("bbb", "ddd")
    ]
    # Both titles are centred, so their starts fall short of the mirror line by half their widths.
    sizes = (fronts["bbb"].size, backs["bbb"].size)
    title_width = sum(PageTypeface().width("bbb", size, bold=True) for size in sizes) / 2
    assert offsets[0] == pytest.approx(offsets[1], abs=0.05)
    assert offsets[0][0] == pytest.approx(title_width, abs=0.2)
    assert fronts["bbb"].size == (22.5 if large else 12)


def test_cards_are_laid_out_and_numbered_in_enrolment_order() -> None:
    front = page_texts(print_kit(GAME, Kit(parts=[CARDS])))[2]
    assert front.startswith("Toy ccc c 1 Toy aaa a 2 Toy ddd d 3 Toy bbb b 4")


def test_a_kit_with_cards_prints_double_sided_in_one_go() -> None:
    pawns = Pawns("Pawns", [Pawn("pawn", "Star", "star", "amber")])
    parts = [Sheet("Advice", [Paragraph("Think")]), CARDS, pawns]
    pages = page_texts(print_kit(GAME, Kit(parts=parts)))
    assert "Print on both sides" in pages[1]
    assert "Advice 3–4 Pack 5–6 Pawns 7–8" in pages[1]
    assert ["Blank" in page for page in pages[2:]] == [False, True, False, False, False, True]


def test_a_poster_keeps_its_true_size_across_pages() -> None:
    def draw(canvas: PageCanvas) -> None:
        for words, x in (("West", 10), ("X", 150), ("East", 280)):
            canvas.label(words, x, 50, 10, align="left")

    pdf = print_kit(GAME, Kit(parts=[Poster("Board", 300, 100, draw)]))
    assert [page.partition(" Row")[0] for page in page_texts(pdf)[2:]] == ["West X", "X East"]
    left, right = (next(r for r in printed_on(pdf, page) if r.words == "X") for page in (3, 4))
    assert left.x - right.x == pytest.approx(190 - OVERLAP_MM, abs=0.02)
    assert "Print on one side" in page_texts(pdf)[1]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("side", [5, 190, 191, 370, 600])
def test_tiles_cover_the_whole_drawing(paper: Paper, side: int) -> None:
    first, *_, last = tiles(Poster("Board", side, side, print), PAPERS[paper]) * 2
    assert max(first.window.x, first.window.y) <= 0
    assert min(last.window.right, last.window.bottom) >= side
