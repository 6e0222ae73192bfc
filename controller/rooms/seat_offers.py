"""One-time codes with which the host hands a seat to another phone.

The seat keeps the code's hash, so a code outlasts a new name, a new order and a restart. Both
functions are parts of engine jobs, so a claim that is not saved uses nothing up.
"""

from controller.contract import text
from controller.problems import NotFound
from controller.rooms import lifecycle, seats
from controller.rooms.codes import SEAT_CODE_LENGTH, new_code
from controller.rooms.draft import Draft
from controller.rooms.records import SeatOffer
from controller.rooms.room import Room
from controller.tokens import token_key


def make(draft: Draft, code: str, number: int) -> str:
    """Gives the secret. It replaces any earlier one for this seat."""
    room, secret = draft.room(code), new_code(SEAT_CODE_LENGTH)
    offer = SeatOffer(token_key(secret), seats.seat_at(room, number).holder)
    draft.put(room.with_seat(number, offer=offer))
    return secret


def claim(draft: Draft, secret: str, key: str, old_key: str) -> Room:
    """`key` gets the seat, and whoever holds `old_key` leaves."""
    wanted = token_key(secret)
    for code, room in draft.rooms.items():
        for number, seat in enumerate(room.roster.seats, 1):
            offer = seat.offer
            if offer and offer.key == wanted and seat.holder in (None, offer.holder):
                draft.put(seats.handed_to_phone(draft.room(code), number, key))
                lifecycle.take_out(draft, old_key)
                return draft.room(code)
    raise NotFound(text("That code is wrong, or has been used. Ask the teacher for another."))
