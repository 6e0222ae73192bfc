"""What every game must do, the guide's example too. Pick one with `-k GAME`."""

from functools import cache
from itertools import islice
from random import Random

import click
import pytest

from controller.catalogue import Catalogue, find_games
from controller.contract import (
    CLOCK,
    HOST,
    TABLE,
    Actor,
    Bell,
    End,
    Leave,
    Refused,
    Report,
    Rng,
    Skip,
    codec,
    seat_actor,
)
from controller.contract.options import option_fields, read_options
from controller.contract.parts import GamePages, Parts, Presenter, load_part
from controller.contract.simulate import ask_bot, bot_setup, playthrough
from controller.cues import GameCues
from controller.lights.layers import GameLights
from controller.paper.parts import GamePaper
from controller.screen.scenes.match import GameScene
from controller.theme.icons import has_icon
from controller.theme.palette import HUES
from tests.support.guide import guide_game_saved

with guide_game_saved():
    GAMES = find_games()
WATCHER = Actor("watcher", 1)


@pytest.fixture(params=list(GAMES))
def game(request):
    return GAMES[request.param]


def seat_counts(game):
    seating = game.seating(read_options(game, game.card_options(real=False)))
    return sorted({seating.least, seating.most})


def at_random(game, state, seat, stream):
    """Half of all moves are picked blindly, so play also goes where bots would not."""
    ready = [c for c in game.choices(state, seat_actor(seat)).ready if not c.confirm]
    if ready and game.decision(state, seat_actor(seat)) and stream.random() < 0.5:
        return stream.choice(ready).move
    return ask_bot(game, state, seat, stream)


@cache
def matches(game):
    """(seats, steps) for a bot match and a careless one, at the smallest and largest size."""
    return [
        (seats, list(playthrough(game, bot_setup(game, seats, {}), f"contract/{seats}", policy)))
        for seats in seat_counts(game)
        for policy in (ask_bot, at_random)
    ]


def samples(game, each=12):
    for seats, steps in matches(game):
        for step in Random(1).sample(steps, min(each, len(steps))):
            yield seats, step.state


def actors(seats):
    return [HOST, TABLE, WATCHER, *map(seat_actor, range(1, seats + 1))]


def test_play_ends_with_a_result_and_a_report(game):
    for _, steps in matches(game):
        assert game.result(steps[-1].state) is not None
        report = game.report(steps[-1].state, [event for step in steps for event in step.events])
        assert report.summary
        assert report.questions
        assert codec.load(codec.dump(report), Report) == report


def test_a_seed_decides_the_whole_match(game):
    seats, steps = matches(game)[0]
    assert list(playthrough(game, bot_setup(game, seats, {}), f"contract/{seats}")) == steps


def test_states_views_and_facts_survive_saving_at_every_step(game):
    for _, steps in matches(game):
        for step in steps:
            stored = codec.dump(step.state)
            assert codec.load(stored, game.state_type, game.built_in_deck) == step.state
            view = game.view(step.state, None)
            assert codec.load(codec.dump(view), game.view_type) == view
            for fact in (event.fact for event in step.events if event.fact is not None):
                assert codec.load(codec.dump(fact), game.fact_type) == fact


def test_every_event_reads_as_words_and_its_cue_has_a_sound(game):
    for _, steps in matches(game):
        for event in (event for step in steps for event in step.events):
            assert "{" not in str(event.text)
            assert event.cue is None or event.cue.name in Catalogue([game]).cues


def test_every_listed_choice_is_accepted(game):
    tried = 0
    for seats, state in samples(game):
        for actor in actors(seats):
            ready = game.choices(state, actor).ready
            for choice in Random(2).sample(ready, min(25, len(ready))):
                assert type(choice.move) in game.move_types
                assert "{" not in str(choice.label)
                game.play(state, actor, choice.move, Rng("choices"))
                tried += 1
    assert tried


def test_a_seat_with_a_decision_has_a_choice(game):
    for seats, state in samples(game, 40):
        for actor in map(seat_actor, range(1, seats + 1)):
            assert not game.decision(state, actor) or game.choices(state, actor).ready


