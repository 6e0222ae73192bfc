import asyncio
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from controller.store.errors import FULL, CannotSave
from web_admin.app import create_app
from web_admin.live import audience, streams
from web_admin.live.feeds import HtmlFeed
from web_admin.rendering.regions import assembled


@contextmanager
def lines(web, code, token=None, query=""):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with web.http.stream("GET", f"/api/rooms/{code}/events?{query}", headers=headers) as response:
        assert response.headers["Content-Type"].startswith("text/event-stream")
        yield filter(None, response.iter_lines())


def next_view(stream):
    return next(json.loads(line[5:]) for line in stream if line.startswith("data:"))


@pytest.fixture
def code(table):
    return table.open("surf-vival")


def test_the_first_view_comes_at_once_then_each_change_then_the_end(table, web, code):
    with lines(web, code) as stream:
        assert next_view(stream)["seats"] == []
        table.join(code, "Ada")
        assert next_view(stream)["seats"][0]["name"] == "Ada"
        table.rooms.close(code)
        assert list(stream)[-1] == ": closed"


def test_an_unknown_room_or_a_wrong_token_is_an_ordinary_error(web, code):
    assert web.call("GET", "/api/rooms/ZZZZ/events").json()["error"]["code"] == "unknown_room"
    assert web.call("GET", f"/api/rooms/{code}/events", "wrong").status_code == 401


def test_a_secret_move_sends_nothing_to_anybody_else(table, web, code, monkeypatch):
    monkeypatch.setattr(streams, "PING_SECONDS", 0.05)
    tokens = [web.join(code, name) for name in "ABCD"]
    table.move(code, "start")
    path = f"/api/rooms/{code}/view"
    citizens = [
        t for t in tokens if web.call("GET", path, t).json()["game"]["me"]["role"] == "citizen"
    ]
    with lines(web, code) as public, lines(web, code, citizens[0]) as neighbour:
        next_view(public), next_view(neighbour)
        with lines(web, code, citizens[1]) as own:
            before = next_view(own)
            assert web.move(code, citizens[1], "note", point="duck-7", kind="danger").is_success
            assert next_view(own)["game"] != before["game"]
        table.move(code, "pause")
        assert next_view(public)["paused"]
        assert next_view(neighbour)["paused"]
        assert next(public) == ": ping"


def test_a_seats_newest_stream_replaces_its_oldest(table, web, code):
    token = web.join(code, "Ada")
    with ExitStack() as stack:
        opened = []
        for _ in range(audience.STREAMS_A_PERSON + 1):
            opened.append(stack.enter_context(lines(web, code, token)))
            next_view(opened[-1])
        assert list(opened[0])[-1] == ": replaced"
        table.move(code, "lock")
        assert all(next_view(stream)["room"]["locked"] for stream in opened[1:])


def test_a_stream_ends_with_its_token(table, web, code, monkeypatch):
    monkeypatch.setattr(streams, "PING_SECONDS", 0.01)
    with lines(web, code, web.join(code, "Ada")) as pupil, lines(web, code, web.teacher) as staff:
        next_view(pupil), next_view(staff)
        table.move(code, "remove", seat=1)
        web.app.staff.sign_out(web.teacher)
        assert list(pupil)[-1] == list(staff)[-1] == ": closed"


def test_a_page_is_told_to_reload_when_its_room_changes_game(table, web, code):
    with lines(web, code, query="html=board&game=surf-vival") as stream:
        assert "Scan to join" in assembled(next_view(stream))
        table.move(code, "again", game="no-entry")
        assert "event: reload" in list(stream)


