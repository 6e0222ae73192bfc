import pytest

from controller.catalogue import find_games
from tests.support.daemon import Daemon


@pytest.mark.parametrize("game", find_games())
def test_one_click_seats_the_teacher_against_bots_and_every_page_draws_the_game(table, web, game):
    headers = {"Authorization": f"Bearer {web.teacher}"}
    started = web.http.post("/table/start", json={"game": game, "way": "bots"}, headers=headers)
    caller, code = table.rooms.whereabouts(started.cookies["cybertable_person"])
    assert table.view(code, caller).me.seat == 1
    assert table.rooms.at_station("main").room.in_progress

    for move in ("pause", "end", "again"):
        assert code in web.http.get("/play").text
        for path in ("/host/live", "/table/live", "/board"):
            assert code in web.http.get(path, headers=headers).text, (path, move)
        table.move(code, move)


@pytest.mark.parametrize("way", ["bots", "cards"])
def test_a_match_at_the_table_is_opened_filled_and_started_in_one_commit(table, web, way):
    published = []
    table.rooms.subscribe(
        lambda _: published.extend(views.room.started for views in table.rooms.world.rooms.values())
    )
    web.call("POST", "/table/start", web.teacher, {"game": "no-entry", "way": way})
    assert set(published) == {True}


def test_a_page_that_polls_is_drawn_again_only_after_a_change(table, web):
    code = table.open("surf-vival")
    version = web.call("GET", "/table/live", web.teacher).json()["version"]
    again = f"/table/live?version={version}"
    assert "html" not in web.call("GET", again, web.teacher).json()
    table.move(code, "add_bot")
    assert "html" in web.call("GET", again, web.teacher).json()


def test_a_click_on_the_picture_of_the_screen_picks_from_its_menu(tmp_path):
    with Daemon(tmp_path) as daemon:
        code = daemon.open_room("no-entry")
        daemon.move(code, "start")
        daemon.move(code, "end")
        daemon.get("/api/screen.png")
        daemon.post("/table/touch", {"x": -1, "y": 0.1})
        assert daemon.view(code)["over"]
        for x in range(1, 20):
            if daemon.view(code)["over"]:
                daemon.post("/table/touch", {"x": x / 20, "y": 0.94})
        assert daemon.view(code)["phase"] == "lobby"
