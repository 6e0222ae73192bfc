import re
from collections import Counter

from controller.games.no_entry.content.balance import balance_warnings, guess_percent
from controller.games.no_entry.content.card import KINDS, DeckCard, Key, LinkedDeck
from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.content.icons import key_look
from controller.games.no_entry.content.pictures import card_picture
from controller.theme.icons import has_icon
from controller.theme.palette import HUES

ANSWERS = DECK.pile("attack") + DECK.pile("defence")
ICONS = Counter(card.keys[0].icon for card in DECK.pile("vulnerability"))
TOPICS = {
    "Password": "password",
    "Message": "message",
    "Sharing": "shar|posts",
    "Update": "update|repair|old software",
    "Download": "download|install|maker",
    "Wi-Fi": "Wi-Fi|network",
    "Device": "device|opens easily",
    "Backup": "backup|copy",
}


def test_there_are_56_cards_with_three_vulnerabilities_to_each_of_eight_icons() -> None:
    assert [len(DECK.pile(kind)) for kind in KINDS] == [24, 16, 16]
    assert list(ICONS.values()) == [3] * 8
    assert all(card.text and card.why for card in DECK.cards)


def test_it_is_balanced_and_a_blind_guess_is_right_about_a_quarter_of_the_time() -> None:
    assert balance_warnings(DECK) == []
    assert all(20 <= guess_percent(DECK, kind) <= 30 for kind in ("attack", "defence"))


def test_each_answer_s_reason_speaks_of_each_of_its_icons() -> None:
    links = [(card, key.icon) for card in ANSWERS for key in card.keys]
    assert [(c.id, icon) for c, icon in links if not re.search(TOPICS[icon], c.why)] == []


def test_icons_differ_in_shape_and_colour_and_no_picture_is_one_of_them() -> None:
    shapes, colours = map(set, zip(*map(key_look, ICONS), strict=True))
    pictures = set(map(card_picture, ANSWERS))
    assert (len(shapes), len(colours), len(pictures)) == (8, 8, 32)
    assert not shapes & pictures
    assert all(map(has_icon, shapes | pictures))


def test_an_imported_deck_s_icons_all_differ_whatever_their_order_or_case() -> None:
    names = [f"Topic {letter}" for letter in "abcdefghijklmnopqrstuvwx"]
    cards = tuple(DeckCard(name, "vulnerability", name, (Key(name),)) for name in names)
    looks = [key_look(name, LinkedDeck("own", cards)) for name in names]
    assert len({look.icon for look in looks}) == 24
    assert looks == [key_look(name.upper(), LinkedDeck("own", cards[::-1])) for name in names]
    assert all(has_icon(look.icon) and look.colour in HUES for look in looks)
