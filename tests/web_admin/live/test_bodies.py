import socket
from contextlib import ExitStack

import pytest

from web_admin.http.access import Access, Policy
from web_admin.live import bodies
from web_admin.routes import api

HALF_A_REQUEST = b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{"


def post(web, size, token, chunked=False):
    body = b'{"game": "no-entry"}'.ljust(size)
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return web.http.post("/api/rooms", content=iter([body]) if chunked else body, headers=headers)


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_over_16_kib_is_refused_and_changes_nothing(table, web, chunked):
    refused = post(web, 16 * 1024 + 1, web.teacher, chunked)
    assert (refused.status_code, refused.json()["error"]["code"]) == (413, "too_large")
    assert not table.rooms.world.rooms
    assert post(web, 16 * 1024, web.teacher, chunked).status_code == 201


@pytest.fixture
def larger_allowance(monkeypatch):
    monkeypatch.setattr(api.open_room, "policy", Policy(Access.TEACHER, 500_000))


def test_a_larger_allowance_is_only_for_those_who_may_call_the_route(larger_allowance, web):
    assert post(web, 500_000, web.teacher).status_code == 201
    assert post(web, 500_001, web.teacher, chunked=True).status_code == 413
    assert post(web, 500_000, None).status_code == 413


def test_stalled_phones_hold_no_thread(web):
    with ExitStack() as stack:
        for _ in range(100):
            stalled = stack.enter_context(socket.create_connection(("127.0.0.1", web.port)))
            stalled.sendall(HALF_A_REQUEST)
        assert web.http.get("/healthz", timeout=10).status_code == 200


def test_a_body_that_stops_halfway_is_given_up_on(web, monkeypatch):
    monkeypatch.setattr(bodies, "_STALL_SECONDS", 0.01)
    with socket.create_connection(("127.0.0.1", web.port), timeout=10) as stalled:
        stalled.sendall(HALF_A_REQUEST)
        assert stalled.recv(100).startswith(b"HTTP/1.1 408")
