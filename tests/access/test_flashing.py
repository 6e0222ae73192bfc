"""At most three flashes a second, and none in calm mode."""

from functools import cache
from itertools import pairwise

import pygame
import pytest
from msgspec.structs import replace

from controller.contract import Cue
from controller.lights.compositor import Compositor
from controller.lights.flash_limit import FlashLimiter
from controller.screen import preview
from controller.screen.painter import Painter
from controller.screen.showing import Showing
from controller.station.display import Display, Idle, Notice, OutputSettings
from controller.station.station import FRAMES_A_SECOND
from tests.support.flashes import most_flashes
from tests.support.tour import GAMES, matches

DARK, WHITE, RED, GREY = (0, 0, 0), (255, 255, 255), (255, 0, 0), (127, 127, 127)


@cache
def cued_moves(id):
    """From a bot match, the first move to give each cue: the views around it, and its cues."""
    game, match, seen, moves = GAMES[id], matches(id)[0], set(), []
    for before, step in pairwise([match.steps[0], *match.steps]):
        cues = [event.cue for event in step.events if event.cue and event.audience is None]
        if new := {cue.name for cue in cues} - seen:
            seen |= new
            views = [
                preview.view_of(game, s.state, match.seats, s.events, match.options)
                for s in (before, step)
            ]
            moves.append((*views, cues))
    return moves


def painted(id, calm, seconds_a_move):
    """The frames that a game asks for, before any steadying."""
    painter, frames = Compositor(GAMES), []
    painter.calm = calm
    for _, view, cues in cued_moves(id):
        painter.show(Idle(), view, now := len(frames) / FRAMES_A_SECOND)
        for cue in cues:
            painter.cue(cue, now)
        for _ in range(round(seconds_a_move * FRAMES_A_SECOND)):
            frames.append(painter.frame(len(frames) / FRAMES_A_SECOND))
    return frames


def steadied(frames, calm):
    steadier = FlashLimiter()
    return [steadier.steadied(f, n / FRAMES_A_SECOND, calm) for n, f in enumerate(frames, 1)]


def flashes(frames):
    return most_flashes([list(frame.values()) for frame in frames], FRAMES_A_SECOND)


def strobe(one, other, frames_each):
    return [{"core": (one, other)[n // frames_each % 2]} for n in range(3 * FRAMES_A_SECOND)]


@pytest.mark.parametrize("colours", [(WHITE, DARK), (RED, GREY)])
def test_a_strobe_is_counted_and_then_steadied(colours):
    frames = strobe(*colours, frames_each=4)
    assert [flashes(f) for f in (frames, steadied(frames, False), steadied(frames, True))] == [
        5,
        3,
        0,
    ]


def test_a_slow_blink_is_left_alone():
    assert steadied(frames := strobe(WHITE, DARK, frames_each=10), calm=False) == frames


@pytest.mark.parametrize("calm", [False, True])
def test_a_light_that_was_held_ends_up_right(calm):
    rest = [{"core": RED}] * 2 * FRAMES_A_SECOND
    assert steadied(strobe(WHITE, DARK, frames_each=1) + rest, calm)[-1] == rest[-1]


def test_a_games_own_effects_keep_to_three_flashes(game):
    assert 1 <= flashes(painted(game.id, calm=False, seconds_a_move=3)) <= 3


def test_so_do_they_when_moves_pile_up(game):
    assert flashes(steadied(painted(game.id, False, seconds_a_move=0.15), calm=False)) <= 3


@pytest.mark.parametrize("seconds_a_move", [0.15, 1.5])
def test_calm_leds_never_flash(game, seconds_a_move):
    assert flashes(steadied(painted(game.id, True, seconds_a_move), calm=True)) == 0


@pytest.mark.parametrize(("calm", "most"), [(False, 3), (True, 0)])
def test_hammering_the_reader_cannot_strobe_the_table(table, calm, most):
    table.app.settings.change({"calm": calm})
    station, frames = table.app.station, []
    for number in range(2 * FRAMES_A_SECOND):
        table.clock.seconds += 1 / FRAMES_A_SECOND
        if number % 7 == 0:
            notice = Notice(number + 1, "No", "refused", Cue("refused"))
            station.show(Display(Idle(), notice=notice, output=OutputSettings(calm=calm)))
        station.paint()
        frames.append(station.frame)
    assert most_flashes(frames, FRAMES_A_SECOND) == most


def test_the_calm_screen_changes_once_and_then_stands_still(game):
    painter = Painter(pygame.Surface((320, 180)), GAMES, strict=True)

    def pictures(views, calm, start):
        before, after = (
            replace(preview.display_of(replace(view, timer=None)), output=OutputSettings(calm=calm))
            for view in views
        )
        painter.paint(Showing(before, start, start), start)
        for seconds in (0.05, 0.2, 0.9):
            painter.paint(Showing(after, start + 10, start + 10), start + 10 + seconds)
            yield pygame.image.tobytes(painter.canvas.surface, "RGB")

    moves = [views for *views, _ in cued_moves(game.id)]
    assert any(len(set(pictures(views, False, 0))) > 1 for views in moves)
    assert {len(set(pictures(views, True, 20 * n))) for n, views in enumerate(moves, 1)} == {1}
