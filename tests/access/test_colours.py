"""Contrast, and the colours that are set against each other as colour-blind pupils see them."""

from itertools import combinations, product

import pytest

from controller.games.cybersafety.content.card import SUITS
from controller.games.cybersafety.lights import SHAPES
from controller.games.leet_h4x.content.cards import CARDS, SYMBOL_CARDS
from controller.games.no_entry.rules.words import SIDE_LOOKS
from controller.games.protection_and_deception.content.cards import VERDICT_LOOKS
from controller.games.surf_vival.symbols import ROLES
from controller.paper.ink import ink_hex, tint
from controller.theme.palette import HUES, THEMES, rgb, seat_look
from tests.support.vision import EYES, contrast, distance

LEAST_DISTANCE = 0.08
LEAST_CONTRAST = 4.5
SEATS = [seat_look(look) for look in range(1, 13)]
LOOKS = {
    "sides": [(look.colour, look.icon) for look in SIDE_LOOKS.values()],
    "roles": [(look.colour, look.picture) for look in ROLES.values()],
    "categories": [(suit.colour, suit.shape) for suit in SUITS.values()],
    "code symbols": [(CARDS[id].colour, CARDS[id].icon) for id in SYMBOL_CARDS.values()],
    "strikes": [(look.colour, look.picture) for look in VERDICT_LOOKS.values()],
    "seats": SEATS[:5],
}
OPPOSED = {name: [colour for colour, _ in looks] for name, looks in LOOKS.items()}
OPPOSED["right, warning and wrong"] = ["mint", "amber", "coral"]


def alike(colours):
    return [
        (one, other, eyes)
        for (one, other), eyes in product(combinations(colours, 2), EYES)
        if distance(colours[one], colours[other], eyes) < LEAST_DISTANCE
    ]


def test_the_simulation_confuses_what_colour_blind_eyes_confuse():
    assert alike({"red": (200, 70, 40), "green": (90, 140, 30)}) == [
        ("red", "green", "deuteranopia")
    ]
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)


@pytest.mark.parametrize("group", OPPOSED)
def test_opposed_colours_stay_apart_on_screens_and_leds(group):
    assert alike({hue: rgb(HUES[hue].screen) for hue in OPPOSED[group]}) == []
    assert alike({hue: HUES[hue].led for hue in OPPOSED[group]}) == []


def test_the_webs_zones_stay_apart_on_the_leds():
    assert alike({hue: HUES[hue].led for hue in ("sky", "violet", "mint", "white")}) == []


@pytest.mark.parametrize("pair", [OPPOSED["sides"], ("mint", "coral")])
def test_the_sides_and_right_and_wrong_stay_apart_on_paper(pair):
    assert alike({hue: rgb(HUES[hue].ink) for hue in pair}) == []


def test_every_opposed_colour_and_every_seat_has_a_shape_of_its_own():
    for looks in (*LOOKS.values(), SEATS):
        assert len({shape for _, shape in looks}) == len(looks)
    assert len({frozenset(SHAPES[suit.shape]) for suit in SUITS.values()}) == len(SUITS)


@pytest.mark.parametrize("colour", [*HUES, "muted", "bright"])
def test_words_can_be_read_on_every_surface(colour):
    for theme, surface in product(THEMES.values(), ("night", "panel", "raised")):
        assert contrast(rgb(theme[colour]), rgb(theme[surface])) >= LEAST_CONTRAST


@pytest.mark.parametrize("hue", HUES)
def test_ink_can_be_read_on_paper_and_on_its_own_wash(hue):
    for ink, ground in product((hue, "ink", "grey"), ("paper", tint(hue))):
        assert contrast(rgb(ink_hex(ink)), rgb(ink_hex(ground))) >= LEAST_CONTRAST
