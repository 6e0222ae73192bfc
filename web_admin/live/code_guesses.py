"""Slows the guessing of room codes, which are short enough for a program to try them all."""

import re
from collections import deque
from contextlib import suppress
from urllib.parse import parse_qsl

import msgspec

from controller.rooms.service import Rooms
from web_admin.http.limits import RateLimit
from web_admin.http.statuses import TooMany
from web_admin.http.visitors import Visitors
from web_admin.live.asgi import Scope, visitor_of

_IN_PATH = re.compile(r"/(?:join|api/rooms|board/class|board(?!/(?:class|idle|pairing)/))/([^/]+)")
_MISSES_REMEMBERED = 500


class _WithCode(msgspec.Struct):
    code: str


class CodeGuesses:
    """Once an address has tried too many, a right code waits too, or it would stand out."""

    def __init__(self, rooms: Rooms, visitors: Visitors) -> None:
        self._rooms = rooms
        self._visitors = visitors
        self._limit = RateLimit(burst=100, a_second=1 / 3)
        # A page that keeps asking for a closed room is not guessing.
        self._missed: deque[tuple[str, str]] = deque(maxlen=_MISSES_REMEMBERED)

    def check(self, scope: Scope, body: bytes = b"") -> None:
        """Staff, paired boards and those who are in the room are never held up."""
        address, code = scope["client"][0], _code_in(scope, body)
        if not code:
            return
        try:
            self._limit.spend(address)
        except TooMany:
            who = visitor_of(self._visitors, scope)
            if who.is_staff or who.board or who.room == code:
                return
            raise
        world = self._rooms.world
        if code in world.rooms or code in world.lessons or (address, code) in self._missed:
            self._limit.refund(address)
        else:
            self._missed.append((address, code))


def _code_in(scope: Scope, body: bytes) -> str:
    typed = ""
    if found := _IN_PATH.match(scope["path"]):
        typed = found[1]
    elif scope["path"] in ("/board", "/tablet"):
        typed = dict(reversed(parse_qsl(scope["query_string"].decode("latin-1")))).get("code", "")
    elif scope["path"] == "/tablet/pupils":
        with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            typed = msgspec.json.decode(body, type=_WithCode).code
    return "".join(filter(str.isalnum, typed)).upper()[:20]
