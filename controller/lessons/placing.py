"""Puts the people of a class into its rooms. Each function is part of an engine job."""

from controller.contract import Refused, text
from controller.rooms import seats
from controller.rooms.draft import Draft
from controller.rooms.names import bot_name, name_key
from controller.rooms.records import Person
from controller.rooms.room import Room


def with_gaps_filled(room: Room) -> Room:
    """Bots bring a lobby up to the fewest that can play."""
    while not room.started and room.seating.phones and len(room.roster.seats) < room.seating.least:
        room = seats.with_bot(room)
    return room


def place(draft: Draft, person: Person, code: str) -> None:
    """They take a bot's seat, or else a free one in a lobby, or else they watch."""
    if draft.room(code).roster.person(person.key):
        return
    take_away(draft, person)
    room = draft.room(code)
    if name_key(person.name) in map(name_key, room.roster.names):
        raise Refused(text("Somebody in that room is already called {name}.", name=person.name))
    room, person = seats.with_person(room, person)
    draft.put(room if room.is_hall else _with_seat_for(room, person))


def take_away(draft: Draft, person: Person) -> None:
    """A bot fills their gap, under a name of its own. A lobby that they leave empty closes."""
    room = draft.room(next(r.code for r in draft.rooms.values() if r.roster.person(person.key)))
    seat = room.roster.seat_of(person)
    room = seats.without_person(room, person)
    if seat and room.in_progress and room.seating.phones:
        room = room.with_seat(seat, name=bot_name(room.roster.names), bot=True)
    if room.is_hall:
        draft.put(room)
    elif room.started or room.roster.people:
        draft.put(with_gaps_filled(room))
    else:
        draft.close(room)


def with_watchers_seated(room: Room) -> Room:
    for person in room.roster.people:
        if room.roster.seat_of(person) is None:
            room = _with_seat_for(room, person)
    return room


def can_seat_one_more(room: Room) -> bool:
    return room.result is None and (_bot_seat(room) is not None or _has_free_seat(room))


def best_room_for_one_more(rooms: list[Room]) -> Room:
    return min(
        rooms,
        key=lambda room: (
            room.result is not None,
            _bot_seat(room) is None,
            not _has_free_seat(room),
            len(room.roster.people),
        ),
    )


def _with_seat_for(room: Room, person: Person) -> Room:
    if room.result is None and (bot := _bot_seat(room)):
        return room.with_seat(bot, name=person.name, holder=person.number, bot=False)
    return seats.sat(room, person) if _has_free_seat(room) else room


def _bot_seat(room: Room) -> int | None:
    numbered = enumerate(room.roster.seats, 1)
    return next((number for number, seat in numbered if seat.bot and not seat.left), None)


def _has_free_seat(room: Room) -> bool:
    return not room.started and len(room.roster.seats) < room.seating.most
