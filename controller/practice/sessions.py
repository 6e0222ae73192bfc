"""Who is practising, and at which step. It is kept in memory. Only a lesson hears of its end."""

import threading
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from controller.contract import Move, text
from controller.contract.game import AnyGame
from controller.contract.practice import PlayedStep
from controller.contract.views import View
from controller.lessons.moves import Practised
from controller.lessons.service import Lessons
from controller.problems import Conflict
from controller.rooms import moves, scripted
from controller.rooms.callers import Caller
from controller.rooms.lobby import Lobbies
from controller.rooms.records import Person, Roster
from controller.rooms.room import Room
from controller.rooms.service import Rooms

NEXT = {"type": "next_step"}
"""What a page sends for a step that has no move."""


class Waiting(NamedTuple):
    """A person with nothing to play yet. Their practice ends when `occasion` changes."""

    game: AnyGame
    given: Mapping[str, Any]
    person: Person
    occasion: Hashable


class Session(NamedTuple):
    """`lobby` has the game and options that they wait for. The engine does not hold it."""

    waiting: Waiting
    lobby: Room
    step: int = 0

    @property
    def steps(self) -> tuple[PlayedStep, ...]:
        return scripted.script_for(self.lobby).steps

    @property
    def stamp(self) -> str:
        return f"practice-{self.step}"


class Practices:
    """Begins, advances and ends each pupil's practice. Thread-safe."""

    def __init__(self, rooms: Rooms, lobbies: Lobbies, lessons: Lessons) -> None:
        self._rooms = rooms
        self._lobbies = lobbies
        self._lessons = lessons
        self._sessions: dict[str, Session] = {}
        self._lock = threading.Lock()

    def begin(self, caller: Caller) -> Session | None:
        """The practice that is under way, or a new one. None if they may not practise now."""
        with self._lock:
            session, waiting = self.current(caller), self._waiting(caller)
            if session is None and waiting and waiting.game.practice:
                people = self._rooms.world.people
                self._sessions = {
                    key: kept for key, kept in self._sessions.items() if key in people
                }
                lobby = self._lobbies.opened(Roster("", 0), waiting.game.id, waiting.given)
                session = self._sessions[caller.key] = Session(waiting, lobby)
            return session

    def current(self, caller: Caller) -> Session | None:
        session, waiting = self._sessions.get(caller.key), self._waiting(caller)
        if session and waiting and session.waiting.occasion == waiting.occasion:
            return session
        return None

    def leave(self, caller: Caller) -> None:
        with self._lock:
            self._sessions.pop(caller.key, None)

    def view(self, session: Session) -> View[Any]:
        person = session.waiting.person
        views = self._rooms.views_of(scripted.staged(session.lobby, session.step, person))
        return replace(views.view(Caller("person", person.key)), stamp=session.stamp)

    def move(self, caller: Caller, sent: object, stamp: str | None) -> Session | None:
        """Goes on to the next step, or refuses with what to do. None means that it is over.

        A tap that was meant for an earlier step is a double one, and changes nothing.
        """
        with self._lock:
            session = self.current(caller)
            if session is None or stamp not in (None, session.stamp):
                return session
            wanted = session.steps[session.step].move
            if not _is_wanted(session.lobby, sent, wanted):
                raise Conflict(text("Not that one yet. Tap the one with the green ring."))
            if session.step + 1 < len(session.steps):
                session = self._sessions[caller.key] = session._replace(step=session.step + 1)
                return session
            del self._sessions[caller.key]
        world = self._rooms.world
        if lesson := world.lesson_of(world.people.get(caller.key)):
            self._lessons.move(lesson.code, caller, Practised())
        return None

    def _waiting(self, caller: Caller) -> Waiting | None:
        world = self._rooms.world
        code = world.people.get(caller.key, "")
        if (lesson := world.lessons.get(code)) and (pupil := lesson.pupil(caller.key)):
            record = lesson.record
            occasion = (record.id, record.game, record.step, record.turn)
            return Waiting(lesson.game, record.given, pupil.person, occasion)
        room = world.rooms[code].room if code in world.rooms else None
        person = room.roster.person(caller.key) if room else None
        if room is None or person is None or (room.in_progress and room.roster.seat_of(person)):
            return None
        return Waiting(room.game, room.config.given, person, (room.config.id, room.started))


def _is_wanted(room: Room, sent: object, wanted: Move | None) -> bool:
    if wanted is None or sent == NEXT:
        return wanted is None and sent == NEXT
    return moves.read_move(room.game, sent) == wanted
