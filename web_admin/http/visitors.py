"""Who a request comes from, by its bearer token or its cookies."""

from collections.abc import Mapping
from typing import NamedTuple

from controller.contract import text
from controller.problems import NotSignedIn
from controller.rooms.callers import THE_HOST, THE_PUBLIC, THE_TABLE, Caller
from controller.rooms.own_settings import USUAL, OwnSettings
from controller.rooms.service import Rooms
from controller.setup.staff import Role, Staff

PERSON_COOKIE = "cybertable_person"
STAFF_COOKIE = "cybertable_staff"
# Browsers keep a cookie with this prefix only from HTTPS, and never send it without.
SECURE_STAFF_COOKIE = f"__Host-{STAFF_COOKIE}"
BOARD_COOKIE = "cybertable_board"


class Visitor(NamedTuple):
    """A browser can be a player, staff and a board at once, as a teacher at `/table` is."""

    person: Caller | None = None
    room: str | None = None
    role: Role | None = None
    board: bool = False
    own: OwnSettings = USUAL

    @property
    def is_staff(self) -> bool:
        return self.role in ("teacher", "technician")

    def caller(self, code: str, acting_as: str | None = None) -> Caller:
        """Who acts in this room. If `acting_as` is a part that they lack, it is the public."""
        parts = {
            "person": self.person,
            "host": THE_HOST if self.is_staff else None,
            "table": THE_TABLE if self.board or self.is_staff else None,
        }
        if acting_as is not None:
            return parts.get(acting_as) or THE_PUBLIC
        here = self.person if self.room == code.upper() else None
        return here or parts["host"] or parts["table"] or self.person or THE_PUBLIC


class Visitors:
    def __init__(self, rooms: Rooms, staff: Staff) -> None:
        self._whereabouts = rooms.whereabouts
        self._own_of = rooms.own_of
        self._role_of = staff.role_of

    def recognise(self, authorization: str | None, cookies: Mapping[str, str]) -> Visitor:
        """A wrong bearer token is an error, but an expired cookie is ignored."""
        if authorization:
            return self._bearer(authorization)
        found = self._whereabouts(cookies[PERSON_COOKIE]) if PERSON_COOKIE in cookies else None
        role = self._role_of(cookies[STAFF_COOKIE]) if STAFF_COOKIE in cookies else None
        board = BOARD_COOKIE in cookies and self._role_of(cookies[BOARD_COOKIE]) == "board"
        person, room = found or (None, None)
        return Visitor(person, room, role, board, self._own_of(person or THE_PUBLIC))

    def _bearer(self, authorization: str) -> Visitor:
        scheme, _, token = authorization.partition(" ")
        if scheme.lower() == "bearer":
            if found := self._whereabouts(token.strip()):
                return Visitor(*found, own=self._own_of(found[0]))
            if role := self._role_of(token.strip()):
                return Visitor(role=role, board=role == "board")
        raise NotSignedIn(text("That token is wrong, or it has ended."))
