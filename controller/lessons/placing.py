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
    draft.put(_with_seat_for(room, person))


def take_away(draft: Draft, person: Person) -> None:
    """Somebody who was watching fills their gap, or else a bot. An emptied lobby closes."""
    for code in [code for code, room in draft.rooms.items() if room.roster.person(person.key)]:
        room = draft.room(code)
        seat = room.roster.identities[person.key].actor.seat
        room = seats.without_person(room, room.roster.person(person.key) or person)
        if seat and room.in_progress and room.seating.phones:
            room = room.with_seat(seat, name=bot_name(room.roster.names), stand_in=False)
        if not (room.started or room.roster.people):
            draft.close(room)
        else:
            draft.put(with_gaps_filled(with_watchers_seated(room) if seat else room))


def with_watchers_seated(room: Room) -> Room:
    for person in room.roster.people:
        if room.roster.seat_of(person) is None:
            room = _with_seat_for(room, person)
    return room


def best_room_for(party: list[Person], rooms: list[Room]) -> Room | None:
    """One with seats for them all: their tablet's, or else with bots, or else the smallest."""

    def drawbacks(room: Room) -> tuple[bool, bool, int]:
        same_tablet = any(p.device and p.device == party[0].device for p in room.roster.people)
        return not same_tablet, _bot_seat(room) is None, len(room.roster.people)

    return min((r for r in rooms if _seats_to_take(r) >= len(party)), key=drawbacks, default=None)


def _seats_to_take(room: Room) -> int:
    if room.result:
        return 0
    free = 0 if room.started else room.seating.most - len(room.roster.seats)
    return free + sum(seat.bot and not seat.left for seat in room.roster.seats)


def _with_seat_for(room: Room, person: Person) -> Room:
    if room.result is None and (bot := seats.seat_kept_for(room, person) or _bot_seat(room)):
        return room.with_seat(
            bot, name=person.name, holder=person.number, bot=False, stand_in=False, offer=None
        )
    return seats.sat(room, person) if _has_free_seat(room) else room


def _bot_seat(room: Room) -> int | None:
    numbered = enumerate(room.roster.seats, 1)
    return next((number for number, seat in numbered if seat.bot and not seat.left), None)


def _has_free_seat(room: Room) -> bool:
    return not room.started and len(room.roster.seats) < room.seating.most
