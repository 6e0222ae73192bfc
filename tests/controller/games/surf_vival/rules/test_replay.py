import pytest

from controller.contract import HOST, TABLE, End, Leave, Skip
from controller.games.surf_vival.rules.moves import PlaceTrap, Replay, Tip
from controller.games.surf_vival.rules.replay import RESULT_SECONDS
from tests.support.surf_vival import Surf, cues


@pytest.fixture
def surf():
    """Seat 2 sets two traps and lures seat 1 into one. Seat 3's security stops the other."""
    surf = Surf()
    surf.give(2, coins=4, position="cat-3")
    surf.give(3, level=1)
    surf.by(2, PlaceTrap("duck-3", 1))
    surf.by(2, PlaceTrap("fox-9", 1))
    surf.play(Skip())
    surf.land(1, "cat-3")
    surf.by(2, Tip(lure=True))
    surf.wait()
    surf.land(1, "duck-3")
    surf.land(3, "fox-9")
    assert "after the game" in surf.refusal(Replay(1), HOST)
    surf.play(End())
    return surf


def test_the_replay_tells_every_trap_lure_and_hit_by_itself_and_then_rests(surf):
    told = []
    while surf.timers():
        surf.wait()
        replay = surf.view().replay
        told.append((str(replay.caption), replay.armed, replay.stolen))
    assert told == [
        ("Seat 2 hides level 1 traps at Duck 3 and Fox 9.", ("duck-3", "fox-9"), 0),
        ("Seat 2 gives Seat 1 a false tip: Duck 3.", ("duck-3", "fox-9"), 0),
        ("Seat 1 lands on Duck 3, and Seat 2’s trap steals 1 detail.", ("fox-9",), 1),
        ("Seat 3’s security stops Seat 2’s trap.", (), 1),
        ("None", (), 1),
    ]
    assert cues(surf.events)[-4:] == ["change", "meeting", "trap", "shield"]


def test_stepping_by_hand_holds_the_replay_until_it_is_played_again(surf):
    surf.play(surf.ready()[0], TABLE)
    assert (surf.view().replay.step, surf.timers()) == (1, [])
    assert surf.ready() == [Replay(2), Replay(0), Replay(2, playing=True), Replay(5)]


def test_only_the_table_steps_and_only_within_the_replay(surf):
    assert "Only the teacher" in surf.refused(1, Replay(1))
    assert "steps 0 to 5" in surf.refusal(Replay(6))


def test_the_debrief_asks_about_this_match(surf):
    report = surf.report()
    assert str(report.summary[1]) == "Traps set: 2. Sprung: 1. Dismantled: 1. False tips: 1."
    assert str(report.questions[0]).startswith("Seat 1 followed Seat 2’s tip into a trap.")
    assert str(report.questions[1]).startswith("Security saved Seat 3 at Fox 9.")
    assert str(report.questions[-1]).startswith("The real dark web holds no treasure")


def test_the_report_counts_what_happened_and_no_misses_since_nobody_was_asked(surf):
    assert surf.report().missed == ()
    assert str(surf.report().summary[-1]) == (
        "Thefts after a false tip: 1. Thefts from a citizen with no security: 1. "
        "Citizens voted out: 0."
    )


def told(surf):
    surf.play(End())
    surf.play(Replay(len(surf.state.moments)))
    return surf.view().replay


def test_a_removed_hackers_traps_leave_the_replay_with_them():
    surf = Surf("hhcccc")
    surf.give(1, coins=2)
    surf.by(1, PlaceTrap("duck-3", 1))
    surf.play(Leave(1))
    replay = told(surf)
    assert str(replay.caption) == "Seat 1 leaves the game, and their traps go with them."
    assert replay.armed == ()


def test_the_replay_says_that_a_hit_put_somebody_out():
    surf = Surf()
    surf.give(1, details=("name",))
    surf.hide_trap("duck-3", 1, 2)
    surf.land(1, "duck-3")
    assert str(told(surf).caption).endswith("and is out.")


def test_the_replay_plays_on_with_countdowns_off(table):
    code = table.open("surf-vival")
    for name in ("Ada", "Ben", "Cy"):
        table.join(code, name)
    table.move(code, "timers", scale=0)
    table.move(code, "start")
    table.move(code, "end")
    table.advance(RESULT_SECONDS + 1)
    assert table.view(code).game.replay.step == 1
