import pytest
from msgspec.structs import replace

from controller.contract import End
from controller.games.no_entry.content.card import DeckCard, Key, LinkedDeck
from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.rules import GAME
from controller.games.no_entry.rules.moves import Reveal, Show
from controller.games.no_entry.rules.state import Pair, Round
from controller.screen import preview
from tests.support.bare_match import BareMatch
from tests.support.no_entry import thinking

MANY_KEYS = tuple(Key(icon, n) for icon in ("Code", "Environment", "Management") for n in (1, 2, 7))
BARE_DECK = LinkedDeck(
    "bare",
    (
        DeckCard("v", "vulnerability", "V", (Key("Management", 7),)),
        DeckCard("a", "attack", "A", MANY_KEYS),
        DeckCard("d", "defence", "D", MANY_KEYS[:-1]),
    ),
)


def cut_short(match):
    view = preview.view_of(GAME, match.state, 0, match.events, {"cards": "table"})
    return preview.render(GAME, view, size=(1280, 720)).cut_short


def wordiest(deck, kind):
    return max(deck.pile(kind), key=lambda card: len(card.title + card.text + card.why)).id


@pytest.mark.parametrize("deck", [DECK, BARE_DECK], ids=["built-in", "imported"])
def test_every_step_with_real_cards_fits_the_screen(deck):
    match = BareMatch(GAME, 0, deck, cards="table")
    steps = (
        lambda: match.tap(wordiest(deck, "vulnerability")),
        lambda: match.play(Show()),
        lambda: match.tap(wordiest(deck, "attack")),
        match.wait,
        lambda: match.tap(wordiest(deck, "defence")),
        lambda: match.play(Reveal()),
        lambda: match.play(End()),
    )
    assert not cut_short(match)
    for step in steps:
        step()
        assert not cut_short(match)


def test_the_longest_reasons_of_think_mode_can_be_read_from_the_back():
    match = thinking(vulnerability="open-wifi")
    hands = Pair(("account-takeover", "eavesdropping"), ("firewall", "known-networks"))
    worst = Round(1, "easy-password", Pair("ransomware", "firewall"))
    for round in (
        replace(worst, hands=Pair(("account-takeover",), ("password-manager",))),
        replace(match.state.round, hands=hands, answers=Pair("sabotage", "regular-backups")),
    ):
        state = replace(match.state, step="verdict", round=None, scored=round)
        drawn = preview.render(GAME, preview.view_of(GAME, state, 2, [], {}), size=(1920, 1080))
        small = [words for words, _ in drawn.too_small if words not in preview.NAMES]
        assert drawn.cut_short + small == []
