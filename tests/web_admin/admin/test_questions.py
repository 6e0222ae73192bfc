import csv
import html
import json
import re
from gettext import NullTranslations
from io import StringIO

import pytest

from controller.content.questions import QuestionBank
from controller.contract import verbatim
from controller.contract.teaching import lesson_pairs
from controller.contract.translator import ENGLISH, Translator
from controller.games.no_entry.content.teaching import TEACHING
from tests.support.admin import refusal, staff_client

PAGE = "/questions/no-entry"
BUILT_IN = TEACHING.questions
FIRST = BUILT_IN[0]
OWN = {
    "objective": "devices",
    "question": "Who may borrow your <b>{tablet}</b>?",
    "a": "=Anyone",
    "b": "Only you",
    "right": "B",
    "reason": "It is yours.",
}
HEADER = "id,objective,pair,question,a,b,c,d,right,reason\n"
GOOD_ROW = "one,devices,p,Why?,Yes,No,,,a,Because.\n"


@pytest.fixture
def client(table):
    return staff_client(table, "teacher")


def current(table):
    """Read by a new bank, so that only what was stored counts."""
    return QuestionBank(table.app.store, table.app.catalogue).current("no-entry")


def import_file(client, data):
    preview = client.post(f"{PAGE}/preview", data=data).json["preview"]
    wanted = json.loads(html.unescape(re.search(r'data-body="([^"]*)"', preview)[1]))
    assert client.post(PAGE, json=wanted).status_code == 200
    return preview


def test_unchanged_questions_are_the_built_in_ones(table, client):
    for id, game in table.app.catalogue.items():
        assert table.app.questions.current(id) == game.teaching.questions
        assert f'href="/questions/{id}"' in client.get("/decks").text
        assert client.get(f"/questions/{id}").text.count("In the lesson") == 10


def test_hiding_a_pair_brings_in_the_spare_one(table, client):
    assert "download" not in {first.pair for first, _ in lesson_pairs(current(table))}
    for id in ("files-1", "files-2"):
        client.post(f"{PAGE}/question/hide", json={"id": id, "hidden": True})
    pairs = {first.pair for first, _ in lesson_pairs(current(table))}
    assert pairs == {"story", "three-things", "leak", "login", "download"}
    for id in ("files-1", "files-2"):
        client.post(f"{PAGE}/question/hide", json={"id": id, "hidden": False})
    assert current(table) == BUILT_IN


def test_a_teachers_own_question_is_asked_and_stays_text(table, client):
    client.post(f"{PAGE}/question", json=OWN)
    ((first, second),) = (pair for pair in lesson_pairs(current(table)) if pair[0].id == "own-1")
    assert (first, first.right, str(first.text)) == (second, "b", OWN["question"])
    assert "&lt;b&gt;{tablet}" in client.get(PAGE).text
    client.post(f"{PAGE}/question/discard", json={"id": "own-1"})
    assert current(table) == BUILT_IN


class Shouting(NullTranslations):
    def gettext(self, message):
        return message if "{" in message else message.upper()


def test_words_left_alone_in_another_language_are_still_translated(table):
    bank, shouting = table.app.questions, Translator("xx", Shouting())
    cells = bank.cells("no-entry", bank.row("no-entry", FIRST.id), shouting)
    assert cells["question"] == str(FIRST.text).upper()
    bank.save("no-entry", {**cells, "reason": "Ours."}, shouting)
    changed = current(table)[0]
    assert (changed.text, changed.options) == (FIRST.text, FIRST.options)
    assert changed.reason == verbatim("Ours.")
    bank.discard("no-entry", FIRST.id)
    assert current(table) == BUILT_IN


def test_an_option_made_right_loses_its_misconception(table):
    bank = table.app.questions
    wrong = next(option.id for option in FIRST.options if option.id != FIRST.right)
    cells = bank.cells("no-entry", bank.row("no-entry", FIRST.id), ENGLISH)
    bank.save("no-entry", {**cells, "right": wrong}, ENGLISH)
    assert [o.misconception for o in current(table)[0].options if o.id == wrong] == [None]


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_an_export_comes_back_whole(table, client, ending):
    client.post(f"{PAGE}/question", json=OWN)
    client.post(f"{PAGE}/question/hide", json={"id": FIRST.id, "hidden": True})
    before, data = current(table), client.get(f"{PAGE}/file.{ending}").data
    client.post(f"{PAGE}/reset", json={})
    assert current(table) == BUILT_IN != before
    import_file(client, data)
    assert current(table) == before


def test_an_import_hides_the_built_in_questions_that_it_lacks_and_says_what_goes(table, client):
    client.post(f"{PAGE}/question", json=OWN)
    preview = import_file(client, (HEADER + GOOD_ROW).replace(",", ";").encode())
    assert "1 question of your own is not in the file" in preview
    assert "No question is about “Accounts”" in preview
    assert [question.id for question in current(table)] == ["one"]
    exported = csv.DictReader(StringIO(client.get(f"{PAGE}/file.csv").data.decode("utf-8-sig")))
    assert {row["id"] for row in exported if row["hidden"]} == {q.id for q in BUILT_IN}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("two,devices,,Why?,Yes,No,,,,So.", "Row 3: The column “right” is empty."),
        ("two,devices,,Why?,Yes,No,,,C,So.", "Row 3: No option is right."),
        ("two,devices,,Why?,Yes,No,,,A B,So.", "Row 3: No option is right."),
        ("two,devices,,Why?,Yes,Yes,,,A,So.", "Row 3: Two of the options are the same."),
        ("two,devices,,Why?,Yes,No,,Maybe,A,So.", "Row 3: There is an option D, but no option C."),
        ("two,sport,,Why?,Yes,No,,,A,So.", "Row 3: This game has no objective “sport”."),
        ("ONE,devices,,Why?,Yes,No,,,A,So.", "Row 3: The id “ONE” is in row 2 too."),
        ("two,accounts,p,Why?,Yes,No,,,A,So.", "Row 3: Both questions of the pair “p” need"),
        ("x,devices,p,Q,Y,N,,,A,So.\ny,devices,P,Q,Y,N,,,A,So.", "Row 4: The pair “p” has two"),
    ],
)
def test_a_faulty_file_is_refused_with_its_row(table, client, rows, cause):
    reply = client.post(f"{PAGE}/preview", data=(HEADER + GOOD_ROW + rows).encode())
    assert refusal(reply).startswith(cause)
    assert current(table) == BUILT_IN


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        (f"{PAGE}/question", {**OWN, "right": "d"}, "No option is right."),
        (f"{PAGE}/question", {**OWN, "pair": "files"}, "The pair “files” has two"),
        (f"{PAGE}/question", {**OWN, "id": "gone"}, "That question is no longer"),
        (PAGE, {"rows": []}, "The file has no questions."),
        ("/questions/chess/question", OWN, "There are no questions for a game"),
    ],
)
def test_a_refused_change_leaves_the_questions_alone(table, client, path, body, cause):
    assert refusal(client.post(path, json=body)).startswith(cause)
    assert current(table) == BUILT_IN
