"""Think mode and an imported deck's long words, in a real browser."""

import dataclasses

from msgspec.structs import replace

from controller.contract import CLOCK, seat_actor
from controller.games.no_entry.content.card import DeckCard, Key, LinkedDeck
from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.rules import GAME
from controller.games.no_entry.rules.moves import Buzzer, Hint, Reveal
from controller.games.no_entry.rules.state import Pair
from tests.support.browser import LEAST_PHONE
from tests.support.no_entry import answer, thinking
from tests.support.phases import survey
from tests.support.preview import Preview, view_of
from tests.web_admin.test_frame_games import play_to_the_end

PLACES = """(cards) => cards.map((it) => [it.offsetTop, it.offsetHeight])"""


def seen(match, seat):
    return view_of(GAME, match.state, seat, 2, match.events)


def test_think_mode_is_played_to_its_end_by_tapping_what_is_in_view(table, web, devices):
    game = dataclasses.replace(GAME, short_match={"target": 3, "think": True})
    play_to_the_end(table, web, devices, game)


def test_the_wordiest_hands_fit_the_smallest_phone_and_a_hint_moves_no_card(table, devices):
    match, preview = thinking(), Preview(devices.open(LEAST_PHONE), table.app.catalogue)
    piles = (sorted(DECK.pile(k), key=lambda c: -len(c.text)) for k in ("attack", "defence"))
    hands = Pair(*(tuple(card.id for card in pile[:4]) for pile in piles))
    match.state = replace(match.state, round=replace(match.state.round, hands=hands))
    for seat in (1, 2):
        preview.show(seen(match, seat), "phone")
        preview.page.evaluate("document.fonts.ready.then(() => null)")
        hand, cards = preview.page.locator("#frame-hand"), preview.page.locator("#cards > *")
        assert hand.evaluate("it => it.scrollHeight - it.clientHeight") <= 2
        before = cards.evaluate_all(PLACES)
        match.play(Hint(), seat_actor(seat))
        preview.update(seen(match, seat))
        preview.page.locator("#lock").wait_for()
        assert cards.evaluate_all(PLACES) == before


def test_an_imported_deck_s_long_words_stay_within_reach(devices):
    keys, words = (Key("Environment", 12),), "Long words. " * 160
    kinds = ("vulnerability", "attack", "defence")
    deck = LinkedDeck(
        "own", [DeckCard(k, k, "Wide title " * 25, keys, words, words) for k in kinds]
    )
    match, views = thinking(deck, "vulnerability"), {}
    match.play(Hint(), seat_actor(1))
    answer(match, True, None, reveal=False)
    for move in (Buzzer(), Reveal(), None):
        views |= {f"{match.state.step} {seat}": seen(match, seat) for seat in (1, None)}
        if move:
            match.play(move, CLOCK)
    assert survey(devices, views, screens=("phone", "board")) == []
