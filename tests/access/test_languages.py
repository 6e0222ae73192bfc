"""A translator's mistakes, and the steps of docs/languages.md."""

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from click.testing import CliRunner

from controller.catalogue import Catalogue
from controller.content.rows import rows_to_copy
from controller.contract import ntext, text
from controller.contract.translator import ENGLISH
from controller.languages import languages, translator
from script import translation
from tests.support.tour import GAMES
from web_admin.rendering.environment import make_environment

CARDS = ("{who} has {n} card", "{who} has {n} cards")


def german(locales, translations):
    catalogue = Catalog("de", fuzzy=False)
    for english, words in {"Yes": "Ja", **translations}.items():
        catalogue.add(english, words)
    with (locales / "de.po").open("wb") as file:
        write_po(file, catalogue)
    return translator("de")


def rendered(speaker, template):
    return make_environment(Catalogue([]), speaker).from_string(template).render()


@pytest.mark.parametrize(
    "slip",
    ["Platz", "Platz {m}", "{n} {m}", "Platz {n", "{n} }", "{n} {}", "{n.real}", "{n:d}", "{n!r}"],
)
def test_a_wrong_field_leaves_that_one_message_in_english(locales, caplog, slip):
    say = german(locales, {"Seat {n}": slip}).say
    assert (say(text("Seat {n}", n=3)), say(text("Yes"))) == ("Seat 3", "Ja")
    assert "stays in English" in caplog.text


@pytest.mark.parametrize("slip", ["Raum", "Raum %s", "%(kode)s", "%(code)d", "%(code)", "%(code"])
def test_so_does_one_in_a_template(locales, slip):
    speaker = german(locales, {"Room %(code)s": slip})
    assert rendered(speaker, '{{ _("Room %(code)s", code="K") }} {{ _("Yes") }}') == "Room K Ja"


@pytest.mark.parametrize(
    ("forms", "said"),
    [
        (
            ("{who} hat eine Karte", "{who} hat {n} Karten"),
            ["Jo hat eine Karte", "Jo hat 2 Karten"],
        ),
        (("{who} hat eine Karte", "{who} hat Karten"), ["Jo has 1 card", "Jo has 2 cards"]),
        (("Eine Karte", "{who} hat {n} Karten"), ["Jo has 1 card", "Jo has 2 cards"]),
        (("{who} hat {n} Karte", ""), ["Jo has 1 card", "Jo has 2 cards"]),
    ],
)
def test_only_the_count_may_be_left_out_of_a_plural_form(locales, forms, said):
    say = german(locales, {CARDS: forms}).say
    assert [say(ntext(*CARDS, n, who="Jo")) for n in (1, 2)] == said


def test_a_translation_is_never_markup(locales):
    speaker = german(locales, {"Sure": '100% "<b>"'})
    assert rendered(speaker, "{{ _('Sure') }}") == "100% &quot;&lt;b&gt;&quot;"


@pytest.mark.parametrize(
    "damage",
    [
        (b'msgstr "Ja"', b"oops"),
        (b"Ja", b"J\xff"),
        (b"(n != 1)", b"(1 % n)"),
        (b"(n != 1)", b"(n !)"),
    ],
)
def test_a_file_that_cannot_be_read_leaves_the_table_in_english(locales, caplog, damage):
    german(locales, {CARDS: CARDS})
    translator.cache_clear()
    (locales / "de.po").write_bytes((locales / "de.po").read_bytes().replace(*damage))
    assert translator("de") is ENGLISH
    assert "de.po cannot be read" in caplog.text


def test_the_script_starts_a_language_and_an_update_keeps_the_work(locales, monkeypatch):
    english, path = Catalog(), locales / "pt_BR.po"
    english.add("Seat {n}")
    monkeypatch.setattr(translation, "extracted", lambda: english)

    def run(language="pt-BR"):
        return CliRunner().invoke(translation.translate, [language])

    assert "0 of 1 messages" in run().output
    path.write_text(path.read_text().replace('{n}"\nmsgstr ""', '{n}"\nmsgstr "Lugar {m}"'))
    assert (run().exit_code, "it has {m}" in run().output) == (1, True)
    path.write_text(path.read_text().replace("{m}", "{n}"))
    english.add("New")
    assert (run().exit_code, "1 of 2 messages" in run().output) == (0, True)
    assert "not a language code" in run("../x").output
    assert languages() == ["en", "pt_BR"]
    assert translator("pt_BR").say(text("Seat {n}", n=2)) == "Lugar 2"


def test_an_icon_keeps_its_picture_in_a_translated_copy_of_the_deck(locales):
    kind, speaker = GAMES["no-entry"].deck_type, german(locales, {"Password": "Passwort"})
    rows = rows_to_copy(kind, kind.built_in, speaker)

    def marks(deck):
        pieces = GAMES["no-entry"].pieces(deck)
        return [(icon, speaker.say(name)) for piece in pieces for icon, _, name in piece.marks]

    assert marks(kind.deck("copy", map(kind.read, rows))) == marks(kind.built_in)
    assert ("key-round", "Passwort") in marks(kind.built_in)
