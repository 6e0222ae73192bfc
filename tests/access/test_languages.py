"""A translator's mistakes, and the steps of docs/languages.md."""

import pytest
from babel import Locale
from babel.lists import format_list
from babel.messages import Catalog
from babel.messages.pofile import write_po
from click.testing import CliRunner

from controller.catalogue import Catalogue
from controller.content.rows import rows_to_copy
from controller.contract import Who, listed, ntext, text, verbatim
from controller.contract.translator import ENGLISH
from controller.languages import language_names, languages, translator
from controller.screen.ordering import from_left_to_right
from script import translation
from sentences import english_list
from tests.support.tour import GAMES
from web_admin.rendering.environment import make_environment

CARDS = ("{who} has {n} card", "{who} has {n} cards")


def speaking(locales, translations, code="de"):
    catalogue = Catalog(code, fuzzy=False)
    for english, words in {"Yes": "Ja", **translations}.items():
        catalogue.add(english, words)
    with (locales / f"{code}.po").open("wb") as file:
        write_po(file, catalogue)
    return translator(code)


def rendered(speaker, template):
    return make_environment(Catalogue([]), speaker).from_string(template).render()


@pytest.mark.parametrize(
    "slip",
    ["Platz", "Platz {m}", "{n} {m}", "Platz {n", "{n} }", "{n} {}", "{n.real}", "{n:d}", "{n!r}"],
)
def test_a_wrong_field_leaves_that_one_message_in_english(locales, caplog, slip):
    say = speaking(locales, {"Seat {n}": slip}).say
    assert (say(text("Seat {n}", n=3)), say(text("Yes"))) == ("Seat 3", "Ja")
    assert "stays in English" in caplog.text


@pytest.mark.parametrize("slip", ["Raum", "Raum %s", "%(kode)s", "%(code)d", "%(code)", "%(code"])
def test_so_does_one_in_a_template(locales, slip):
    speaker = speaking(locales, {"Room %(code)s": slip})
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
    say = speaking(locales, {CARDS: forms}).say
    assert [say(ntext(*CARDS, n, who="Jo")) for n in (1, 2)] == said


def test_a_translation_is_never_markup(locales):
    speaker = speaking(locales, {"Sure": '100% "<b>"'})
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
    speaking(locales, {CARDS: CARDS})
    translator.cache_clear()
    (locales / "de.po").write_bytes((locales / "de.po").read_bytes().replace(*damage))
    assert translator("de") is ENGLISH
    assert "de.po cannot be read" in caplog.text


def test_a_catalogue_is_parsed_again_only_when_it_has_changed(locales, monkeypatch):
    speaking(locales, {"No": "Nee"})
    translator.cache_clear()
    assert speaking(locales, {"No": "Nein"}).say(text("No")) == "Nein"
    translator.cache_clear()
    monkeypatch.delattr("babel.messages.pofile.read_po")
    assert translator("de").say(text("No")) == "Nein"


def test_english_on_a_right_to_left_page_keeps_its_own_direction(locales):
    speaker = speaking(locales, {"Sure.": "نعم."}, "ar")
    page = rendered(speaker, '{{ _("Sure.") }}{{ _("Not yet.") }}')
    assert page == "نعم.\u2066Not yet.\u2069"


def test_names_keep_their_places_on_the_screen(locales):
    def drawn(speaker, message, *names):
        said = speaker.say(message, dict(enumerate(names, 1)))
        line = "".join(part.characters for part in from_left_to_right(said, speaker.is_rtl))
        return line.replace("\u200e", "").replace("\u200f", "")

    arabic, score = speaking(locales, {"{who}: {n}": "{who}: {n}"}, "ar"), "{who}: {n}"
    assert drawn(arabic, text(score, who=Who(1), n=3), "Bo!") == "3 :Bo!"
    assert drawn(arabic, text(score, who=Who(1), n="0800 1111"), "ب") == "0800 1111 :ب"
    assert drawn(ENGLISH, text(score, who=Who(1), n=3), "ب") == "ب: 3"
    assert drawn(ENGLISH, listed(map(Who, (1, 2, 3))), "ب", "ج", "Bo") == "ب, ج and Bo"
    assert arabic.say(verbatim("A teacher’s card.")) == "A teacher’s card."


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
    kind, speaker = GAMES["no-entry"].deck_type, speaking(locales, {"Password": "Passwort"})
    rows = rows_to_copy(kind, kind.built_in, speaker)

    def marks(deck):
        pieces = GAMES["no-entry"].pieces(deck)
        return [(icon, speaker.say(name)) for piece in pieces for icon, _, name in piece.marks]

    assert marks(kind.deck("copy", map(kind.read, rows))) == marks(kind.built_in)
    assert ("key-round", "Passwort") in marks(kind.built_in)


def test_each_languages_own_name_is_the_one_that_babel_gives():
    for code, name in language_names().items():
        assert name == Locale.parse(code).display_name.capitalize()


@pytest.mark.parametrize("count", range(5))
def test_english_lists_are_joined_as_babel_joins_british_ones(count):
    items = list("ABCD"[:count])
    assert english_list(items) == format_list(items, locale="en_GB")
