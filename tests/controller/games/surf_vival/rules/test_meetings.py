import pytest

from controller.contract import HOST, Leave, Skip, seat_actor
from controller.games.surf_vival.rules import GAME
from controller.games.surf_vival.rules.moves import EndMeeting, Tip
from controller.games.surf_vival.rules.state import Lead, Treasure
from tests.support.surf_vival import Surf


def meeting(waiting, arriving, trap="duck-7"):
    """Seat 2 is the hacker, and the only treasure is on Fox 1."""
    surf = Surf()
    if trap:
        surf.hide_trap(trap, 2, owner=2)
    surf.give(waiting, position="cat-3")
    surf.land(arriving, "cat-3")
    return surf


def test_s21_two_citizens_both_learn_of_a_treasure_whatever_they_press():
    surf = meeting(3, 1)
    surf.by(1, Tip(lure=True))
    surf.wait()
    assert (surf.me(1).leads, surf.me(3).leads) == ((Lead("fox-1", 3),), (Lead("fox-1", 1),))
    assert surf.view().turn == 2


@pytest.mark.parametrize(("waiting", "arriving"), [(2, 1), (1, 2)], ids=["S22", "G20"])
@pytest.mark.parametrize(("lure", "point"), [(True, "Duck 7"), (False, "Fox 1"), (None, "Fox 1")])
def test_a_hacker_picks_a_treasure_or_a_trap(waiting, arriving, lure, point):
    surf = meeting(waiting, arriving)
    if lure is not None:
        surf.by(2, Tip(lure))
    surf.wait()
    assert surf.log(1) == [f"Seat 2 says there is treasure at {point}."]


def test_g20_a_hacker_with_no_trap_gives_a_true_tip():
    surf = meeting(2, 1, trap=None)
    surf.by(2, Tip(lure=True))
    surf.wait()
    assert surf.me(1).leads == (Lead("fox-1", 2),)


def test_both_roles_get_the_same_choices_in_a_window_that_never_ends_early():
    surf = meeting(2, 1)
    assert (
        GAME.choices(surf.state, seat_actor(1)).ready
        == GAME.choices(surf.state, seat_actor(2)).ready
    )
    before = surf.view()
    surf.by(1, Tip(lure=False))
    surf.by(2, Tip(lure=True))
    assert surf.view() == before
    assert "have chosen" in surf.refused(2, Tip(lure=False))
    assert "not in a meeting" in surf.refused(3, Tip(lure=False))
    assert "ends by itself" in surf.refusal(Skip(), HOST)
    assert "Only the clock" in surf.refusal(EndMeeting(), HOST)
    assert surf.timers()[0].fixed
    assert surf.wait() == 8


def test_g19_true_tips_are_drawn_separately_from_the_five_richest():
    surf, pairs = Surf(), set()
    surf.arrange(treasures=tuple(Treasure(f"fox-{n}", n) for n in range(1, 9)))
    surf.give(3, position="cat-3")
    for _ in range(25):
        surf.give(1, position="cat-2")
        surf.land(1, "cat-3")
        surf.wait()
        pairs.add((surf.me(1).leads[-1].point, surf.me(3).leads[-1].point))
    assert {point for pair in pairs for point in pair} == {f"fox-{n}" for n in range(4, 9)}
    assert any(one != other for one, other in pairs)


def test_a_meeting_that_somebody_leaves_ends_on_time_with_no_tips():
    surf = meeting(3, 1)
    surf.play(Leave(1))
    assert surf.wait() == 8
    assert (surf.me(3).leads, surf.view().turn) == ((), 2)
