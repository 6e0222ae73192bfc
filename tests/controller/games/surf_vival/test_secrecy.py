"""Two matches with the same public moves and different secrets must look and sound the same."""

from functools import cache
from itertools import islice

import pygame
import pytest

from controller.catalogue import Catalogue
from controller.contract import HOST, TABLE, Actor, seat_actor
from controller.games.surf_vival.rules import GAME
from controller.lights.compositor import Compositor
from controller.screen import preview as screen
from tests.support import preview as pages
from tests.support.covers import Uncovered
from tests.support.surf_twins import glimpses, loud_traps, safe_routes, twins
from tests.support.surf_vival import public
from web_admin.rendering.renderer import Renderer

CATALOGUE = Catalogue([GAME])
RENDERER = Renderer(CATALOGUE)


def views(game, glimpse):
    state = glimpse.state
    lookers = (HOST, TABLE, Actor("watcher", 1))
    asked = [(game.choices(state, actor), game.decision(state, actor)) for actor in lookers]
    return game.view(state, None), asked, game.timers(state), game.progress(state)


def events(game, glimpse):
    return public(glimpse.fresh)


def sounds(game, glimpse):
    return [(event.cue.name, event.cue.level) for event in public(glimpse.fresh) if event.cue]


def table_view(game, glimpse):
    return screen.view_of(game, glimpse.state, len(glimpse.state.players), glimpse.events)


def led_frames(game, glimpse):
    painter, view = Compositor(CATALOGUE), table_view(game, glimpse)
    painter.show(screen.display_of(view).scene, view, 0)
    for event in public(glimpse.fresh):
        if event.cue:
            painter.cue(event.cue, 0)
    return [painter.frame(seconds) for seconds in (0.1, 0.9, 2, 5)]


def screen_pixels(game, glimpse):
    canvas = screen.render(GAME, table_view(game, glimpse), size=(384, 216))
    return pygame.image.tobytes(canvas.surface, "RGB")


def board_page(game, glimpse):
    view = pages.view_of(game, glimpse.state, None, len(glimpse.state.players), glimpse.events)
    return RENDERER.fragment(view, "board", pages.AROUND)


def covered_phones(game, glimpse):
    """What a neighbour sees of each phone: all but what lies under its cover."""
    shown = []
    for seat in glimpse.state.seats:
        view = pages.view_of(game, glimpse.state, seat, len(glimpse.state.players), glimpse.events)
        page = Uncovered(RENDERER.fragment(view, "phone", pages.AROUND))
        assert page.covers
        shown.append(page.parts)
    return shown


@cache
def every_step(game, seed):
    return list(glimpses(*twins(game, 3 + seed % 10, f"twins/{seed}")))


def traps_in_reach(glimpse):
    return {trap.point for trap in glimpse.state.traps} & {
        *GAME.view(glimpse.state, None).reachable
    }


def sprang(glimpse):
    return any(event.fact and event.fact.kind in ("hit", "blocked") for event in glimpse.fresh)


def near_a_trap(game, seed):
    """For the costly channels: the first step at which only one twin has a trap near, or sprung."""
    for secret in (traps_in_reach, sprang):
        steps = every_step(game, seed)
        yield from islice(((a, b) for a, b in steps if secret(a) != secret(b)), 1)


CHANNELS = {
    views: (every_step, 40),
    events: (every_step, 40),
    sounds: (every_step, 20),
    led_frames: (near_a_trap, 20),
    board_page: (near_a_trap, 10),
    covered_phones: (near_a_trap, 4),
    screen_pixels: (near_a_trap, 4),
}


def differences(game, channel):
    """For each step of each pair, whether this channel tells the twins apart."""
    steps, pairs = CHANNELS[channel]
    for seed in range(pairs):
        for one, other in steps(game, seed):
            yield channel(game, one) != channel(game, other)


@pytest.mark.parametrize("channel", CHANNELS)
def test_no_public_channel_tells_twins_apart(channel):
    compared = list(differences(GAME, channel))
    assert len(compared) >= 6
    assert not any(compared)


@pytest.mark.parametrize(
    ("leak", "channel"),
    [
        *((loud_traps, channel) for channel in CHANNELS if channel is not views),
        *((safe_routes, channel) for channel in CHANNELS if channel not in (events, sounds)),
    ],
)
def test_a_planted_leak_is_caught(leak, channel):
    assert any(differences(leak(), channel))


def involved(state, seat):
    """Whether the seat is a hacker, has met a trap or has been lured."""
    met = any(m.other == seat and m.kind in ("hit", "blocked", "lure") for m in state.moments)
    return met or state.player(seat).role == "hacker"


def phone(state, seat):
    actor = seat_actor(seat)
    return GAME.view(state, seat), GAME.choices(state, actor), GAME.decision(state, actor)


def test_an_uninvolved_citizens_phone_cannot_tell_twins_apart():
    compared_after_a_hit = 0
    for seed in range(20):
        for one, other in every_step(GAME, seed):
            for seat in one.state.seats:
                mine, theirs = phone(one.state, seat), phone(other.state, seat)
                own_vote_differs = mine[0].me.vote != theirs[0].me.vote
                if not (
                    involved(one.state, seat) or involved(other.state, seat) or own_vote_differs
                ):
                    assert mine == theirs
                    compared_after_a_hit += any(player.loot for player in one.state.players)
    assert compared_after_a_hit > 1000
