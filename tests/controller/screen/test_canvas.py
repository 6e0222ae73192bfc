from gettext import NullTranslations

import pygame
import pytest

from controller.contract.translator import Translator
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.motion import Motion
from controller.screen.ordering import from_left_to_right


@pytest.mark.parametrize("words", ["W" * 300, "many words " * 90, "a\0b\tc\n" * 40])
@pytest.mark.parametrize("lines", [0, 1, 2])
def test_too_many_words_are_cut_short_inside_their_box(words, lines):
    canvas, box = Canvas(pygame.Surface((1280, 720), pygame.SRCALPHA)), Box(300, 300, 400, 120)
    canvas.text(words, box, 60, lines=lines)
    ink = canvas.surface.get_bounding_rect()
    assert ink.w > 0
    assert canvas.pixels(box).contains(ink)
    assert canvas.cut_short == [words]


def test_only_a_name_with_nothing_to_read_becomes_its_seat():
    canvas = Canvas(pygame.Surface((16, 9)))
    canvas.introduce({1: "Nguyễn", 2: "\U0010fffd!", 3: "Al\U0010fffc"})
    assert canvas.say("\U0010fffd! beats Nguyễn") == "Seat 2 beats Nguyễn"
    assert canvas.say("Al\U0010fffc wins") == "Al\U0010fffc wins"


def drawn(words):
    canvas = Canvas(pygame.Surface((960, 540), pygame.SRCALPHA))
    canvas.introduce({3: words})
    canvas.text(words, Box(0, 0, 900, 120), 80)
    return canvas.surface.subsurface(canvas.surface.get_bounding_rect())


def pixels(words):
    return pygame.image.tobytes(drawn(words), "RGBA")


@pytest.mark.parametrize("words", ["א\n\ufe0fक", "م\ud800"])
def test_stray_invisible_characters_do_not_stop_the_rest_being_drawn(words):
    assert drawn(words).width > 10


def test_a_missing_character_is_marked():
    assert pixels("Al\U0010fffd") == pixels("Al\ufffd") != pixels("Al")


@pytest.mark.parametrize("name", ["李明", "민준", "สมชาย", "አበበ", "🦊🐼"])
def test_names_are_drawn_in_the_system_fonts(name):
    assert pixels(name) not in (pixels("Seat 3"), pixels("\ufffd" * len(name)), pixels(name[::-1]))


def test_an_emoji_is_in_colour_as_tall_as_a_letter_and_whole():
    fox = drawn("🦊")
    red, _, blue, _ = pygame.transform.average_color(fox, consider_alpha=True)
    assert red > 1.5 * blue
    assert 30 < fox.height < 50
    assert drawn("👩\u200d🚀").width < 50


@pytest.mark.parametrize(("calm", "halfway"), [(False, 8.75), (True, 10)])
def test_a_number_glides_after_a_change_but_not_on_connecting_or_when_calm(calm, halfway):
    motion = Motion()
    motion.begin("scene", 0, 0, calm)
    assert motion.ease("card", 1) == 1
    assert motion.glide("score", 0) == 0
    motion.begin("scene", 5.25, 5, calm)
    assert motion.glide("score", 10, seconds=0.5) == halfway


def order(line, rtl):
    return "".join(cluster.characters for cluster in from_left_to_right(line, rtl))


def test_mixed_text_is_ordered_with_names_numbers_and_joiners_whole():
    assert order("Sam Lee אב 12!", rtl=True) == "!12 בא Sam Lee"
    assert order("אב גד wins", rtl=False) == "דג בא wins"
    assert order("م\u200cی\u2068", rtl=True) == "ی\u2068م\u200c"


def test_arabic_letters_are_joined():
    assert drawn("سسسس").width < 0.85 * drawn("س\u200cس\u200cس\u200cس").width


def test_a_right_to_left_language_mirrors_the_layout_and_the_touches_but_not_a_board():
    canvas, box = Canvas(pygame.Surface((1920, 1080), pygame.SRCALPHA)), Box(100, 0, 600, 100)
    canvas.speak(Translator("ar", NullTranslations()))
    took = canvas.text("مرحبا Sam", box)
    ink = canvas.surface.get_bounding_rect()
    assert ink.right == pytest.approx(1820, abs=6)
    assert took.holds(canvas.logical(ink.center))
    with canvas.left_to_right(box):
        assert canvas.pixels(box.cut_left(10)[0]).left == 1220
    assert canvas.pixels(box.cut_left(10)[0]).right == 1820
