from colorsys import rgb_to_hsv
from math import dist

import pytest

from controller.contract import Cue, End
from controller.games.surf_vival import lights
from controller.games.surf_vival.rules import GAME
from controller.games.surf_vival.rules.moves import Mark, Replay
from controller.lights.layers import DARK, SETTLE_SECONDS, Moment, composed, led, seat_led
from controller.screen.preview import view_of
from tests.support.surf_vival import Surf

CUES = [
    Cue("start"),
    *(
        Cue(name, worth=15, at="duck-7", seat=2)
        for name in ("scan", "treasure", "trap", "out", "siren", "refused", "gavel", "meeting")
    ),
]


def frame(surf, cue=None, age=SETTLE_SECONDS, calm=False):
    view = view_of(GAME, surf.state, len(surf.state.players), surf.events)
    effect = lights.effect(cue, view, Moment(age, calm=calm)) if cue else ()
    return composed([*lights.layers(view, Moment(calm=calm)), *effect])


def swings(levels):
    """How often a light turns from rising to falling by a good part of its range."""
    count, low, high = 0, levels[0], None
    for level in levels:
        if high is None:
            low, high = min(low, level), level if level - low > 60 else None
        elif high - level > 60:
            count, low, high = count + 1, level, None
        else:
            high = max(high, level)
    return count


def test_pawns_shine_over_dim_zones():
    shown = frame(Surf())
    assert (shown["home-12"], shown["home-3"], shown["home-1"]) == (seat_led(1), seat_led(2), DARK)
    assert len({shown["ant-1"], shown["duck-1"], shown["cat-3"]}) == 3
    assert max(shown["duck-1"]) < 80


def test_a_roll_lights_exactly_the_reachable_points_and_a_mark_outshines_them():
    surf = Surf()
    surf.rolled(1, 3)
    lit = {point for point, colour in frame(surf).items() if colour == seat_led(1, 0.55)}
    assert lit == set(surf.view().reachable)
    surf.play(Mark("bear-1"))
    assert frame(surf)["bear-1"] == led("white")


def test_a_pawn_tapped_out_of_turn_is_the_only_light():
    shown = frame(Surf(), Cue("refused", at="home-6", seat=3), age=0.5)
    assert {p: colour for p, colour in shown.items() if colour != DARK} == {"home-6": seat_led(3)}


def test_a_richer_find_lights_more_of_the_board():
    def gold(worth):
        cue = Cue("treasure", worth=worth, at="duck-7", seat=1)
        return sum(c[0] for n in range(20) for c in frame(Surf(), cue, n / 5).values() if c[0] > 90)

    assert gold(2) < gold(9) < gold(15)


@pytest.mark.parametrize("cue", CUES, ids=lambda cue: cue.name)
def test_an_effect_shows_at_once_ends_in_time_and_never_flashes_fast(cue):
    surf = Surf()
    frames = [frame(surf, cue, n / 20) for n in range(81)]
    assert frames[0] != frame(surf) == frames[-1]
    for point in frames[0]:
        levels = [max(shown[point]) for shown in frames]
        assert max(swings(levels[n : n + 21]) for n in range(0, 61, 5)) <= 3


@pytest.mark.parametrize("name", ["refused", "siren"])
def test_calm_mode_does_not_blink(name):
    surf, cue = Surf(), Cue(name, at="duck-7", seat=2)

    def blinks(calm):
        return swings([max(frame(surf, cue, n / 20, calm)["duck-7"]) for n in range(81)])

    assert blinks(calm=True) <= 1 < blinks(calm=False)


def test_the_replay_lights_the_hit():
    surf = Surf()
    surf.hide_trap("duck-7", 1, owner=2)
    surf.land(1, "duck-7")
    surf.play(End())
    surf.play(Replay(1))
    assert frame(surf)["duck-7"] == led("coral")


@pytest.mark.parametrize("name", ["scan", "refused"])
def test_a_cue_from_a_larger_room_before_does_not_break_the_lights(name):
    view = view_of(GAME, Surf().state, 4)
    assert lights.effect(Cue(name, at="duck-7", seat=9), view, Moment(0.1)) is None


def test_no_pawn_has_the_colour_of_the_meeting_points():
    red, green, blue = frame(Surf())["cat-3"]
    hue = rgb_to_hsv(red, green, blue)[:2]
    assert min(dist(hue, rgb_to_hsv(*seat_led(look))[:2]) for look in range(1, 13)) > 0.1
