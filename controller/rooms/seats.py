"""Who sits where: joining, leaving, bots, names and pawns."""

from msgspec.structs import replace

from controller.contract import Cue, Event, Refused, Who, text
from controller.problems import Conflict
from controller.rooms.names import bot_name, checked_name, made_up_name, teachers_name
from controller.rooms.own_settings import USUAL
from controller.rooms.play import announcing
from controller.rooms.records import Person, Seat
from controller.rooms.room import Room
from controller.theme.portraits import deal_portrait

MOST_WATCHERS = 60
"""Enough for a class, and few enough that one room cannot use up the table's places."""


def joined(room: Room, newcomer: Person, name: str | None, *, watch: bool) -> Room:
    """With no name, one is made up. A late arrival watches."""
    roster, taken = room.roster, room.roster.names
    if name is None:
        name = made_up_name(taken, newcomer.own.language)
    else:
        name = checked_name(name, taken, roster.barred, made_up_only=roster.made_up_names)
    if watch or room.started:
        _check_space_to_watch(room)
    room, person = with_person(room, replace(newcomer, name=name))
    return room if watch or room.started else sat(room, person)


def stood_up(room: Room, number: int) -> Room:
    """In the lobby, a player becomes a watcher."""
    _check_space_to_watch(room)
    return without_seat(room, number)


def without_watchers(room: Room) -> Room:
    watchers = room.roster.watchers
    return room.with_roster(people=tuple(p for p in room.roster.people if p not in watchers))


def _check_space_to_watch(room: Room) -> None:
    if len(room.roster.watchers) >= MOST_WATCHERS:
        reason = text("{n} people are watching this room, which is the most.", n=MOST_WATCHERS)
        raise Conflict(reason, "too_many_people")


def with_person(room: Room, person: Person) -> tuple[Room, Person]:
    """They are given their number in this room."""
    person = replace(person, number=room.roster.people_ever + 1)
    return room.with_roster(people=(*room.roster.people, person), people_ever=person.number), person


def without_person(room: Room, person: Person) -> Room:
    """In a match their seat stays, and on phones a bot plays it, so that nobody waits for them."""
    seat = room.roster.seat_of(person) or seat_kept_for(room, person)
    if seat and room.started:
        bot = room.seating.phones
        room = room.with_seat(seat, holder=None, bot=bot, stand_in=bot)
    elif seat:
        room = without_seat(room, seat)
    return room.with_roster(people=tuple(p for p in room.roster.people if p != person))


def owner_of(room: Room, number: int) -> Person | None:
    """Who holds the seat, or whom a bot is playing it for."""
    name = seat_at(room, number).name
    return next((person for person in room.roster.people if person.name == name), None)


def seat_kept_for(room: Room, person: Person) -> int | None:
    numbered = enumerate(room.roster.seats, 1)
    return next((n for n, seat in numbered if seat.bot and seat.name == person.name), None)


def seat_at(room: Room, number: int) -> Seat:
    if not 1 <= number <= len(room.roster.seats):
        raise Refused(text("There is no seat {n}.", n=number))
    if room.roster.seats[number - 1].left:
        raise Refused(text("{who} has already left the game.", who=Who(number)))
    return room.roster.seats[number - 1]


def sat(room: Room, person: Person) -> Room:
    if room.roster.seat_of(person) is not None:
        raise Refused(text("You already have a seat."))
    if kept := seat_kept_for(room, person):
        return room.with_seat(kept, holder=person.number, bot=False, stand_in=False)
    return _with_new_seat(room, Seat(person.name, holder=person.number, portrait=person.portrait))


def with_bot(room: Room) -> Room:
    if not room.seating.phones:
        raise Refused(text("A bot cannot hold real cards. Deal the cards to phones first."))
    return _with_new_seat(room, Seat(bot_name(room.roster.names), bot=True))