def test_a_move_out_of_place_is_refused_in_words_and_changes_nothing(game):
    moves = list({step.move: None for _, steps in matches(game) for step in steps[1:]})
    reasons = []
    for seats, state in samples(game, 6):
        before = codec.dump(state)
        for move in Random(3).sample(moves, min(40, len(moves))):
            for actor in actors(seats) if type(move) in game.move_types else ():
                try:
                    game.play(state, actor, move, Rng("astray"))
                except Refused as refusal:
                    reasons.append(str(refusal.reason))
        assert codec.dump(state) == before
    assert reasons
    assert [reason for reason in reasons if not reason.endswith((".", "!", "?"))] == []


def test_the_move_of_every_timer_is_accepted(game):
    timers = [(state, timer) for _, state in samples(game, 40) for timer in game.timers(state)]
    assert timers
    for state, timer in timers:
        game.play(state, CLOCK, timer.move, Rng("timers"))


def test_a_room_with_no_station_never_waits_for_ever(game):
    for _, state in samples(game, 40):
        assert game.result(state) or any(timer.key != "bell" for timer in game.timers(state))


def test_end_gives_a_result_and_a_report_at_once(game):
    for _, state in samples(game):
        if game.result(state) is None:
            state, events = game.play(state, HOST, End(), Rng("end"))
            assert game.result(state) is not None
            assert game.report(state, events).summary


def test_the_bell_and_skips_finish_a_match_that_nobody_plays(game):
    for _, steps in matches(game):
        rng = Rng("stalled")
        state, _ = game.play(steps[min(9, len(steps) - 2)].state, HOST, Bell(), rng)
        for _ in range(400):
            if game.result(state) is None:
                fixed = [timer.move for timer in game.timers(state) if timer.fixed]
                state, _ = game.play(state, *((CLOCK, fixed[0]) if fixed else (HOST, Skip())), rng)
        assert game.result(state) is not None


def test_any_seat_can_leave_at_any_time(game):
    for seats, state in samples(game, 8):
        for seat in range(1, seats + 1) if game.result(state) is None else ():
            after, _ = game.play(state, HOST, Leave(seat), Rng("leave"))
            assert not game.decision(after, seat_actor(seat))
            assert game.result(after) or game.timers(after)
            assert isinstance(game.view(after, seat), game.view_type)


def seen_by(game, state, seat):
    lookers = [HOST, TABLE, WATCHER] if seat is None else [seat_actor(seat)]
    return (
        game.view(state, seat),
        [(game.choices(state, actor), game.decision(state, actor)) for actor in lookers],
        (game.phase(state), list(game.timers(state)), game.progress(state), game.result(state)),
    )


def test_nobody_can_tell_a_state_from_its_disguise(game):
    differed = 0
    for seats, state in samples(game, 25):
        for seat in (None, *range(1, seats + 1)):
            other = game.disguise(state, seat, Random(seat))
            assert seen_by(game, other, seat) == seen_by(game, state, seat)
            differed += other != state
    assert differed, "disguise() never drew anything again, so this test proves nothing"


def test_a_game_describes_itself(game):
    assert len(game.about.how_to_play) == 5
    assert {info.name for info in game.option_info} == set(option_fields(game))
    for shown in (game.about, *game.pieces(game.built_in_deck)):
        assert has_icon(shown.icon)
        assert shown.colour in HUES
    demo = bot_setup(game, seat_counts(game)[0], game.short_match)
    assert len(list(islice(playthrough(game, demo, "demo"), 5))) == 5


def test_every_declared_part_loads_and_has_its_type(game):
    kinds = Parts(GameScene, GameLights, GameCues, GamePaper, Presenter, GamePages, click.Group)
    for address, kind in zip(game.parts, kinds, strict=True):
        assert (load_part(address, kind) is None) == (address is None)


def test_only_replay_moves_are_accepted_after_the_end(game):
    seats, steps = matches(game)[0]
    for move in {step.move for step in steps[1:]} | {Skip(), Bell(), End(), Leave(1)}:
        for actor in (CLOCK, *actors(seats)):
            with pytest.raises(Refused, match="The game is over"):
                game.play(steps[-1].state, actor, move, Rng("late"))


def test_the_bell_rings_once_and_no_pupil_can_ring_it(game):
    seats, steps = matches(game)[0]
    with pytest.raises(Refused, match="Only the teacher"):
        game.play(steps[1].state, seat_actor(seats), Bell(), Rng("bell"))
    state, _ = game.play(steps[1].state, HOST, Bell(), Rng("bell"))
    assert state.last_round
    with pytest.raises(Refused, match=r"already the last round|game is over"):
        game.play(state, HOST, Bell(), Rng("bell"))
