from io import BytesIO

import pytest
from pypdf import PdfReader

from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.content.deck_type import NoEntryDecks
from tests.support.admin import attackers_round, refusal


def test_any_deck_prints_on_letter_and_in_large_print(table, client):
    kind = NoEntryDecks()
    table.app.deck_editor.add(kind, kind.deck("Åsa 1", attackers_round(DECK) + DECK.cards[1:3]))
    usual, large = (
        PdfReader(BytesIO(client.get(f"/print/no-entry?deck=Åsa 1&paper=letter{more}").data)).pages
        for more in ("", "&large=on")
    )
    assert round(usual[0].mediabox.width) == 612
    assert len(usual) < len(large) < 10


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("chess", "nothing at"),
        ("no-entry?paper=a5", "a4 or letter"),
        ("no-entry?deck=x", "no deck"),
    ],
)
def test_a_wrong_wish_is_named(client, path, cause):
    assert cause in refusal(client.get(f"/print/{path}"))
