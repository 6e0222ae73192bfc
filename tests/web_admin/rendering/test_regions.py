"""Pages made of regions, in every game: never stale, small on the wire, and keeping secrets."""

import json
import zlib
from functools import cache
from itertools import islice
from random import Random
from statistics import mean

import msgspec
import pytest
from jinja2 import Template
from jinja2.compiler import CodeGenerator
from msgspec.structs import replace

from controller.catalogue import find_games
from controller.contract import Refused, Rng, seat_actor
from controller.contract.parts import Onlooker, Presenter
from controller.contract.simulate import bot_setup, playthrough
from controller.games.surf_vival import presenter as surf
from tests.support.covers import Uncovered
from tests.support.preview import AROUND, view_of
from web_admin.live.compression import Compressor
from web_admin.live.patches import Patches
from web_admin.rendering.regions import NEWEST_KEPT, assembled, in_regions
from web_admin.rendering.renderer import Renderer

GAMES = find_games()
RENDERER = Renderer(GAMES)
MOVES = 60


def keeping_nothing():
    """A renderer that draws every region every time, with Jinja's own compiler."""
    renderer = Renderer(GAMES)
    jinja = renderer.environment("en")
    jinja.code_generator_class, jinja.template_class = CodeGenerator, Template
    jinja.bytecode_cache = None
    jinja.cache.clear()
    jinja.globals["region"] = lambda *_, caller: caller().strip()
    jinja.globals["ui"] = jinja.get_template("ui.html").module
    return renderer


AFRESH = keeping_nothing()


@cache
def match(id):
    """The number of seats, and each state of a match with the events so far."""
    game, events, moments = GAMES[id], (), []
    setup = bot_setup(game, None, game.short_match)
    for step in playthrough(game, setup, "regions"):
        events += step.events
        moments.append((step.state, events))
    return setup.seats, moments


