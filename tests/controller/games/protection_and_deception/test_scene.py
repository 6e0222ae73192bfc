import pygame

from controller.games.protection_and_deception.rules import GAME
from controller.screen import preview
from controller.theme.palette import rgb, screen_hex
from tests.support.protection_and_deception import Duel


def test_a_blocked_strike_takes_the_stage_and_then_gives_the_map_back():
    pygame.font.init()
    duel = Duel(pace=3)
    before = preview.view_of(GAME, duel.state, 2, [], {})
    duel.strike("worm", 4)
    after = preview.view_of(GAME, duel.state, 2, [], {})
    during, later = (preview.render(GAME, after, before=before, seconds=s) for s in (2, 5))
    on_the_card = (580, 560)
    assert during.surface.get_at(on_the_card)[:3] == rgb(screen_hex("mint"))
    assert later.surface.get_at(on_the_card)[:3] != rgb(screen_hex("mint"))
    assert during.cut_short == []
