import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from controller.content.deck_file import read_deck, write_deck
from controller.contract import Frozen, Piece, Text, codec, text
from controller.contract.deck import Column, DeckType
from controller.contract.translator import ENGLISH
from controller.games.no_entry.content.deck import DECK
from controller.problems import Malformed
from controller.spreadsheets.errors import BadFile
from tests.support.admin import start_match

FIRST = DECK.cards[0]
REWORDED = {"id": FIRST.id, "kind": "vulnerability", "title": "Reworded", "icons": "Password"}


@pytest.fixture
def editor(table):
    table.app.deck_editor.copy("no-entry", "ours", ENGLISH)
    return table.app.deck_editor


def test_cards_saved_at_once_are_all_kept(table, editor):
    together = threading.Barrier(8)

    def save(number):
        together.wait()
        editor.save_card("ours", {"kind": "attack", "title": f"New {number}", "icons": "Password"})

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(save, range(8)))
    added = table.app.library.deck("ours").cards[len(DECK.cards) :]
    assert sorted(card.title for card in added) == [f"New {number}" for number in range(8)]


def test_a_match_plays_the_deck_as_it_was_at_start_even_after_a_restart(table, editor):
    code = table.open("no-entry", deck="ours", cards="table")
    editor.save_card("ours", REWORDED)
    table.move(code, "start")
    editor.save_card("ours", {**REWORDED, "title": "Too late"})
    table.restart()
    table.move(code, "resume")
    table.move(code, "tap", card=f"ours/{FIRST.id}")
    assert str(table.view(code).game.vulnerability.title) == "Reworded"


@pytest.mark.parametrize("again", [False, True])
def test_a_deleted_card_keeps_its_tag_until_no_match_uses_it(table, editor, again):
    tags = {"04112233": Piece("ours", FIRST.id), "04112244": Piece("ours", DECK.cards[1].id)}
    table.app.store.tags.bind(tags)
    code = start_match(table, table.app.library.deck("ours"))
    editor.delete_card("ours", FIRST.id)
    table.app.api_inputs.tap("04112233")
    assert str(table.view(code).game.vulnerability.title) == FIRST.title
    table.move(code, "end")
    if again:
        table.move(code, "again")
    else:
        table.rooms.close(code)
    assert list(table.app.store.tags.all()) == ["04112244"]


def test_a_deck_belongs_to_its_game(table, editor):
    library = table.app.library
    editor.copy("cybersafety", "advice", ENGLISH)
    assert library.deck_names("cybersafety") == ["cybersafety", "advice"]
    with pytest.raises(Malformed, match="“advice” is for CyberSafety"):
        table.open("no-entry", deck="advice")
    kind, deck = library.named("advice")
    with pytest.raises(BadFile, match="“ours” is taken"):
        editor.add(kind, kind.deck("ours", deck.cards), replace=True)


def test_a_large_deck_makes_no_state_or_hand_larger_and_each_hand_has_a_right_answer(table):
    kinds, kind = ("vulnerability", "attack", "defence"), table.app.library.deck_type("no-entry")
    rows = [
        {"id": f"c{n}", "kind": kinds[n % 3], "title": f"Card {n}", "icons": f"Code {n // 3}"}
        for n in range(1998)
    ]
    table.app.deck_editor.add_rows(kind, "large", rows, replace=False)
    code = table.open("no-entry", deck="large", cards="phones", seconds=0)
    pupil = table.join(code, "Ada")
    table.join(code, "Bo")
    for move in ("start", "skip", "show"):
        table.move(code, move)
    view = table.view(code, pupil)
    held = [card.face.keys[0].numbers for card in view.game.me.pile]
    assert len(held) == len(view.choices) == 50
    assert view.game.vulnerability.keys[0].numbers in held
    store, match = table.app.store.matches, table.rooms.views(code).room.config.id
    assert max(len(row.state) for row in (*store.rooms(), *store.checkpoints(match))) < 1000


class Question(Frozen, frozen=True):
    id: str
    asked: Text
    points: int = 1


class Questions(DeckType[Question]):
    name = "quiz"
    card_type = Question
    columns = (Column("asked", text("Question")), Column("points", text("Points"), required=False))
    cards = (Question("q1", text("Why?"), 3),)


def test_a_few_lines_declare_a_deck_that_is_read_written_and_stored():
    kind = Questions()
    file = write_deck(kind, kind.built_in) + b"q2,How {many}?,\n"
    deck = read_deck(kind, file, "ours").deck
    assert [(str(c.asked), c.points) for c in deck.cards] == [("Why?", 3), ("How {many}?", 1)]
    assert codec.load_deck(kind, "ours", codec.dump(deck.cards)) == deck
    with pytest.raises(BadFile, match=r"Row 4: The column “points” cannot hold “lots”"):
        read_deck(kind, file + b"q3,Who?,lots\n", "ours")
