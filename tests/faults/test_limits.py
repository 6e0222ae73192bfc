"""Each limit in docs/api.md, and odd requests, tried on a daemon with capped memory and time."""

import json
import socket
from contextlib import ExitStack, suppress
from io import BytesIO
from itertools import count
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.support.daemon import COMMAND, Daemon
from tests.support.players import seated
from tests.support.workbooks import workbook

MIB = 2**20
# Threads' stacks count as data. The soft limit on open files is that of a Mac.
CAPPED = (
    "prlimit",
    f"--data={512 * MIB}",
    f"--stack={MIB}",
    "--cpu=120",
    "--nofile=256:",
    *COMMAND,
)
ODD_VALUES = (
    "NaN", "Infinity", "1e999", "1e308", "-1e-320", "-0", "0.5", "9" * 30, "-" + "9" * 4000,
    "9" * 5000, "null", "true", '""', '"nan"', '"inf"', '"{x}"', r'"\u0000"', r'"\ud800"',
    r'"\udc00x"', '"' + "é" * 5000 + '"', "[]", "{}", "[[1]]", r'{"\ud800": 1}', '{"type": {}}',
    *("[" * depth + "]" * depth for depth in (300, 900, 960, 980, 1400, 7000)),
    *('{"a":' * depth + "1" + "}" * depth for depth in (300, 970, 2500)),
)  # fmt: skip


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    with Daemon(tmp_path_factory.mktemp("data"), command=CAPPED) as daemon:
        yield daemon


@pytest.fixture
def daemon(capped):
    yield capped
    assert capped.post("/host/end-lesson", {}).is_success
    assert capped.get("/healthz").status_code == 200
    assert "ERROR" not in (capped.data / "cybertable.log").read_text()


def error(reply):
    return reply.status_code, reply.json()["error"]["code"]


def send(daemon, path, content, token="host"):
    return daemon.http.post(path, content=content, headers=daemon.headers(token))


def connect(daemon):
    return socket.create_connection(("127.0.0.1", daemon.port), timeout=60)


def test_the_25th_room_is_refused_until_one_has_finished(daemon):
    first, _ = seated(daemon, "cybersafety")
    for _ in range(23):
        daemon.open_room("surf-vival")
    assert error(daemon.post("/api/rooms", {"game": "no-entry"})) == (409, "too_many_rooms")
    daemon.move(first, "end")
    daemon.open_room("no-entry")
    assert error(daemon.get(f"/api/rooms/{first}/view")) == (404, "unknown_room")


def test_300_watchers_each_hold_a_stream_and_keep_out_only_the_next_watcher(daemon):
    codes = [daemon.open_room("surf-vival") for _ in range(10)]
    with ExitStack() as phones:
        for number in range(300):
            code = codes[number % 10]
            token = daemon.join(code, f"Pupil {number}", watch=True)
            phone = phones.enter_context(connect(daemon))
            phone.sendall(
                f"GET /api/rooms/{code}/events HTTP/1.1\r\nHost: table\r\n"
                f"Authorization: Bearer {token}\r\n\r\n".encode()
            )
            assert phone.recv(12) == b"HTTP/1.1 200"
        late = daemon.post(f"/api/rooms/{code}/seats", {"name": "Late", "watch": True}, None)
        assert error(late) == (409, "too_many_people")
        daemon.join(code, "Late")
        daemon.move(code, "sit", token)


def test_a_move_has_at_most_16_kib(daemon):
    code = daemon.open_room("surf-vival")
    path, move = f"/api/rooms/{code}/moves", b'{"id": "1", "move": {"type": "add_bot"}}'
    assert error(send(daemon, path, move.ljust(16 * 1024 + 1))) == (413, "too_large")
    assert error(send(daemon, path, (b" " * MIB for _ in range(20)))) == (413, "too_large")
    assert daemon.view(code)["seats"] == []
    assert send(daemon, path, move.ljust(16 * 1024)).status_code == 200


@pytest.mark.parametrize("start", [b"GET /", b"GET / HTTP/1.1\r\nCookie: "])
def test_an_address_or_a_header_that_never_ends_is_cut_off(daemon, start):
    sent = 0
    with connect(daemon) as phone, suppress(ConnectionError):
        phone.sendall(start)
        while sent < 32:
            phone.sendall(b"a" * MIB)
            sent += 1
    assert sent < 32


def test_an_import_is_limited_in_bytes_rows_and_unpacked_size(daemon):
    def refusal(content):
        reply = send(daemon, "/admin/tags/file", content)
        assert reply.is_client_error
        return reply.json()["error"]["message"]

    rows = [b"04%06X,surf-vival/pawn-1\n" % number for number in range(0xA00000, 0xA00000 + 2001)]
    with ZipFile(swollen := BytesIO(workbook(tags=[["uid", "card"]])), "a", ZIP_DEFLATED) as book:
        book.writestr("xl/padding.xml", bytes(9 * MIB))
    assert "too large" in refusal(b" " * (2 * MIB + 1))
    assert "2000 rows" in refusal(b"uid,card\n" + b"".join(rows)).replace(",", "")
    assert "unpack" in refusal(swollen.getvalue())
    for dense in (b",", b"\n", b'"', b"a,\n"):
        content = (b"uid,card\n" + dense * 2 * MIB)[: 2 * MIB]
        assert send(daemon, "/admin/tags/file", content).status_code < 500
    assert daemon.tap("04A00000").status_code == 404
    assert send(daemon, "/admin/tags/file", b"uid,card\n" + b"".join(rows[:2000])).is_success
    assert daemon.tap("04A00000").status_code == 409


def test_odd_json_never_gives_a_500_or_pauses_a_room(daemon):
    lobby = daemon.open_room("no-entry")
    match, (pupil, *_) = seated(daemon, "surf-vival")
    ids = count()

    def move(code, token, move):
        return f"/api/rooms/{code}/moves", token, {"id": "ID", "move": move}

    requests = [
        ("/api/rooms", "host", {"game": "ODD"}),
        ("/api/rooms", "host", {"game": "no-entry", "options": {"deck": "ODD"}}),
        (f"/api/rooms/{match}/seats", None, {"name": "ODD"}),
        ("/api/reader", "host", {"uid": "ODD"}),
        (f"/api/rooms/{lobby}/moves", "host", {"id": "ODD", "move": {"type": "lock"}}),
        move(lobby, "host", {"type": "options", "options": {"seconds": "ODD"}}),
        move(lobby, "host", {"type": "again", "options": {"deck": "ODD"}}),
        move(match, "host", {"type": "add_time", "seconds": "ODD"}),
        move(match, "host", {"type": "rename", "seat": "ODD", "name": "Ada"}),
        move(match, pupil, {"type": "place_trap", "point": "duck-7", "strength": "ODD"}),
        move(match, pupil, "ODD"),
    ]
    for odd in ODD_VALUES:
        for path, token, body in requests:
            content = json.dumps(body).replace("ID", str(next(ids))).replace('"ODD"', odd)
            reply = send(daemon, path, content.encode(), token)
            assert reply.status_code < 500, content[:200]
            assert reply.is_success or len(reply.json()["error"]["message"]) < 400, content[:200]
    assert not any(daemon.view(code)["paused"] for code in (lobby, match))
