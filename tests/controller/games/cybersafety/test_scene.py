import pytest
from msgspec.structs import replace

from controller.contract import Bell, End
from controller.games.cybersafety.content.deck import DECK
from controller.games.cybersafety.rules import GAME
from controller.screen import preview
from tests.support.cybersafety import laid_out, scenes


def unreadable(state, events, seats):
    canvas = preview.render(GAME, preview.view_of(GAME, state, seats, events))
    return canvas.cut_short + [each for each in canvas.too_small if each[0] not in preview.NAMES]


def cut_short(match):
    return unreadable(match.state, match.events, len(match.state.hands))


def test_the_back_row_can_read_every_scene():
    faults = {name: unreadable(*scene) for name, scene in scenes().items()}
    assert {name: found for name, found in faults.items() if found} == {}


def wordiest(kind):
    cards = (card for card in DECK.cards if card.kind == kind)
    return max(cards, key=lambda card: len(f"{card.title}{card.text}"))


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("kind", ["number", "minus", "change"])
def test_the_wordiest_cards_fit_beside_a_reshuffle_in_the_last_round(kind, large_text):
    card = wordiest(kind)
    top = "change-1" if card.id != "change-1" else "change-2"
    match = laid_out(
        top,
        [card.id],
        named=card.category or "scams",
        cards="table",
        seats=6,
        to_draw=0,
        large_text=large_text,
    )
    match.play(Bell())
    match.tap(card.id)
    assert not cut_short(match)


@pytest.mark.parametrize("cards_seen", [0, 8, 20, 48])
def test_the_recap_fits_however_much_came_up(cards_seen):
    match = laid_out("scams-1", ["scams-2"], seats=6)
    match.state = replace(match.state, seen=tuple(DECK.by_id)[:cards_seen])
    match.play(End())
    assert not cut_short(match)
