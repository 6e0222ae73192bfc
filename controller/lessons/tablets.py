"""One tablet for several seats, passed round behind a PIN.

The tablet keeps a token of its own, which grants nothing. The right PIN gives it one pupil's
token, and handing the tablet on ends that token again.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from controller.contract import text
from controller.lessons import asking
from controller.problems import Forbidden, Malformed, NotFound
from controller.rooms import lifecycle
from controller.rooms.draft import Draft
from controller.rooms.lesson import Lesson
from controller.rooms.own_settings import USUAL, changed
from controller.rooms.records import Person
from controller.rooms.room import Room
from controller.rooms.service import Rooms
from controller.tokens import new_token, token_key


class Sharer(NamedTuple):
    """`code` and `number` name them: those of their lesson, or else of their room.

    `place` is the code of where they are now. `wanted` says that the tablet should go to them.
    """

    code: str
    number: int
    name: str
    place: str
    seat: int | None
    wanted: bool
    needs_pin: bool


class Tablets:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms

    def add(self, tablet: str, code: str, name: str | None, pin: str, language: str = "") -> None:
        """One more pupil joins the room, or the class, on the tablet that holds this token."""
        _check_pin(pin)
        key, own = token_key(new_token()), changed(USUAL, {"language": language})

        def job(draft: Draft) -> None:
            if code.upper() in draft.lessons:
                lifecycle.enrol(draft, code.upper(), key, name, own=own)
            else:
                lifecycle.admit(draft, code.upper(), key, name, watch=False, own=own)
            device, hashed = token_key(tablet), token_key(tablet + pin)
            lifecycle.change_person(draft, key, device=device, pin=hashed)

        self._rooms.run(job)

    def sharers(self, tablet: str) -> list[Sharer]:
        world, found = self._rooms.world, []
        rooms = (views.room for views in world.rooms.values())
        for code, person in _on(tablet, rooms, world.lessons.values()):
            place, seat = world.people[person.key], None
            if place in world.lessons:
                pupil = world.lessons[place].pupil(person.key)
                wanted = pupil is not None and asking.is_awaited(world.lessons[place], pupil)
            else:
                seat, wanted = _in_room(world.rooms[place].room, person)
            found.append(
                Sharer(code, person.number, person.name, place, seat, wanted, not person.pin)
            )
        return found

    def unlock(self, tablet: str, code: str, number: int, pin: str) -> str:
        """The pupil's token, until the tablet is handed on. The caller slows wrong guesses.

        Once the teacher has reset a PIN, the next one typed takes its place.
        """
        token, hashed = new_token(), token_key(tablet + pin)

        def job(draft: Draft) -> None:
            _end_tokens(draft, tablet)
            people = _on(tablet, draft.rooms.values(), draft.lessons.values())
            person = next((p for at, p in people if (at, p.number) == (code, number)), None)
            if person is None:
                raise NotFound(text("That pupil is not on this tablet."))
            if not person.pin:
                _check_pin(pin)
            elif person.pin != hashed:
                raise Forbidden(text("That is not {name}’s PIN.", name=person.name), "wrong_pin")
            lifecycle.change_person(draft, person.key, key=token_key(token), pin=hashed)

        self._rooms.run(job)
        return token

    def hand_on(self, tablet: str) -> None:
        self._rooms.run(lambda draft: _end_tokens(draft, tablet))


def _check_pin(pin: str) -> None:
    if not re.fullmatch("[0-9]{4}", pin):
        raise Malformed(text("Choose a PIN of four digits."), "bad_pin")


def _on(
    tablet: str, rooms: Iterable[Room], lessons: Iterable[Lesson]
) -> Iterator[tuple[str, Person]]:
    """Each person on this tablet, with the code of their lesson or else their room."""
    device = token_key(tablet)
    for lesson in lessons:
        yield from ((lesson.code, p.person) for p in lesson.pupils if p.person.device == device)
    for room in rooms:
        if not room.roster.lesson_code:
            yield from ((room.code, p) for p in room.roster.people if p.device == device)


def _in_room(room: Room, person: Person) -> tuple[int | None, bool]:
    actor = room.roster.identities[person.key].actor
    wanted = room.in_progress and not room.paused and bool(room.game.decision(room.state, actor))
    return actor.seat, wanted


def _end_tokens(draft: Draft, tablet: str) -> None:
    for _, person in list(_on(tablet, draft.rooms.values(), draft.lessons.values())):
        lifecycle.change_person(draft, person.key, key=token_key(new_token()))
