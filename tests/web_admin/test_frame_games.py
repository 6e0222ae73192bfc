"""Every game in the frame, at 360 by 640 and at 1366 by 768."""

import os
from collections import Counter
from random import Random

import msgspec
import pytest
from jinja2 import FileSystemLoader
from playwright.sync_api import expect

from controller.contract.simulate import ask_bot, bot_setup
from controller.rooms.callers import THE_HOST
from controller.rooms.own_settings import OwnSettings
from tests.support.browser import LAPTOP, LEAST_PHONE
from tests.support.by_hand import BY_HAND
from tests.support.phases import phases, survey
from tests.support.pupil import Pupil
from tests.support.tour import GAMES, start_seeded
from web_admin.rendering import environment

TAPS_OF_A_KIND = 1000 if "CYBERTABLE_THOROUGH" in os.environ else 2
"""How often each pupil taps each kind of move in each phase. After that it is made for them."""
MOVES_BEFORE_THE_BELL = 150
MOST_MOVES = 1500


def play_to_the_end(table, web, devices, game):
    options = {**game.card_options(real=False), **game.short_match}
    code, seats = table.open(game.id, **options), bot_setup(game, None, options).seats
    pupils, people = {}, {}
    for seat, size in ((1, LEAST_PHONE), (2, LAPTOP)):
        pupils[seat] = Pupil(web.phone(devices, code, f"Pupil {seat}", size))
        cookies = pupils[seat].page.context.cookies()
        people[seat] = next(filter(None, (table.rooms.whereabouts(c["value"]) for c in cookies)))[0]
    people |= {seat: table.join(code, f"Pupil {seat}") for seat in range(3, seats + 1)}
    start_seeded(table, code, "frame")
    stream, tapped = Random(1), Counter()
    for number in range(MOST_MOVES):
        room = table.rooms.views(code).room
        if room.result:
            break
        if number >= MOVES_BEFORE_THE_BELL and not room.state.last_round:
            table.move(code, "bell")
            continue
        wishes = (
            (s, ask_bot(game, room.state, s, stream)) for s in stream.sample([*people], seats)
        )
        seat, move = next(((s, wish) for s, wish in wishes if wish), (None, None))
        if move is None:
            wait_or_move_on(table, code)
            continue
        move = msgspec.json.decode(msgspec.json.encode(move))
        view = table.view(code, people[seat])
        kind = (seat, view.phase, move["type"])
        if seat in pupils and tapped[kind] < TAPS_OF_A_KIND:
            tapped[kind] += 1
            pupils[seat].sees(view)
            assert made(game, pupils[seat], move, view), f"Nothing to tap for {move}"
        else:
            table.rooms.move(code, people[seat], move)
    for seat, pupil in pupils.items():
        pupil.sees(table.view(code, people[seat]))
        expect(pupil.page.locator(".frame[data-over]")).to_be_visible()
        assert pupil.sent


def wait_or_move_on(table, code):
    view = table.view(code)
    if view.timer and view.timer.kind == "step":
        table.advance(view.timer.seconds_left + 0.01)
    else:
        table.rooms.move(code, THE_HOST, msgspec.to_builtins(view.choices[0].move))


def made(game, pupil, move, view):
    """A bot may make up a move that a page offers in another form, so one of its type will do."""
    offered = msgspec.json.decode(msgspec.json.encode([choice.move for choice in view.choices]))
    alike = [other for other in offered if other["type"] == move["type"]]
    by_hand = BY_HAND.get(game.id)
    return pupil.make(move) or (by_hand and by_hand(pupil, move)) or any(map(pupil.make, alike))


@pytest.mark.parametrize("id", GAMES)
def test_a_game_is_played_to_its_end_by_tapping_what_is_in_view(id, table, web, devices):
    play_to_the_end(table, web, devices, GAMES[id])


@pytest.mark.parametrize("id", GAMES)
def test_every_phase_fits_a_phone_a_laptop_and_the_board(id, devices):
    assert survey(devices, phases(GAMES[id], matches=1)) == []


@pytest.mark.parametrize("id", GAMES)
def test_every_phase_fits_a_phone_in_arabic_and_in_long_words_at_large_size(id, devices):
    views = phases(GAMES[id], matches=1)
    busiest = {name.partition(":")[0]: name for name in sorted(views, key=len) if "seat" in name}
    views = {name: views[name] for name in busiest.values()}
    for own in (OwnSettings("ar"), OwnSettings("uk", large_text=True)):
        assert survey(devices, views, screens=("phone",), own=own) == [], own


def test_a_game_with_no_templates_can_be_played_in_the_bare_frame(table, web, devices, monkeypatch):
    monkeypatch.setattr(environment, "_loader", lambda _: FileSystemLoader(environment._TEMPLATES))
    play_to_the_end(table, web, devices, GAMES["no-entry"])
