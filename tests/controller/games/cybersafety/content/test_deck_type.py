import pytest

from controller.content.deck_file import read_deck, write_deck
from controller.contract.simulate import bot_setup, simulate
from controller.games.cybersafety.rules import GAME
from controller.paper.kit import make_kit
from controller.problems import Conflict
from controller.spreadsheets.errors import BadFile
from tests.support.pdfs import page_texts

KIND = GAME.deck_type
OURS = write_deck(KIND, KIND.built_in).decode("utf-8-sig")


def short_deck():
    """Sixteen cards with new ids, listed backwards."""
    header, *rows = OURS.splitlines()
    rows = [f"my-{row}" for row in reversed(rows[::3])]
    return read_deck(KIND, "\n".join([header, *rows]).encode(), "short")


def test_our_deck_exports_and_reads_back_the_same_with_no_warning():
    read = read_deck(KIND, OURS.encode(), "copy")
    assert (write_deck(KIND, read.deck).decode("utf-8-sig"), read.warnings) == (OURS, [])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("x,number,scams,9,T,W,", "a number from 1 to 8, not “9”"),
        ("x,number,scams,,T,W,", "a number from 1 to 8"),
        ("x,number,scams,1,T,W,", "Scams 1 is already “Look at the address”"),
        ("x,minus,scams,2,T,W,", "Only advice has a number"),
        ("x,minus,,,T,W,", "“category” is empty"),
        ("x,minus,sport,,T,W,", "“sport” is not a category"),
        ("x,change,scams,,T,W,", "A change card has no category"),
        ("x,change,,,T,W,no-such-picture", "no picture called"),
        ("x,change,,,T,W,,A fact,,", "Only a myth has a true statement"),
        ("x,minus,scams,,T,W,,,,scams-1", "Only a change card lists advice"),
        ("draw,change,,,T,W,", "belongs to a control card"),
    ],
)
def test_a_bad_card_is_refused_with_its_row_and_cause(row, cause):
    with pytest.raises(BadFile, match=f"^Row 50: .*{cause}"):
        read_deck(KIND, (OURS + row).encode(), "copy")


def test_a_short_deck_warns_and_bots_finish_every_game_with_it():
    deck, warnings, *_ = short_deck()
    assert "There are cards for only 2 players." in map(str, warnings)
    assert any("lists advice that is not in the deck: " in str(each) for each in warnings)
    assert simulate(GAME, bot_setup(GAME, 2, {"minutes": 0}, deck), 20, 1).finished == 20


def test_an_imported_deck_is_tagged_played_and_printed(table):
    app = table.app
    app.deck_editor.add(KIND, short_deck().deck)
    app.deck_editor.save_card(
        "short",
        {"id": "my-scams-1", "kind": "advice", "category": "Scams", "number": "1",
         "title": "Ask Gran", "text": "She has seen it all."},
    )  # fmt: skip
    app.tags.import_file(b"uid,card\n04:11:22:33,short/my-scams-1\n", replace=False)
    code = table.open("cybersafety", deck="short", cards="table")
    for name in ("Ada", "Bo", "Cy"):
        table.move(code, "add_seat", name=name)
    with pytest.raises(Conflict, match="too few to deal 7 each to 3 players"):
        table.move(code, "start")
    table.move(code, "remove", seat=3)
    table.move(code, "start")
    app.api_inputs.tap("04112233")
    table.restart()
    assert str(table.view(code).game.laid[0].title) == "Ask Gran"
    kit = make_kit(table.app.catalogue, GAME.id, deck=table.app.library.deck("short"))
    assert sum("Ask Gran" in page for page in page_texts(kit)) == 2
