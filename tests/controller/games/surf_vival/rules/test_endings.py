import pytest

from controller.contract import HOST, Bell, End, Leave, Skip
from controller.games.surf_vival.content.goals import goal_lines
from controller.games.surf_vival.rules.moves import Roll
from controller.games.surf_vival.rules.state import Loot
from tests.support.surf_vival import Surf, public


def skip(surf, turns):
    return [event for _ in range(turns) for event in surf.play(Skip())]


def loot(count):
    return (Loot(1, "name"),) * count


@pytest.mark.parametrize(
    ("stolen", "dark_finds", "side"), [(3, 3, "hackers"), (2, 2, "hackers"), (2, 3, "citizens")]
)
def test_g27_the_bell_finishes_the_round_and_then_the_targets_decide(stolen, dark_finds, side):
    surf = Surf()
    surf.give(2, loot=loot(stolen), dark_finds=9)
    surf.give(1, dark_finds=dark_finds)
    skip(surf, 1)
    assert surf.wait() == 25 * 60
    assert "already the last round" in surf.refusal(Bell(), HOST)
    skip(surf, 2)
    assert (surf.result, surf.view().reached) == (None, None)
    skip(surf, 1)
    assert surf.result.side == side


def test_g24_details_stolen_by_a_convicted_hacker_still_count():
    surf = Surf("chhcc", target=2, dark_finds=0)
    surf.give(2, loot=loot(2))
    surf.play(Bell())
    surf.try_suspect(1, 2, guilty_votes=5)
    skip(surf, 3)
    assert (surf.result.side, surf.result.winners) == ("hackers", (2, 3))


def test_g25_immune_citizens_win_after_a_last_round_that_sounds_like_the_bell():
    surf = Surf()
    for seat in (1, 3, 4):
        surf.give(seat, level=5)
    assert public(skip(surf, 4))[-1] == Surf().play(Bell())[0]
    skip(surf, 3)
    assert surf.result is None
    skip(surf, 1)
    assert surf.result.side == "citizens"


def test_g26_equal_teams_play_on():
    surf = Surf("chc")
    surf.play(Leave(3))
    skip(surf, 4)
    assert (surf.result, surf.view().last_round) == (None, False)


@pytest.mark.parametrize(("stolen", "won"), [(7, False), (8, True)])
def test_g31_a_lone_hacker_with_over_half_of_all_details_wins_when_the_round_ends(stolen, won):
    surf = Surf()
    surf.give(2, loot=loot(stolen))
    skip(surf, 3)
    assert surf.result is None
    skip(surf, 1)
    assert (surf.result is not None and surf.result.side == "hackers") == won


def test_a_stopped_game_has_no_winner_and_takes_no_more_moves():
    surf = Surf()
    surf.play(End())
    assert (surf.result.side, surf.result.winners) == (None, ())
    assert [surfer.revealed for surfer in surf.view().surfers].count("hacker") == 1
    assert surf.refused(1, Roll()) == surf.refusal("pawn-1") == "The game is over."


def test_the_turn_passes_when_the_mover_leaves_and_the_game_ends_with_the_last_hacker():
    surf = Surf()
    surf.by(1, Roll())
    surf.play(Leave(1))
    assert (surf.view().turn, surf.view().roll) == (2, None)
    surf.play(Leave(2))
    assert surf.result.side == "citizens"


def test_the_goals_speak_of_the_bell_only_when_one_is_due():
    surf = Surf(minutes=0)
    assert not any("bell" in str(line) for line in goal_lines(surf.view()).values())
    surf.play(Bell())
    for game in (surf.view(), Surf().view()):
        assert all("bell" in str(line) for line in goal_lines(game).values())
