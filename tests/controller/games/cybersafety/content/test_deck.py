from controller.games.cybersafety.content.card import SUITS
from controller.games.cybersafety.content.deck import DECK
from controller.games.cybersafety.pictures import card_picture
from controller.games.cybersafety.rules import GAME
from controller.theme.icons import has_icon
from controller.theme.pictures import picture


def test_the_deck_has_the_public_ids():
    ranks = [*range(1, 9), "minus-1", "minus-2"]
    categories = ("scams", "passwords", "responding", "privacy")
    expected = [f"{category}-{rank}" for category in categories for rank in ranks]
    assert list(DECK.by_id) == expected + [f"change-{n}" for n in range(1, 9)]


def test_the_control_cards_need_no_tags():
    assert [piece.id for piece in GAME.pieces(None) if not piece.required] == [
        "draw",
        "end-turn",
        "category-scams",
        "category-passwords",
        "category-responding",
        "category-privacy",
    ]


def test_every_card_has_its_own_words_short_enough_to_read_aloud():
    assert len({str(card.title) for card in DECK.cards}) == 48
    for card in DECK.cards:
        assert has_icon(card.icon)
        assert picture(card_picture(card.icon)).svg
        assert 10 <= len(str(card.text).split()) <= 25
        assert str(card.text).endswith("?") == (card.kind == "change")


def test_categories_differ_in_shape_as_well_as_colour():
    assert len({suit.shape for suit in SUITS.values()}) == 4
    assert len({suit.colour for suit in SUITS.values()}) == 4
