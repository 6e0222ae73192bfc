import pytest

from controller.catalogue import Catalogue
from controller.contract import End, Refused
from controller.contract.simulate import bot_setup, playthrough
from controller.games.protection_and_deception.rules import GAME, moves
from tests.support.bare_match import BareMatch
from tests.support.covers import Uncovered
from tests.support.preview import AROUND, view_of
from tests.support.protection_and_deception import ONE, Duel
from web_admin.rendering.renderer import Renderer

RENDERER = Renderer(Catalogue([GAME]))
VIEWERS = [(1, "phone"), (2, "phone"), (None, "phone"), (None, "board")]


def page(state, seat, surface="phone"):
    return RENDERER.fragment(view_of(GAME, state, seat=seat, seats=2), surface, AROUND)


@pytest.mark.parametrize(("seat", "surface"), VIEWERS)
def test_every_stage_and_ending_has_a_page(seat, surface):
    abandoned = BareMatch(GAME, 2, lan="own")
    abandoned.play(End())
    steps = list(playthrough(GAME, bot_setup(GAME, 2, {"lan": "own"}), "pages"))
    for state in (abandoned.state, *(step.state for step in (*steps[:6], *steps[-2:]))):
        assert "<svg" in page(state, seat, surface)


def test_a_jam_and_a_draft_lan_show_under_the_cover_only():
    duel, building = Duel(pace=3), BareMatch(GAME, 2, lan="own")
    duel.put(1, "dos", "2:M2")
    for state, secret in ((duel.state, "Jam Bilal"), (building.state, "M1-C1")):
        assert secret in page(state, 1)
        assert secret not in str(Uncovered(page(state, 1)).parts)


def test_a_refusal_that_names_a_card_or_a_link_is_secret():
    duel, building = Duel(pace=3), BareMatch(GAME, 2, lan="own")
    ring = duel.put(1, "virus", "2:M2")
    for match, move in (
        (duel, moves.Jam(ring)),
        (duel, moves.Spawn("virus")),
        (building, moves.SetLan(("M1-C1",))),
        (BareMatch(GAME, 2), None),
    ):
        with pytest.raises(Refused) as refused:
            match.play(move or moves.SetPackage(match.state.side(1).critical.name, 1), ONE)
        assert refused.value.secret, move


def test_a_trojan_inspects_and_a_dos_jams_by_a_tap():
    duel = Duel(pace=3)
    duel.put(1, "dos", "2:M2")
    assert "Jam Bilal’s mesh point 2" in page(duel.state, 1)
    duel.strike("trojan", 1)
    assert page(duel.state, 1).count('aria-label="Inspect computer') == 7
