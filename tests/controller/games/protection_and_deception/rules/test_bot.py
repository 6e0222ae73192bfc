from random import Random

import pytest

from controller.contract import seat_actor
from controller.contract.simulate import ask_bot, bot_setup, playthrough, simulate
from controller.games.protection_and_deception.rules import GAME
from controller.games.protection_and_deception.rules.moves import AgreeToScore, Jam, MoveRing
from tests.support.protection_and_deception import TWO, Duel


def test_planners_take_about_twelve_turns():
    tally = simulate(GAME, bot_setup(GAME, 2, {}), games=60, seed=1)
    assert tally.finished == 60
    assert 9 <= tally.turns_median <= 16


def test_the_planner_leaves_an_easy_kill_for_the_critical_computer_once_it_is_known():
    duel = Duel()
    ring = duel.put(1, "virus", "2:M1")
    assert ask_bot(GAME, duel.state, 1, Random(1)).to in ("2:C1", "2:C2")
    duel.state = duel.state.with_computer(2, "C8", exposed=True)
    assert ask_bot(GAME, duel.state, 1, Random(1)) == MoveRing(ring, "2:R1")


def test_a_first_dos_jams_and_a_later_one_strikes():
    duel = Duel()
    ring = duel.put(1, "dos", "2:M1")
    assert ask_bot(GAME, duel.state, 1, Random(1)) == Jam(ring)
    enemys_first = duel.put(2, "worm", "N1")
    duel.state = duel.state.without_rings(ring, enemys_first)
    duel.put(1, "dos", "2:M1")
    assert ask_bot(GAME, duel.state, 1, Random(1)).to in ("2:C1", "2:C2")


def test_a_first_spoof_scouts_only_computers_that_could_be_critical():
    duel = Duel()
    ring = duel.put(1, "spoof", "2:M1")
    duel.state = duel.state.with_computer(2, "C1", spawned=True)
    assert ask_bot(GAME, duel.state, 1, Random(1)) == MoveRing(ring, "2:C2")


def test_demos_show_jams_and_scouting():
    setup = bot_setup(GAME, 2, GAME.short_match)
    steps = [step for seed in "abcdef" for step in playthrough(GAME, setup, seed)]
    assert any(isinstance(step.move, Jam) for step in steps)
    assert any(e.fact and e.fact.verdict == "scouted" for step in steps for e in step.events)


def test_the_planner_agrees_to_score_only_when_ahead():
    duel = Duel(pace=3)
    duel.play(AgreeToScore(), TWO)
    assert ask_bot(GAME, duel.state, 1, Random(1)) != AgreeToScore()
    duel.strike("virus", 1)
    assert ask_bot(GAME, duel.state, 1, Random(1)) == AgreeToScore()


@pytest.mark.parametrize("lan", ["loop", "own"])
@pytest.mark.parametrize("blindly", [False, True], ids=["first", "random"])
def test_a_program_that_only_posts_listed_choices_reaches_the_end(lan, blindly):
    def policy(game, state, seat, stream):
        ready = game.choices(state, seat_actor(seat)).ready
        return (stream.choice(ready) if blindly else ready[0]).move if ready else None

    for seed in "abc":
        steps = list(playthrough(GAME, bot_setup(GAME, 2, {"lan": lan}), seed, policy))
        assert GAME.result(steps[-1].state)
        assert all(step.actor.seat for step in steps[1:])


def test_own_lans_keep_their_secrets_at_every_step():
    for step in playthrough(GAME, bot_setup(GAME, 2, {"lan": "own"}), "secrets"):
        for seat in (None, 1, 2):
            assert GAME.view(GAME.disguise(step.state, seat, Random(1)), seat) == GAME.view(
                step.state, seat
            )
