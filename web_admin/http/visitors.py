"""Who a request comes from, by its bearer token or its cookies."""

from collections.abc import Mapping
from typing import NamedTuple

from controller.contract import text
from controller.hub import Hub
from controller.problems import NotSignedIn
from controller.rooms.callers import THE_HOST, THE_PUBLIC, THE_TABLE, Caller
from controller.setup.staff import Role

PERSON_COOKIE = "cybertable_person"
STAFF_COOKIE = "cybertable_staff"
BOARD_COOKIE = "cybertable_board"


class Visitor(NamedTuple):
    """One browser can be all three at once: at `/table`, a teacher also holds a seat."""

    person: Caller | None = None
    room: str | None = None
    role: Role | None = None
    board: bool = False

    @property
    def is_staff(self) -> bool:
        return self.role in ("teacher", "technician")

    def caller(self, code: str, acting_as: str | None = None) -> Caller:
        """A page says which of its visitor's parts it plays. Asking for more gives the public."""
        parts = {
            "person": self.person,
            "host": THE_HOST if self.is_staff else None,
            "table": THE_TABLE if self.board or self.is_staff else None,
        }
        if acting_as is not None:
            return parts.get(acting_as) or THE_PUBLIC
        here = self.person if self.room == code.upper() else None
        return here or parts["host"] or parts["table"] or self.person or THE_PUBLIC


def recognise(hub: Hub, authorization: str | None, cookies: Mapping[str, str]) -> Visitor:
    """A wrong bearer token is an error. A cookie that has run out is merely ignored."""
    if authorization:
        return _bearer(hub, authorization)
    found = hub.rooms.whereabouts(cookies[PERSON_COOKIE]) if PERSON_COOKIE in cookies else None
    role = hub.staff.role_of(cookies[STAFF_COOKIE]) if STAFF_COOKIE in cookies else None
    board = BOARD_COOKIE in cookies and hub.staff.role_of(cookies[BOARD_COOKIE]) == "board"
    person, room = found or (None, None)
    return Visitor(person, room, role, board)


def _bearer(hub: Hub, authorization: str) -> Visitor:
    scheme, _, token = authorization.partition(" ")
    if scheme.lower() == "bearer":
        if found := hub.rooms.whereabouts(token.strip()):
            return Visitor(*found)
        if role := hub.staff.role_of(token.strip()):
            return Visitor(role=role, board=role == "board")
    raise NotSignedIn(text("That token is wrong, or it has ended."))
