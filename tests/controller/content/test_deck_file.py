from pathlib import Path

import pytest

from controller.content.deck_file import read_deck, write_deck
from controller.games.no_entry.content.card import Key
from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.content.deck_type import NoEntryDecks
from controller.spreadsheets.errors import BadFile

SECRIOUS = Path(__file__).parents[4] / "shared/data/secrious-links.csv"
KIND = NoEntryDecks()
SMALL = "id,kind,title,icons\nv1,Vulnerability,V,Code 1\na1,ATTACK.,A,code\nd1,defense,D,CODE 1/2\n"


def test_kinds_and_icons_are_read_in_any_letter_case() -> None:
    deck = read_deck(KIND, SMALL.encode(), "small").deck
    assert [(card.kind, card.keys) for card in deck.cards] == [
        ("vulnerability", (Key("Code", 1),)),
        ("attack", (Key("Code"),)),
        ("defence", (Key("Code", 1), Key("Code", 2))),
    ]


def test_our_deck_exports_and_reads_back_equal_with_no_warning() -> None:
    assert read_deck(KIND, write_deck(KIND, DECK), DECK.name)[:2] == (DECK, [])


def test_a_column_that_was_not_read_is_named() -> None:
    warnings = read_deck(
        KIND, SMALL.replace("icons", "icons,description").encode(), "small"
    ).warnings
    assert str(warnings[0]) == "The column description was not read."


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("V1,attack,Again,Code", "The id “V1” is in row 2 too."),
        ("x,spell,X,Code", "“spell” is not a kind"),
        (",attack,X,Code", "“id” is empty"),
        ("x,attack,,Code", "“title” is empty"),
        ("x,attack,X,;", "“icons” is empty"),
        ("x,attack,X,Code 1-3", "is not an icon"),
        ("x/y,attack,X,Code", "slash"),
        ("4.12E+13,attack,X,Code", "into the number"),
        ("x,vulnerability,X,Code 1/2", "A vulnerability has one icon"),
        (f"x,attack,{'X' * 301},Code", "“title” is too long"),
    ],
)
def test_a_bad_card_is_refused_with_its_row_and_cause(row: str, cause: str) -> None:
    with pytest.raises(BadFile, match=f"^Row 5: .*{cause}"):
        read_deck(KIND, (SMALL + row).encode(), "small")


def test_a_deck_needs_every_kind_of_card() -> None:
    with pytest.raises(BadFile, match="kind “defence”"):
        read_deck(KIND, SMALL.replace("defense", "attack").encode(), "small")


@pytest.mark.skipif(not SECRIOUS.exists(), reason="../shared is absent")
def test_the_secrious_deck_has_its_191_links_and_only_warnings() -> None:
    deck, warnings, *_ = read_deck(KIND, SECRIOUS.read_bytes(), "secrious")
    answers = deck.pile("attack") + deck.pile("defence")
    assert sum(a.answers(v) for a in answers for v in deck.pile("vulnerability")) == 191
    assert len(deck.cards) == 70
    assert warnings