def test_open_streams_take_no_threads_and_strangers_cannot_crowd_out_a_seat(web, code, monkeypatch):
    monkeypatch.setattr(audience, "MOST_ANONYMOUS_STREAMS", 200)
    with ExitStack() as stack:
        for _ in range(200):
            screen = stack.enter_context(socket.create_connection(("127.0.0.1", web.port), 20))
            screen.sendall(f"GET /api/rooms/{code}/events HTTP/1.1\r\nHost: x\r\n\r\n".encode())
            assert screen.recv(12) == b"HTTP/1.1 200"
        assert web.move(code, web.teacher, "lock").status_code == 200
        assert web.call("GET", f"/api/rooms/{code}/events").status_code == 429
        with lines(web, code, web.teacher) as stream:
            assert next_view(stream)["room"]["locked"]


def test_a_reader_that_stops_gets_only_the_latest_view_when_it_resumes(table, code):
    async def scene():
        sent, reading = asyncio.Queue(), asyncio.Event()

        async def send(message):
            if message.get("body", b"").startswith(b"data:"):
                sent.put_nowait(len(json.loads(message["body"][5:])["seats"]))
                await reading.wait()

        path = f"/api/rooms/{code}/events"
        scope = {"type": "http", "method": "GET", "path": path, "query_string": b"", "headers": []}
        scope |= {"scheme": "http", "http_version": "1.1", "client": ("127.0.0.1", 1)}
        serving = asyncio.create_task(create_app(table.app)(scope, asyncio.Event().wait, send))
        first = await sent.get()
        for name in "ABCDE":
            await asyncio.to_thread(table.join, code, name)
        reading.set()
        second = await sent.get()
        await asyncio.to_thread(table.rooms.close, code)
        await serving
        return first, second, sent.qsize()

    with ThreadPoolExecutor() as thread:
        assert thread.submit(asyncio.run, scene()).result() == (0, 5, 0)


def test_spectators_share_a_drawing_but_each_gets_their_own_stamp(table, web, code):
    for name in "ABC":
        web.join(code, name)
    table.move(code, "start")
    for token in (web.join(code, "Late"), web.join(code, "Later")):
        stamp = web.call("GET", f"/api/rooms/{code}/view", token).json()["stamp"]
        with lines(web, code, token, "html=phone&game=surf-vival") as stream:
            assert f'data-stamp="{stamp}"' in assembled(next_view(stream))


def test_a_page_gets_every_region_on_connecting_and_then_those_that_changed(table, web, code):
    token, query = web.join(code, "Ada"), "html=phone&game=surf-vival"
    with lines(web, code, token, query) as stream:
        first = next_view(stream)
        web.join(code, "Ben")
        changed = next_view(stream)
    with lines(web, code, token, query) as stream:
        assert next_view(stream) == first | changed
    assert "Ben" in changed["hand"]
    assert {"", "help", "welcome"} <= first.keys() - changed.keys()


def test_a_page_is_drawn_while_the_disk_works_and_not_sent_if_it_fails(
    table, web, code, monkeypatch
):
    drawn, prepare = threading.Event(), HtmlFeed.prepare
    monkeypatch.setattr(HtmlFeed, "prepare", lambda *asked: prepare(*asked) or drawn.set())

    def fail_at_the_last(_, syncing):
        syncing()
        assert drawn.wait(20)
        raise CannotSave(FULL)

    with lines(web, code, query="html=board&game=surf-vival") as stream:
        next_view(stream)
        with monkeypatch.context() as patch:
            patch.setattr(table.app.store.matches, "commit", fail_at_the_last)
            with pytest.raises(CannotSave):
                table.join(code, "Ghost")
        table.join(code, "Ada")
        sent = json.dumps(next_view(stream))
    assert "Ada" in sent
    assert "Ghost" not in sent


@pytest.mark.parametrize(
    ("query", "accepted", "encoding"),
    [("html=board", "gzip", "gzip"), ("html=board", "identity", None), ("", "gzip", None)],
)
def test_only_a_pages_stream_is_compressed_and_only_if_asked(web, code, query, accepted, encoding):
    path = f"/api/rooms/{code}/events?game=surf-vival&{query}"
    with web.http.stream("GET", path, headers={"Accept-Encoding": accepted}) as response:
        assert response.headers.get("Content-Encoding") == encoding
        assert next_view(response.iter_lines())
