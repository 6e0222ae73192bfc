"""One daemon, while the date, the network, other programs and its own rules misbehave."""

import signal
import socket
from itertools import takewhile
from random import Random

import pytest

from tests.support import rigged_daemon
from tests.support.daemon import Daemon, cybertable
from tests.support.players import GAMES, next_move, play, seated
from tests.support.waiting import eventually

YEAR = 365 * 86_400


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    with Daemon(tmp_path_factory.mktemp("data"), command=rigged_daemon.COMMAND) as daemon:
        yield daemon


@pytest.fixture
def switch(daemon):
    thrown = set()

    def throw(name, value):
        (daemon.data / name).write_text(str(value))
        thrown.add(name)

    yield throw
    for name in thrown:
        (daemon.data / name).unlink()


def second_daemon(data, port):
    result = cybertable("run", "--data", data, "--host", "127.0.0.1", "--port", port)
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


def test_a_second_daemon_on_the_same_data_or_port_says_why_it_cannot_start(daemon, tmp_path):
    assert "already running" in second_daemon(daemon.data, 0)
    assert f"Port {daemon.port} is in use" in second_daemon(tmp_path, daemon.port)
    assert daemon.open_room("no-entry")


@pytest.mark.parametrize("jump", [YEAR, -YEAR])
def test_a_jump_of_the_date_ends_no_timer_and_no_token(daemon, switch, jump):
    code, tokens = seated(daemon, "cybersafety")
    before = daemon.move(code, {"type": "add_time", "seconds": 600})
    switch("date", jump)
    assert daemon.get("/healthz").status_code == 200
    after = daemon.view(code)
    assert after["game"] == before["game"]
    assert 0 <= before["timer"]["seconds_left"] - after["timer"]["seconds_left"] < 60
    token, move = next_move(daemon, code, tokens, Random(19))
    daemon.move(code, move, token)


def test_join_links_follow_an_address_that_changes(daemon, switch):
    code = daemon.open_room("surf-vival")
    for address in ("192.0.2.7", "192.0.2.8"):
        switch("address", address)
        link = f"{address}:{daemon.port}"
        eventually(lambda: link in daemon.get(f"/board/{code}", None).text)  # noqa: B023
    assert "mobile data" in daemon.get(f"/board/{code}", None).text


def test_a_bug_in_one_game_pauses_its_room_alone_and_logs_no_secret(daemon, switch):
    broken, tokens = seated(daemon, "surf-vival")
    sound, others = seated(daemon, "1337-h4x")
    token, move = next_move(daemon, broken, tokens, Random(1))
    switch("bug", "surf-vival")
    reply = daemon.try_move(broken, move, token)
    assert (reply.status_code, reply.json()["error"]["code"]) == (503, "game_fault")
    play(daemon, sound, others, Random(2), moves=1)
    assert (daemon.view(broken)["paused"], daemon.view(sound)["paused"]) == (True, False)
    assert daemon.get("/host").status_code == 200
    log = (daemon.data / "cybertable.log").read_text()
    assert "KeyError" in log
    assert "hacker" not in log + reply.text

    switch("bug", "")
    daemon.move(broken, "resume")
    daemon.move(broken, move, token)


def test_a_phone_that_stops_reading_holds_nobody_up_and_then_catches_up(daemon):
    code, tokens = seated(daemon, "surf-vival")
    daemon.move(code, "pause")
    with socket.socket() as phone, daemon.stream(code, tokens[0]) as views:
        phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        phone.settimeout(60)
        phone.connect(("127.0.0.1", daemon.port))
        phone.sendall(f"GET /api/rooms/{code}/events HTTP/1.1\r\nHost: table\r\n\r\n".encode())
        for number in range(60):
            name = f"Name {number}"
            daemon.move(code, {"type": "rename", "seat": 1, "name": name})
            assert any(view["seats"][0]["name"] == name for view in views)
        with phone.makefile("rb") as lines:
            views = (line for line in lines if line.startswith(b"data:"))
            earlier = list(takewhile(lambda view: b"Name 59" not in view, views))
        assert 0 < len(earlier) < 50


def test_a_running_daemon_sees_the_deck_tags_and_token_that_commands_add(daemon, tmp_path):
    data = ("--data", daemon.data)
    deck, tags = tmp_path / "deck.csv", tmp_path / "tags.csv"
    deck.write_text(cybertable("deck", "export", "no-entry", *data).stdout)
    tags.write_text("uid,card\n04:A1:B2:C3,year8/reused-password\n")
    assert daemon.tap("04A1B2C3").status_code == 404
    assert cybertable("deck", "import", deck, "--name", "year8", *data).returncode == 0
    room = {"game": "no-entry", "options": {"deck": "year8", "cards": "table"}, "station": "main"}
    code = daemon.post("/api/rooms", room, cybertable("token", *data).stdout.strip()).json()["code"]
    notes = daemon.view(code)["room"]["notes"]

    assert cybertable("tags", "import", tags, *data).returncode == 0
    eventually(lambda: daemon.view(code)["room"]["notes"] != notes)
    daemon.move(code, "start")
    assert daemon.tap("04A1B2C3").status_code == 200


def test_serving_matches_imports_no_drawing_paper_or_plotting_library(daemon):
    for game in GAMES:
        code, tokens = seated(daemon, game, "main")
        play(daemon, code, tokens, Random(3), moves=1)
        for _ in ("playing", "over"):
            page = daemon.http.get(
                "/play", headers=daemon.headers(tokens[0]), follow_redirects=True
            )
            assert code in page.text
            for path in ("/host", "/table", f"/board/{code}", "/api/table"):
                assert daemon.get(path).status_code == 200
            daemon.try_move(code, "end")
    assert daemon.get("/api/screen.png").status_code == 200
    daemon.process.send_signal(signal.SIGUSR1)
    eventually((daemon.data / "modules").exists)
    modules = set((daemon.data / "modules").read_text().split())
    assert "flask" in modules
    assert modules & {"pygame", "fpdf", "openpyxl", "matplotlib"} == set()
