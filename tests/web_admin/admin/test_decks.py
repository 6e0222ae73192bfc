import pytest

from controller.content.deck_file import read_deck
from controller.contract import Piece
from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.content.deck_type import NoEntryDecks
from tests.support.admin import finish_match, refusal, staff_client
from tests.support.pdfs import page_texts

FIRST = DECK.cards[0]
CARD = {"kind": "attack", "title": "Shoulder surfing", "icons": str(FIRST.keys[0])}


@pytest.fixture
def client(table):
    teacher = staff_client(table, "teacher")
    teacher.post("/decks/no-entry/copy", json={"name": "Year 9"})
    return teacher


def ours(table):
    return table.app.library.deck("Year 9")


def test_a_changed_copy_exports_and_plays(table, client):
    client.post("/decks/Year 9/card", json=CARD)
    renamed = {**CARD, "kind": "vulnerability", "title": "Sticky notes", "id": FIRST.id}
    client.post("/decks/Year 9/card", json=renamed)
    deck = read_deck(NoEntryDecks(), client.get("/decks/Year 9/file").data, "Year 9").deck
    assert (deck.cards[0].title, deck.cards[-1].title) == ("Sticky notes", "Shoulder surfing")
    assert "Shoulder surfing" in client.get(f"/decks/Year 9/card?id={FIRST.id}").text
    code = finish_match(table, deck)
    assert "Sticky notes" in client.get(f"/reports/rooms/{code}", follow_redirects=True).text


@pytest.mark.parametrize(
    ("game", "card"),
    [("no-entry", CARD), ("cybersafety", {"kind": "change", "title": "Shoulder surfing"})],
)
def test_saving_previewing_and_printing_name_a_card_that_will_not_print_whole(
    table, client, game, card
):
    client.post(f"/decks/{game}/copy", json={"name": "Long"})
    assert "print whole" not in client.get("/decks/Long").text
    client.post("/decks/Long/card", json={**card, "text": "Look.\n" * 45 + "\U0010fffd"})
    id = table.app.library.deck("Long").cards[-1].id
    file = client.get("/decks/Long/file").data
    preview = client.post(f"/decks/preview?name=New&game={game}", data=file).json["preview"]
    for shown in (client.get("/decks/Long").text, preview):
        assert shown.count("print whole") == 2
        assert f"“Shoulder surfing” ({id}) is too long" in shown
        assert "(U+10FFFD)" in shown
    second_page = page_texts(client.get(f"/print/{game}?deck=Long").data)[1]
    assert f"says why. {id} Print on" in second_page


def test_deleting_a_card_frees_its_tag(table, client):
    table.app.store.tags.bind({"04112233": Piece("Year 9", FIRST.id)})
    client.post("/decks/Year 9/card/delete", json={"id": FIRST.id})
    assert (ours(table).cards, table.app.store.tags.all()) == (DECK.cards[1:], {})


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("Year 9/card", {**CARD, "icons": "3"}, "“3” is not an icon"),
        ("Year 9/card", {**CARD, "id": "gone"}, "That card is no longer"),
        ("no-entry/card", CARD, "The built-in deck stays"),
        ("no-entry/delete", {}, "The built-in deck stays"),
        ("no-entry/copy", {"name": "year 9"}, "The name “year 9” is taken"),
        ("no-entry/copy", {"name": "cybersafety"}, "The name “cybersafety” is taken"),
        *(("no-entry/copy", {"name": name}, "A deck’s name") for name in ("a/b", "", "x" * 41)),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(table, client, path, body, cause):
    assert refusal(client.post(f"/decks/{path}", json=body)).startswith(cause)
    assert (table.app.store.decks.names(), ours(table).cards) == (["Year 9"], DECK.cards)


def test_a_deck_is_deleted_only_once_no_room_uses_it(table, client):
    code = table.open("no-entry", deck="Year 9")
    assert code in refusal(client.post("/decks/Year 9/delete"))
    table.rooms.close(code)
    client.post("/decks/Year 9/delete")
    assert ours(table) is None


def test_a_preview_warns_of_poor_balance_and_of_replacing(client):
    file = b"id,kind,title,icons\nv,vulnerability,V,A 1\na,attack,A,A 1\nd,defence,D,B\n"
    preview = client.post("/decks/preview?name=Year 9", data=file).json["preview"]
    assert "answers no vulnerability" in preview
    assert "This replaces your deck" in preview
