"""What a school has printed and tagged stays true when a deck changes or a card is lost."""

import json
from pathlib import Path

import pytest

from controller.contract import Piece
from controller.games.no_entry.content.deck import DECK
from tests.support.admin import staff_client
from tests.support.pdfs import page_texts

RELEASED = json.loads((Path(__file__).parents[2] / "fixtures/printed-order.json").read_text())
FIRST, SECOND = (card.id for card in DECK.cards[:2])
SMALL = "id,kind,title,icons\nv,vulnerability,Vee,A 1\n"
SMALL += "a,attack,Aye,A\nb,attack,Bee,A\nd,defence,Dee,A\n"


@pytest.fixture
def client(table):
    technician = staff_client(table, "technician")
    technician.post("/decks/no-entry/copy", json={"name": "ours"})
    return technician


def numbers(table, name="ours"):
    return {piece.info.id: piece.number for piece in table.app.tags.coverage(name).pieces}


def import_deck(client, file):
    header, *rows = (line.split(",") for line in file.splitlines())
    cards = [dict(zip(header, row, strict=True)) for row in rows]
    assert client.post("/decks", json={"name": "ours", "cards": cards, "replace": True}).json


@pytest.mark.parametrize("name", RELEASED)
def test_built_in_pieces_keep_the_numbers_of_the_first_release(table, name):
    released = {id: number for number, id in enumerate(RELEASED[name].split(), 1)}
    assert numbers(table, name).items() >= released.items()


@pytest.mark.parametrize("from_version_1", [False, True])
def test_deleting_and_adding_cards_moves_no_number(table, client, from_version_1):
    if from_version_1:
        table.app.store.database.write("UPDATE decks SET numbers = '{}'")
    before = numbers(table)
    client.post("/decks/ours/card/delete", json={"id": FIRST})
    client.post("/decks/ours/card", json={"kind": "attack", "title": "New", "icons": "Password"})
    *kept, (_, new_number) = numbers(table).items()
    assert dict(kept) == {id: number for id, number in before.items() if id != FIRST}
    assert new_number == len(before) + 1


def test_the_kit_prints_the_numbers_that_enrolment_asks_for(table, client):
    import_deck(client, SMALL)
    import_deck(client, SMALL.replace("a,attack,Aye,A\n", ""))
    assert numbers(table) == {"v": 1, "b": 3, "d": 4}
    pages = page_texts(client.get("/print/no-entry?deck=ours&paper=a4").data)
    words = next(page for page in pages if "Bee" in page).split()
    assert next(word for word in words[words.index("Bee") :] if word.isdigit()) == "3"


def test_replacing_a_deck_counts_the_tags_that_it_would_lose(table, client):
    tags = {"04000001": Piece("ours", FIRST), "04000002": Piece("ours", SECOND)}
    table.app.store.tags.bind(tags)
    preview = client.post("/decks/preview?name=ours", data=SMALL.encode()).json["preview"]
    assert "2 tags will be forgotten." in preview
    assert "1 tag will be forgotten." in client.get(f"/decks/ours/card?id={FIRST}").text
    assert table.app.store.tags.all() == tags


def test_one_tag_of_a_card_is_forgotten_alone(table, client):
    table.app.store.tags.bind(dict.fromkeys(("04000001", "04000002"), Piece("ours", FIRST)))
    assert "Forget 04000002" in client.get("/admin/tags/sets/ours").text
    client.post("/admin/tags/sets/ours/forget", json={"piece": FIRST, "uid": "04000002"})
    assert list(table.app.store.tags.all()) == ["04000001"]


def test_an_export_can_be_imported_while_a_match_holds_a_deleted_card(table, client):
    table.app.store.tags.bind({"04000001": Piece("ours", FIRST), "04000002": Piece("ours", SECOND)})
    table.move(table.open("no-entry", deck="ours", cards="table"), "start")
    client.post("/decks/ours/card/delete", json={"id": FIRST})
    exported = client.get("/admin/tags/file").data
    assert client.post("/admin/tags/file", data=exported).status_code == 200
