"""Nothing on the host screen is under 32 pixels at 1080p, except a long nickname."""

import pygame
import pytest

from controller.catalogue import find_games
from controller.screen import preview
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.painter import Painter
from controller.screen.showing import Showing
from tests.support.screens import shared_displays

SMALLEST_NICKNAME = 24
VIEWS_OF_A_PHASE = 4


@pytest.fixture(scope="module")
def painter(catalogue):
    return Painter(pygame.Surface((1920, 1080)), catalogue, settled=True, strict=True)


def unreadable(painter, display, now=0):
    painter.paint(Showing(display), now)
    return painter.canvas.cut_short + [
        (words, size)
        for words, size in painter.canvas.too_small
        if words not in preview.NAMES or size < SMALLEST_NICKNAME
    ]


def test_the_canvas_records_type_that_is_small_or_was_shrunk():
    canvas = Canvas(pygame.Surface((1920, 1080)))
    canvas.text("Large", Box(0, 0, 400, 60), 32)
    canvas.text("Small", Box(0, 0, 400, 60), 31)
    canvas.text("Shrunk", Box(0, 0, 400, 60)._replace(w=90), 40)
    assert [words for words, _ in canvas.too_small] == ["Small", "Shrunk"]


def test_the_shared_scenes_can_be_read(painter, catalogue):
    faults = {
        name: unreadable(painter, display)
        for name, display in shared_displays(catalogue).items()
        # The others show a game's own scene, which has tests of its own.
        if "pause" not in name and name != "notice"
    }
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("id", list(find_games()))
def test_a_lobby_says_every_rule_in_type_that_can_be_read(painter, catalogue, id):
    game = catalogue[id]
    view = next(preview.match_views(game, game.seating(game.options_type()).most))
    display, pictures = preview.display_of(preview.lobby_of(view)), set()
    for turn in range(len(game.about.how_to_play)):
        assert unreadable(painter, display, 8 * turn) == []
        pictures.add(hash(painter.canvas.surface.get_buffer().raw))
    assert len(pictures) == len(game.about.how_to_play)


@pytest.mark.parametrize("id", find_games())
def test_every_phase_of_a_game_can_be_read(painter, catalogue, id):
    game, faults = catalogue[id], set()
    seating = game.seating(game.options_type())
    for players in {seating.best, seating.most}:
        phases = {}
        for view in preview.match_views(game, players, game.short_match):
            phases.setdefault(view.phase, []).append(view)
        for phase, views in phases.items():
            for view in [*views[:: len(views) // VIEWS_OF_A_PHASE + 1], views[-1]]:
                found = unreadable(painter, preview.display_of(view))
                faults.update((players, phase, fault) for fault in found)
    assert faults == set()
