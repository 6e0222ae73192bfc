from msgspec.structs import replace

from controller.catalogue import Catalogue
from controller.contract import verbatim
from controller.contract.deck import Deck
from controller.games.cybersafety.content.deck import DECK
from controller.games.cybersafety.paper import kit
from controller.games.cybersafety.rules import GAME
from controller.paper.kit import make_kit
from tests.support.pdfs import page_texts


def test_every_piece_is_printed_and_no_back_gives_a_card_away():
    cards = kit(None).parts[0].cards
    assert [card.piece for card in cards] == [piece.id for piece in GAME.pieces(None)]
    assert {card.back for card in cards[:48]} == {None}


def test_a_myth_is_never_printed_without_its_label_and_its_truth():
    myths = [card for card in kit(None).parts[0].cards if "minus" in card.piece]
    assert len(myths) == 8
    for card in myths:
        assert str(card.title).startswith("Myth:")
        assert str(card.body).startswith("The truth:")


def take_home_pages(deck):
    pages = page_texts(make_kit(Catalogue([GAME]), GAME.id, deck=deck, help=[verbatim("Room 4")]))
    first = next(n for n, page in enumerate(pages) if "Tick what you do already" in page)
    return [" ".join(page.split()) for page in pages[first:] if "Blank," not in page]


def test_the_take_home_sheet_is_one_page_with_every_tip_whole():
    (page,) = take_home_pages(DECK)
    assert "Room 4" in page
    best = [card for card in DECK.cards if card.number > 5]
    assert [card.id for card in best if f"{card.title} {card.text}" not in page] == []


def test_the_longest_tip_that_a_teacher_can_write_goes_home_whole():
    title, words = ("Ask Gran " * 33).strip(), ("Watch who is asking. " * 95).strip()
    long = {"title": verbatim(title), "text": verbatim(words)}
    deck = Deck("long", [replace(c, **long) if c.number == 8 else c for c in DECK.cards])
    assert " ".join(take_home_pages(deck)).count(f"{title} {words}") == 4
