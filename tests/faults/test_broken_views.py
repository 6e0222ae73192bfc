"""A bug in what a game shows must leave the teacher the page that ends it."""

import pytest

from controller.contract import Choices, Event, text
from tests.support.rounds import started
from tests.support.served import Served


def break_part(monkeypatch, game, part):
    play = game.play

    def raising(*_):
        raise KeyError

    def unsayable(*arguments):
        return play(*arguments)[0], [Event(text("{missing}", given=1))]

    if part == "words":
        monkeypatch.setattr(game, "play", unsayable, raising=False)
    else:
        monkeypatch.setattr(game, part, raising, raising=False)


@pytest.mark.parametrize("part", ["view", "choices", "phase", "progress", "decision", "words"])
def test_the_teacher_can_still_see_and_close_the_room(table, monkeypatch, part):
    code, _ = started(table, "surf-vival", 4)
    other, _ = started(table, "1337-h4x", 3)
    with Served(table) as web:
        break_part(monkeypatch, table.app.catalogue["surf-vival"], part)
        assert web.move(code, web.teacher, "skip").status_code in (200, 503)
        assert web.call("GET", f"/api/rooms/{code}/view").status_code == 200
        assert table.rooms.answers()
        assert [table.view(room).paused for room in (code, other)] == [True, False]
        for path in ("/host", "/table", f"/board/{code}", "/api/table"):
            assert web.call("GET", path, web.teacher).status_code == 200, path
        assert web.call("DELETE", f"/api/rooms/{code}", web.teacher).status_code == 200


@pytest.mark.parametrize("part", ["view", "choices"])
def test_a_sentence_that_cannot_be_said_pauses_its_room(table, monkeypatch, part):
    code, (ada, *_) = started(table, "surf-vival", 4)
    unsayable = Choices(text("{missing}", given=1))
    monkeypatch.setattr(
        table.app.catalogue["surf-vival"], part, lambda *_: unsayable, raising=False
    )
    table.app.refresh()
    assert b'"name":"Ada"' in table.rooms.views(code).json(ada)
    assert table.rooms.answers()
    assert table.view(code).paused
