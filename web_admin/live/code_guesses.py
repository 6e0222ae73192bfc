"""Slows the guessing of room codes, which are short enough for a program to try them all."""

import re
from collections import deque
from contextlib import suppress
from urllib.parse import parse_qsl

import msgspec
from flask import request
from werkzeug.http import parse_cookie

from controller.rooms.service import Rooms
from web_admin.http.browsers import browser_of
from web_admin.http.limits import RateLimit
from web_admin.http.statuses import TooMany
from web_admin.http.visitors import Visitors
from web_admin.live.asgi import Scope, header, visitor_of

_IN_PATH = re.compile(r"/(?:join|api/rooms|board/class|board(?!/(?:class|idle|pairing)/))/([^/]+)")
_MISSES_REMEMBERED = 500


class _WithCode(msgspec.Struct):
    code: str


class CodeGuesses:
    """Once a caller has tried too many, a right code waits too, or it would stand out.

    Each browser is a caller of its own. Callers with no cookie are told apart by address alone.
    """

    def __init__(self, rooms: Rooms, visitors: Visitors) -> None:
        self._rooms = rooms
        self._visitors = visitors
        self._by_browser = RateLimit(burst=10, a_second=1 / 60)
        self._browsers_by_address = RateLimit(burst=200, a_second=1 / 6)
        self._others_by_address = RateLimit(burst=100, a_second=1 / 6)
        # A page that keeps asking for a closed room is not guessing.
        self._missed: deque[tuple[str, str]] = deque(maxlen=_MISSES_REMEMBERED)

    def noted(self, scope: Scope, body: bytes) -> Scope:
        """Leaves a refusal to `refuse_if_held_up`, so that a person is shown it as a page."""
        try:
            self.check(scope, body)
        except TooMany as problem:
            return {**scope, "held_up": problem}
        return scope

    def check(self, scope: Scope, body: bytes = b"") -> None:
        """Staff, paired boards and those who are in the room are never held up."""
        address, code = scope["client"][0], _code_in(scope, body)
        if not code:
            return
        limits: list[tuple[RateLimit, object]] = [(self._others_by_address, address)]
        if browser := browser_of(parse_cookie(header(scope, b"cookie"))):
            limits = [(self._by_browser, (address, browser)), (self._browsers_by_address, address)]
        try:
            for limit, key in limits:
                limit.check(key)
        except TooMany:
            who = visitor_of(self._visitors, scope)
            if who.is_staff or who.board or who.room == code:
                return
            raise
        world = self._rooms.world
        if not (code in world.rooms or code in world.lessons or (address, code) in self._missed):
            self._missed.append((address, code))
            for limit, key in limits:
                limit.spend(key)


def refuse_if_held_up() -> None:
    if problem := request.environ.get("asgi.scope", {}).get("held_up"):
        raise problem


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
