"""What every game's practice must do, under each option that a room can set. Pick with `-k`."""

import pytest
from msgspec import inspect

from controller.catalogue import find_games
from controller.contract import seat_actor
from controller.contract.options import option_fields, read_options, value_type
from controller.contract.practice import moments
from controller.contract.translator import ENGLISH
from controller.theme.icons import has_icon
from controller.theme.palette import HUES

GAMES = {id: game for id, game in find_games().items() if game.practice}


def room_options(game):
    """The defaults, and each value of each option that is a switch or a choice."""
    yield {}
    for name, field in option_fields(game).items():
        kind = value_type(field)
        if isinstance(kind, inspect.BoolType):
            yield {name: not field.default}
        elif isinstance(kind, inspect.LiteralType):
            yield from ({name: value} for value in kind.values)


@pytest.fixture(params=list(GAMES))
def game(request):
    return GAMES[request.param]


@pytest.fixture
def scripts(game):
    practices = [game.practice(read_options(game, given)) for given in room_options(game)]
    return [(practice, list(moments(game, practice))) for practice in practices]


def test_the_rules_accept_every_step_and_the_deal_is_fixed(game, scripts):
    for practice, steps in scripts:
        seating = game.seating(practice.options)
        assert seating.phones
        assert seating.least <= practice.seats <= seating.most
        assert list(moments(game, practice)) == steps
        for step in steps:
            for seat in (None, practice.seat):
                assert game.view(step.state, seat) is not None
            if step.move:
                assert game.choices(step.state, seat_actor(practice.seat)).ready


def test_the_learner_makes_moves_and_ends_with_a_sentence(scripts):
    for practice, steps in scripts:
        assert sum(step.move is not None for step in steps) >= 2
        assert steps[-1].move is None
        assert not practice.steps[-1].then


def test_each_step_is_short_and_the_whole_takes_about_90_seconds(scripts):
    for _, steps in scripts:
        sentences = [ENGLISH.say(step.say) for step in steps]
        assert [words for words in sentences if len(words) > 90] == []
        reading = sum(len(words.split()) for words in sentences) / 2
        tapping = sum((3 if step.move else 1) + len(step.taps) for step in steps)
        assert 60 <= reading + tapping <= 120


def test_the_hand_that_the_demo_shows_can_be_drawn(scripts):
    for _, steps in scripts:
        for step in steps:
            assert len(step.hand) <= 6
            assert all(has_icon(card.icon) and card.colour in HUES for card in step.hand)
