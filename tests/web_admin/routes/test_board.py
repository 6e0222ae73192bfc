import re

import pytest

from web_admin.app import create_flask
from web_admin.http.visitors import BOARD_COOKIE

NAMES = ("Zebedee", "Quillon", "Xanthe", "Yolanda", "Wendeline", "Vasco", "Ulrike", "Tycho")


@pytest.fixture
def lesson(table):
    code = table.app.lessons.open("cybersafety", {})
    for name in NAMES:
        table.join(code, name)
    table.choose("Make the groups")
    return code


def group_codes(table):
    return [summary.room.code for summary in table.app.overview.of_class().groups]


def found_in(page, words):
    return [word for word in words if re.search(rf"\b{word}\b", page)]


def what_a_stranger_gets(table):
    """Every page that takes no code, with its headers."""
    flask = create_flask(table.app)
    paths = [r.rule for r in flask.url_map.iter_rules() if "GET" in r.methods and not r.arguments]
    assert {"/", "/board", "/board/class/live", "/healthz", "/api/screen.png"} < set(paths)
    replies = [flask.test_client().get(path, headers={"Accept": "text/html"}) for path in paths]
    return "".join(f"{reply.headers}{reply.text}" for reply in replies)


def test_a_stranger_learns_nothing_of_a_class(table, lesson):
    assert found_in(what_a_stranger_gets(table), [lesson, *group_codes(table), *NAMES]) == []


def test_a_stranger_learns_nothing_of_the_main_tables_room(table):
    code = table.open("cybersafety")
    table.join(code, "Zebedee")
    assert found_in(what_a_stranger_gets(table), [code, "Zebedee"]) == []


def test_the_code_of_a_class_does_not_give_those_of_its_groups(table, lesson):
    client, codes = create_flask(table.app).test_client(), group_codes(table)
    paths = (f"/board/{lesson}", f"/board/class/{lesson}/live", f"/api/rooms/{lesson}/view")
    shown = "".join(client.get(path).text for path in (*paths, f"/join/{lesson}"))
    assert codes
    assert found_in(shown, [*codes, *NAMES]) == list(NAMES)


def test_a_board_follows_the_table_only_while_it_is_paired(table, lesson):
    board = create_flask(table.app).test_client()
    board.set_cookie(BOARD_COOKIE, table.app.staff.browser_token("board"))
    assert found_in(board.get("/board").text, [lesson, *NAMES]) == [lesson, *NAMES]
    table.app.staff.unpair_boards()
    assert board.get("/board/class/live").json == {"go": "/board"}
    assert "Pair this board" in board.get("/board").text
    assert "No room has that code" in board.get("/board?code=AAAA").text
