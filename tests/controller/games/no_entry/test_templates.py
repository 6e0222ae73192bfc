from controller.catalogue import Catalogue
from controller.contract import CLOCK
from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.content.icons import key_look
from controller.games.no_entry.content.pictures import card_art
from controller.games.no_entry.rules import GAME
from controller.games.no_entry.rules.moves import Buzzer, Show
from controller.theme.pictures import picture
from tests.support.no_entry import answer, at_the_table, showing, thinking
from tests.support.preview import AROUND, view_of
from web_admin.rendering.art import icon
from web_admin.rendering.renderer import Renderer

RENDERER = Renderer(Catalogue([GAME]))


def pages(match):
    board = RENDERER.fragment(view_of(GAME, match.state, None, 2, match.events), "board", AROUND)
    phone = RENDERER.fragment(view_of(GAME, match.state, 1, 2, match.events), "phone", AROUND)
    return [str(board), str(phone)]


def test_the_icon_reaches_no_page_before_show():
    match = at_the_table(seats=2)
    match.tap("x1")
    assert ["X 1" in page for page in pages(match)] == [False, False]
    match.play(Show())
    assert ["X 1" in page for page in pages(match)] == [True, True]


def test_right_and_wrong_make_the_same_pages():
    right, wrong = showing(seats=2), showing(seats=2)
    right.tap("attack-right")
    wrong.tap("attack-wrong")
    assert pages(right) == pages(wrong)
    assert all("Card in" in page for page in pages(right))


def test_in_think_mode_no_page_marks_an_icon_before_the_verdict():
    for card in DECK.pile("vulnerability")[::3]:
        match = thinking(vulnerability=card.id)
        drawn = pages(match)
        answer(match, True, False, reveal=False)
        match.play(Buzzer(), CLOCK)
        look, name = key_look(card.keys[0].icon), card.keys[0].icon
        marks = (str(icon(look.icon)), f">{name}<", f"key hue-{look.colour}")
        assert not any(mark in page for mark in marks for page in drawn + pages(match))
        by_icons = pages(thinking(vulnerability=card.id, think=False))
        assert all(mark in page for mark in marks for page in by_icons)


def test_every_built_in_card_has_a_picture_of_its_own():
    assert len({picture(card_art(card)).svg for card in DECK.cards}) == 56


def test_phones_are_not_told_to_handle_real_cards():
    match = thinking(think=False)
    match.play(Buzzer(), CLOCK)
    told = " ".join(pages(match)).lower()
    assert "the cards are locked" in told
    assert [words for words in ("turn them", "face down", "cards out") if words in told] == []
