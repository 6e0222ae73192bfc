"""The translations that come with the product."""

import pytest
from babel.messages.pofile import read_po

from controller.languages import LOCALES_FOLDER, fault_in, languages, translator
from controller.paper.kit import print_warnings
from controller.paper.typeface import PageTypeface
from controller.paper.wrapping import wrap
from tests.support.tour import GAMES

SHIPPED = ["ar", "es", "fr", "uk"]


def test_the_four_languages_are_offered():
    assert languages() == ["en", *SHIPPED]


@pytest.mark.parametrize("language", SHIPPED)
def test_every_message_is_translated_and_keeps_its_placeholders(language, messages):
    with (LOCALES_FOLDER / f"{language}.po").open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    assert {m.id: fault for m in catalogue if m.id and (fault := fault_in(m))} == {}
    own = {(m.id, m.context): catalogue.get(m.id, m.context) for m in messages if m.id}
    assert [id for id, m in own.items() if m is None or m.fuzzy or not any(m.string)] == []


@pytest.mark.parametrize("language", ["fr", "uk"])
def test_the_longest_languages_fit_on_printed_cards(language):
    for id in ("no-entry", "cybersafety"):
        assert print_warnings(GAMES, id, None, translator(language)) == []


def test_french_punctuation_stays_with_its_word_on_paper():
    typeface = PageTypeface()
    width = typeface.width("Il dit oui", 10, False) + 0.1
    assert wrap(typeface, "Il dit oui\u00a0!", width, 10, False).lines == ["Il dit", "oui !"]
