"""`POST /api/rooms/CODE/moves`, on the event loop.

A class votes all at once, and Flask's threads would cost each vote more than the rules do.
"""

import asyncio
import re
from typing import Any

import msgspec

from controller.contract import Frozen
from controller.rooms.service import Rooms
from web_admin.http.access import Access, check_access, check_origin
from web_admin.http.limits import RateLimit
from web_admin.http.replies import decoded
from web_admin.http.statuses import WrongMethod
from web_admin.http.visitors import Visitors
from web_admin.live.asgi import Scope, header, query_of, visitor_of

_PATH = re.compile(r"/api/rooms/([^/]+)/moves")


class _NewMove(Frozen, frozen=True):
    id: str
    move: Any
    stamp: str | None = None


def room_moved_in(scope: Scope) -> str | None:
    found = _PATH.fullmatch(scope["path"])
    return found[1] if found else None


class MoveRoute:
    def __init__(self, rooms: Rooms, visitors: Visitors) -> None:
        self._rooms = rooms
        self._visitors = visitors
        self._limit = RateLimit(burst=50, a_second=50)

    async def make(self, code: str, scope: Scope, body: bytes) -> bytes:
        """The caller's new view once the move is stored, or if preferred its stamp alone."""
        if scope["method"] != "POST":
            raise WrongMethod(["POST"])
        rooms, visitor = self._rooms, visitor_of(self._visitors, scope)
        check_access(Access.PLAYER, visitor)
        check_origin(scope["path"], lambda name: header(scope, name.lower().encode()))
        caller = visitor.caller(code, query_of(scope).get("as"))
        if caller.kind != "host":
            self._limit.spend(caller)
        sent = decoded(body, _NewMove)
        await asyncio.wrap_future(rooms.submit_move(code, caller, sent.move, sent.id, sent.stamp))
        if code.upper() not in rooms.world.rooms:
            # The end of a lesson's demo closes its room.
            return msgspec.json.encode({"stamp": ""})
        if header(scope, b"prefer") == "return=minimal":
            return msgspec.json.encode({"stamp": rooms.views(code).view(caller).stamp})
        return rooms.views(code).json(caller)
