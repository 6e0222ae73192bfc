"""The names that a teacher changes or takes away, in a room and in the reports of its matches."""

from collections.abc import Iterable

from msgspec.structs import replace

from controller.rooms import names, seats
from controller.rooms.name_words import made_up_words
from controller.rooms.records import Person
from controller.rooms.room import Room
from controller.store.lessons import NoteNameTaken
from controller.store.matches import RenameInReports, Write
from controller.tokens import token_key

REMOVED = made_up_words("en").removed
_MOST_BARRED = 200


def renamed(room: Room, number: int, typed: str, taken: Iterable[str]) -> Room:
    """Returns the room with a player renamed. No pupil may pick the old name again."""
    old = seats.seat_at(room, number).name
    new = names.teachers_name(typed, (name for name in taken if name != old))
    return with_name_changed(barring(room, old), old, new)


def with_made_up_names(room: Room, taken: Iterable[str]) -> Room:
    """Every name that a pupil typed is replaced."""
    used = list(taken)
    left_behind = (seat.name for seat in room.roster.seats if seat.stand_in)
    languages = {person.name: person.own.language for person in room.roster.people}
    for old in {*languages, *left_behind}:
        if not names.is_made_up(old):
            used.append(names.made_up_name(used, languages.get(old, "")))
            room = with_name_changed(room, old, used[-1])
    return room


def with_name_changed(room: Room, old: str, new: str) -> Room:
    roster = room.roster
    return room.with_roster(
        seats=tuple(replace(s, name=new) if s.name == old else s for s in roster.seats),
        people=tuple(replace(p, name=new) if p.name == old else p for p in roster.people),
    ).writing(*noted(RenameInReports(roster.lesson, room.code, old, new)))


def without_player(room: Room, number: int) -> Room:
    """Takes away a seat, its player and their name. In a match, the seat stays as "Player 3"."""
    seat, person = seats.seat_at(room, number), seats.owner_of(room, number)
    if room.started:
        name = REMOVED.format(n=number)
        room = room.with_seat(
            number, name=name, holder=None, bot=False, stand_in=False, offer=None, left=True
        )
    else:
        room = seats.without_seat(room, number)
    if person:
        return without_pupil(room, person)
    return room if seat.bot and not seat.stand_in else _forgetting(room, seat.name)


def without_pupil(room: Room, person: Person) -> Room:
    """Removes a pupil who has no seat. No pupil may pick their name again."""
    return _forgetting(barring(seats.without_person(room, person), person.name), person.name)


def with_barred(barred: tuple[str, ...], name: str) -> tuple[str, ...]:
    return (*barred, names.fingerprint(name))[-_MOST_BARRED:]


def barring(room: Room, name: str) -> Room:
    return room.with_roster(barred=with_barred(room.roster.barred, name))


def noted(rename: RenameInReports) -> tuple[Write, Write]:
    """Adds the note by which a restore knows the old name."""
    return rename, NoteNameTaken(note_of(rename.lesson, rename.code, rename.old))


def note_of(lesson: str, code: str, name: str) -> str:
    """A lesson's id is random, so once that is erased, no guess can be checked against this."""
    return token_key(f"{lesson}/{code}/{name}")


def _forgetting(room: Room, name: str) -> Room:
    write = RenameInReports(room.roster.lesson, room.code, name, REMOVED, numbered=True)
    return room.writing(*noted(write))