def spread(moments, count):
    return [*moments[:: max(1, len(moments) // count)], moments[-1]]


class Browser:
    """One connection, from the regions that are drawn to the page that is put together."""

    def __init__(self):
        self._patches, self._compressor = Patches(), Compressor()
        self._unzip, self._regions = zlib.decompressobj(31), {}
        self._drawn, self.sizes = None, []

    def page(self, view, surface="phone", renderer=RENDERER):
        self._drawn = renderer.regions(view, surface, AROUND, self._drawn)
        wire = self._compressor.packed(self._patches.message(self._drawn))
        self.sizes.append(len(wire))
        changed = json.loads(self._unzip.decompress(wire).removeprefix(b"data:"))
        merged = self._regions | changed
        self._regions = {name: html for name, html in merged.items() if html is not None}
        return assembled(self._regions)


def stale_pages(id, renderer):
    seats, moments = match(id)
    phones = [(seat, "phone") for seat in (*range(1, seats + 1), None)]
    viewers = {viewer: Browser() for viewer in (*phones, (None, "board"))}
    for number, (state, events) in enumerate(moments):
        for (seat, surface), browser in viewers.items():
            view = view_of(GAMES[id], state, seat, seats, events)
            patched = browser.page(view, surface, renderer)
            if patched.split() != AFRESH.fragment(view, surface, AROUND).split():
                yield number, seat


@pytest.mark.parametrize("id", GAMES)
def test_a_page_patched_move_by_move_equals_one_drawn_afresh(id):
    assert list(islice(stale_pages(id, RENDERER), 3)) == []


def test_a_region_that_hides_a_value_it_depends_on_is_caught():
    careless = Renderer(GAMES)
    functions = careless.environment("en").globals
    region = functions["region"]
    functions["region"] = lambda name, *_, caller: region(name, (), caller=caller)
    assert next(stale_pages("no-entry", careless), None)


@pytest.mark.parametrize(
    "onlooker",
    [
        lambda view: Onlooker(replace(view.game, me=None), view.game.me),
        lambda view: (found := surf.onlooker(view)) and found._replace(secrets=()),
    ],
    ids=["everybody is one", "their secrets never change"],
)
def test_a_careless_choice_of_onlookers_is_caught(onlooker, monkeypatch):
    careless = Renderer(GAMES)
    monkeypatch.setattr(careless, "_presenter", lambda _: Presenter(surf.context, None, onlooker))
    monkeypatch.setattr(careless, "_sounded", RENDERER._sounded)
    assert next(stale_pages("surf-vival", careless), None)


@pytest.mark.parametrize("id", GAMES)
def test_a_move_sends_a_phone_less_than_1500_bytes(id):
    (seats, moments), browser = match(id), Browser()
    for state, events in moments[: MOVES + 1]:
        view = view_of(GAMES[id], state, 1, seats, events)
        browser.page(view)
    assert mean(browser.sizes[1:]) < 1500


@pytest.mark.parametrize("id", GAMES)
def test_no_page_or_compressed_size_tells_a_state_from_its_disguise(id):
    game, (seats, moments) = GAMES[id], match(id)
    for seat in (None, 1):
        real, twin = Browser(), Browser()
        for number, (state, events) in enumerate(spread(moments, 15)):
            one, other = (
                view_of(game, each, seat, seats, events)
                for each in (state, game.disguise(state, seat, Random(number)))
            )
            assert real.page(one) == twin.page(other)
        assert real.sizes == twin.sizes


def told_aloud(game, state, seat, move):
    """The refusal of this move that would show outside the cover, if any."""
    try:
        game.play(state, seat_actor(seat), move, Rng("trial"))
    except Refused as refusal:
        return None if refusal.secret else refusal.reason
    return None


@pytest.mark.parametrize("id", GAMES)
def test_outside_its_cover_a_page_does_not_tell_its_own_secrets(id):
    """A game with no cover shows a pupil's hand openly, as a player holds real cards."""
    game, (seats, moments) = GAMES[id], match(id)
    for number, (state, events) in enumerate(spread(moments, 25)):
        twins = (state, game.disguise(state, None, Random(number)))
        for seat in range(1, seats + 1):
            views = [view_of(game, twin, seat, seats, events) for twin in twins]
            one, other = (Uncovered(RENDERER.fragment(view, "phone", AROUND)) for view in views)
            if not (one.covers or other.covers):
                continue
            assert one.parts == other.parts, f"{views[0].phase}, seat {seat}"
            in_the_open = {move["type"] for move in one.moves}
            for move in (choice.move for view in views for choice in view.choices):
                if msgspec.to_builtins(move)["type"] in in_the_open:
                    assert len({told_aloud(game, twin, seat, move) for twin in twins}) == 1, move


def drawn(source, **values):
    template = RENDERER.environment("en").from_string(source)
    return in_regions(lambda: template.render(values), source)


def test_a_region_is_drawn_once_for_each_value_and_only_what_changed_is_sent():
    source = """{% call region("a", a) %}{{ note(a) or a }}{% endcall %}
                {% call region("b") %}{{ b }}{% endcall %}"""
    draws, patches = [], Patches()
    pages = [drawn(source, a=a, b=b, note=draws.append) for a, b in ((1, 1), (1, 2), (2, ""))]
    sent = [json.loads(patches.message(page).removeprefix(b"data:")) for page in pages]
    assert draws == [1, 2]
    assert sent[1:] == [{"b": "2"}, {"": "<!--[a]-->", "a": "2", "b": None}]


def test_a_region_is_kept_while_a_page_shows_it_and_then_forgotten():
    source = """{% call region("a", a, b) %}{% call region("b", b) %}{{ note(b) or b }}
                {% endcall %}{% endcall %}"""
    draws = []

    def crowd_out():
        for other in range(NEWEST_KEPT):
            drawn(source, a=0, b=other, note=str)

    shown = drawn(source, a=1, b="mine", note=draws.append)
    crowd_out()
    shown = drawn(source, a=2, b="mine", note=draws.append)
    assert draws == ["mine"]
    del shown
    crowd_out()
    drawn(source, a=2, b="mine", note=draws.append)
    assert draws == ["mine", "mine"]


def test_a_pupils_words_cannot_stand_for_a_region():
    source = """{{ name }}{% set unused %}{% call region("a") %}Hacker{% endcall %}{% endset %}"""
    assert assembled(drawn(source, name="<!--[a]-->")) == "&lt;!--[a]--&gt;"


def test_two_regions_may_not_share_a_name():
    with pytest.raises(ValueError, match="both called 'a'"):
        drawn("""{% for n in (1, 2) %}{% call region("a") %}{{ n }}{% endcall %}{% endfor %}""")