def with_table_seat(room: Room, name: str | None) -> Room:
    if room.seating.phones:
        raise Refused(text("Every player needs a phone in this game. Join with the room's code."))
    taken = room.roster.names
    name = made_up_name(taken) if name is None else teachers_name(name, taken)
    return _with_new_seat(room, Seat(name, portrait=deal_portrait(room.roster.portraits)))


def _with_new_seat(room: Room, seat: Seat) -> Room:
    if len(room.roster.seats) >= room.seating.most:
        reason = text("All {n} seats are taken. You can still watch.", n=room.seating.most)
        raise Conflict(reason, "room_full")
    room = room.with_roster(seats=(*room.roster.seats, seat))
    if len(room.roster.seats) <= room.progress.most_seats:
        return room  # Or one pupil could sound the speaker without end, by getting up and down.
    room = room.with_progress(most_seats=len(room.roster.seats))
    # Seats are still being renumbered, so the event cannot name one.
    return announcing(room, Event(text("A player took a seat."), cue=Cue("join")))


def without_seat(room: Room, number: int) -> Room:
    """In the lobby, where later seats move up."""
    seats = room.roster.seats
    return room.with_roster(seats=seats[: number - 1] + seats[number:])


def reordered(room: Room, order: tuple[int, ...]) -> Room:
    seats = room.roster.seats
    if sorted(order) != list(range(1, len(seats) + 1)):
        raise Refused(text("The new order must name each of the {n} seats once.", n=len(seats)))
    return room.with_roster(seats=tuple(seats[number - 1] for number in order))


def handed_to_bot(room: Room, number: int) -> Room:
    if seat_at(room, number).bot:
        raise Refused(text("A bot already plays for {who}.", who=Who(number)))
    if not room.seating.phones:
        raise Refused(text("A bot cannot hold real cards. Skip or remove the player instead."))
    return room.with_seat(number, holder=None, bot=True, stand_in=True)


def handed_to_phone(room: Room, number: int, key: str) -> Room:
    """The seat's old token ends. A spectator who already holds `key` moves into the seat."""
    seat = seat_at(room, number)
    gone = (owner_of(room, number), room.roster.person(key))
    room = room.with_roster(people=tuple(p for p in room.roster.people if p not in gone))
    own = next((person.own for person in gone if person), USUAL)
    room, person = with_person(room, Person(key, 0, seat.name, portrait=seat.portrait, own=own))
    return room.with_seat(number, holder=person.number, bot=False, stand_in=False, offer=None)


def with_pawn(room: Room, pawn: str) -> Room:
    """A pawn tapped in the lobby goes to the first seat that has none."""
    pawns = [seat.pawn for seat in room.roster.seats]
    if pawn in pawns:
        raise Refused(text("That pawn already belongs to {who}.", who=Who(pawns.index(pawn) + 1)))
    if None not in pawns:
        raise Refused(text("Every seat has a pawn. The next player must join first."))
    number = pawns.index(None) + 1
    event = Event(text("Seat {n} chose a pawn.", n=number), cue=Cue("accepted", seat=number))
    return announcing(room.with_seat(number, pawn=pawn), event)


def given_back(room: Room) -> Room:
    """For a new match: a pupil whom a bot played for has their seat again, if they are here."""
    people = {person.name: person.number for person in room.roster.people}
    return room.with_roster(
        seats=tuple(
            replace(seat, holder=people.get(seat.name), bot=False, stand_in=False)
            if seat.bot and seat.name in people
            else seat
            for seat in room.roster.seats
            if seat.name in people or not seat.stand_in
        )
    )


def refitted(room: Room) -> Room:
    """Keeps the seats that suit the room's game and options. People who lose theirs watch."""
    seating, pawns = room.seating, room.game.pawns
    kept = [
        replace(seat, pawn=seat.pawn if seat.pawn in pawns else None)
        for seat in room.roster.seats
        if not seat.left and (seat.holder is not None or seat.bot == seating.phones)
    ]
    while len(kept) > seating.most:
        kept.remove(next((seat for seat in reversed(kept) if seat.bot), kept[-1]))
    return room.with_roster(seats=tuple(kept))
