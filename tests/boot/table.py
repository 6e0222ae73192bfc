"""The booted table as its users meet it: pages, commands, cards and keys."""

import html
import re
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from uuid import uuid4

import httpx

from tests.boot.display import Display
from tests.boot.machine import Machine, until

IDLE = "No-Entry.*Surf-vival"
_VPCD_PORT = 35963
_ULTRALIGHT_ATR = bytes.fromhex("3B8F8001804F0CA0000003060300030000000068")


class Table:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.display = Display(machine)

    @cached_property
    def token(self) -> str:
        return self.machine.run("cybertable token")

    def call(self, method: str, path: str, body: dict | None = None) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self.token}"}
        reply = self._http(method, path, json=body, headers=headers)
        assert reply.is_success, f"{method} {path}: {reply.status_code} {reply.text[:300]}"
        return reply

    def wait_until_up(self) -> None:
        until(self.answers, "the table to answer", 240)

    def answers(self) -> bool:
        with suppress(httpx.TransportError):
            return self._http("GET", "/healthz", timeout=5).is_success
        return False

    def page_says(self, pattern: str, path: str = "/admin") -> None:
        def words() -> str:
            markup = self.call("GET", path).text
            return " ".join(html.unescape(re.sub("<[^>]+>", " ", markup)).split())

        until(lambda: re.search(pattern, words()), f"{path} to say “{pattern}”")

    @contextmanager
    def room(self, deck: str, **options: object) -> Iterator["Room"]:
        """A game of No-Entry with real cards and no countdown."""
        options = {"deck": deck, "cards": "table", "seconds": 0, **options}
        made = self.call("POST", "/api/rooms", {"game": "no-entry", "options": options})
        room = Room(self, made.json()["code"])
        room.move("start")
        yield room
        self.call("DELETE", f"/api/rooms/{room.code}")

    @contextmanager
    def card(self, uid: str) -> Iterator[None]:
        """A tag lies on the PC/SC reader, for as long as the block lasts."""
        link = socket.create_connection(("127.0.0.1", self.machine.port(_VPCD_PORT)))
        tag = threading.Thread(target=_answer_as_a_tag, args=(link, bytes.fromhex(uid)))
        tag.start()
        with link:
            try:
                yield
            finally:
                with suppress(OSError):
                    link.shutdown(socket.SHUT_RDWR)
                tag.join()
        # pcscd looks at vpcd every 0.4 s, and would take a quicker swap for the same card.
        time.sleep(1.5)

    def play_test_sound(self) -> None:
        """The reply is an error whenever the speaker has a fault, even if a stand-in plays."""
        headers = {"Authorization": f"Bearer {self.token}"}
        self._http("POST", "/admin/settings/test-sound", json={}, headers=headers)

    def main_pid(self) -> str:
        return self.machine.run("systemctl show cybertable --property MainPID --value")

    def _http(self, method: str, path: str, timeout: float = 90, **request) -> httpx.Response:
        url = f"http://127.0.0.1:{self.machine.port(80)}{path}"
        return httpx.request(method, url, timeout=timeout, trust_env=False, **request)


class Room:
    def __init__(self, table: Table, code: str) -> None:
        self._table = table
        self.code = code

    def view(self) -> dict:
        return self._table.call("GET", f"/api/rooms/{self.code}/view").json()

    def move(self, kind: str) -> None:
        body = {"id": uuid4().hex, "move": {"type": kind}}
        self._table.call("POST", f"/api/rooms/{self.code}/moves", body)

    def reaches(self, phase: str) -> None:
        until(lambda: self.view()["phase"] == phase, f"the phase {phase}", 30)

    def tap(self, uid: str) -> None:
        """Holds a tag on the PC/SC reader until the game takes notice."""
        before = self.view()["events"]
        with self._table.card(uid):
            until(lambda: self.view()["events"] != before, f"the tag {uid} to be read", 30)


def _answer_as_a_tag(link: socket.socket, uid: bytes) -> None:
    """vpcd sends each message after its length. Those of one byte are about power, or the ATR."""
    replies = {b"\x04": _ULTRALIGHT_ATR, bytes.fromhex("FFCA000000"): uid + b"\x90\x00"}
    with suppress(OSError), link.makefile("rb") as messages:
        while length := messages.read(2):
            message = messages.read(int.from_bytes(length))
            if message in replies or len(message) > 1:
                reply = replies.get(message, b"\x6a\x81")
                link.sendall(len(reply).to_bytes(2) + reply)
