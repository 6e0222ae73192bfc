from controller.games.no_entry.content.card import DeckCard, Key, LinkedDeck
from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.paper import kit
from controller.games.no_entry.rules import GAME
from controller.paper.kit import print_kit
from tests.support.pdfs import page_texts


def test_every_card_is_printed_whole_and_a_back_tells_only_its_kind() -> None:
    pages = page_texts(print_kit(GAME, kit(None), deck=DECK))
    fronts, backs = " ".join(pages[2::2]), " ".join(pages[3::2])
    for card in DECK.cards:
        assert f"{card.title} {card.text}" in fronts
        assert card.title not in backs
    assert [backs.count(kind) for kind in ("Vulnerability", "Attack", "Defence")] == [24, 16, 16]


def test_an_imported_deck_keeps_every_link_however_long_its_texts_are() -> None:
    keys = tuple(Key(f"Topic{letter}", n) for letter in "ABCDEFGHIJKL" for n in (1, 2))
    deck = LinkedDeck(
        "own",
        (
            DeckCard("d", "defence", "Защита " * 40, keys, "Long words. " * 160),
            DeckCard("a", "attack", "<b>{x}</b> **y**", keys[:1]),
            DeckCard("v", "vulnerability", "W" * 300, keys[:1], "Long words. " * 160),
        ),
    )
    front = page_texts(print_kit(GAME, kit(deck), deck=deck))[2]
    assert all(f"Topic{letter} 1/2" in front for letter in "ABCDEFGHIJKL")
    assert front.index("WWW") < front.index("<b>{x}</b> **y**") < front.index("Защита")
    assert "…" in front
    assert front.count("TopicA 1 ") == 2, "The vulnerability and the attack both show their key"
