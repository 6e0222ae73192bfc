from gettext import NullTranslations

import pytest

from controller.contract import Text, Who, codec, listed, ntext, text, verbatim
from controller.contract.translator import ENGLISH, Translator

SENTENCE = text(
    "{who} drew {cards}.",
    who=listed([Who(1), Who(2), Who(3)]),
    cards=ntext("a card", "{n} cards", 2),
)


def test_names_are_filled_in_only_when_shown():
    assert ENGLISH.say(SENTENCE, {1: "Ada", 2: "Ben"}) == "Ada, Ben and Seat 3 drew 2 cards."


def test_text_is_stored_whole_and_sent_as_a_string():
    assert codec.load(codec.dump(SENTENCE), Text) == SENTENCE
    sent = codec.spoken(SENTENCE, ENGLISH, {1: "Ada"})
    assert codec.load(sent, Text) == verbatim("Ada, Seat 2 and Seat 3 drew 2 cards.")


def test_braces_in_a_name_or_a_card_stay_text():
    assert (
        ENGLISH.say(text("{who}: {card}", who=Who(1), card=verbatim("{x}")), {1: "{0}"})
        == "{0}: {x}"
    )


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "A, B and C"), ("de", "A, B und C"), ("zh", "A、B和C"), ("xx", "A, B and C")],
)
def test_a_list_is_joined_as_its_language_joins_them(language, words):
    assert Translator(language, NullTranslations()).say(listed("ABC")) == words


def test_str_is_what_english_says():
    assert str(SENTENCE) == ENGLISH.say(SENTENCE) == "Seat 1, Seat 2 and Seat 3 drew 2 cards."
