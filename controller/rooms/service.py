"""Opens, joins and plays rooms, for the web side, the stations and the bots. Thread-safe."""

import logging
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

from controller.catalogue import Catalogue
from controller.contract import Refused, Text, text
from controller.contract.translator import ENGLISH, Translator
from controller.problems import Conflict, Forbidden, Malformed
from controller.rooms import lesson_names, lifecycle, moves, own_settings, seat_offers
from controller.rooms.callers import Caller, identify
from controller.rooms.clock import Clock
from controller.rooms.draft import Draft, guarding, no_such_room
from controller.rooms.engine import Engine, heartbeat
from controller.rooms.lesson import Lesson
from controller.rooms.lesson_sync import LessonSync, enrol_grouped_pupils
from controller.rooms.lifecycle import RoomLifecycle, StationChoice
from controller.rooms.offers import Advice
from controller.rooms.own_settings import USUAL, OwnSettings
from controller.rooms.referee import Referee
from controller.rooms.room import Room
from controller.rooms.saving import recovered_rooms
from controller.rooms.views import RoomViews, ViewContext
from controller.rooms.world import EMPTY_WORLD
from controller.store.matches import Matches
from controller.tokens import new_token, token_key

T = TypeVar("T")
Listener = Callable[[set[str]], None]

LONGEST_MOVE_ID = 64
_log = logging.getLogger(__name__)


class Joined(NamedTuple):
    code: str
    seat: int | None
    token: str


class RefusedMove(Conflict):
    """A game's refusal, with the names in it filled in."""

    def __init__(self, refusal: Refused, names: Mapping[int, str]) -> None:
        super().__init__(refusal.reason.naming(names))
        self.cue = refusal.cue
        self.secret = refusal.secret


class Rooms:
    """Methods that change something return once it is stored, or raise a `Problem`."""

    def __init__(
        self,
        matches: Matches,
        catalogue: Catalogue,
        referee: Referee,
        lifecycle: RoomLifecycle,
        sync: LessonSync,
        clock: Clock,
    ) -> None:
        self.clock = clock
        self._referee = referee
        self._lifecycle = lifecycle
        recovered = recovered_rooms(matches, catalogue, clock.now())
        self._engine = Engine(recovered, matches, self._referee, sync, clock, self._foretell)
        self._context = ViewContext(
            clock, ENGLISH, lambda _: Advice(), self._pause_for_fault, self.own_of
        )
        self._coming: dict[str, RoomViews] = {}
        self.world = EMPTY_WORLD.following(self._engine.rooms, self._engine.lessons, self._views)
        self._publishing = threading.Lock()
        self._listeners: list[Listener] = []
        self._preparers: list[Callable[[RoomViews], None]] = []

    def start(self) -> None:
        self._engine.start(self._publish)
        # A full disk must not stop the start. It shows as `trouble`.
        self._engine.submit(enrol_grouped_pupils).exception()

    def stop(self) -> None:
        self._engine.stop()

    def subscribe(self, listener: Listener) -> None:
        """`listener` gets the codes of rooms and lessons that changed. It must never block."""
        self._listeners.append(listener)

    def before_commit(self, prepare: Callable[[RoomViews], None]) -> None:
        """`prepare` gets a room's next moment while the disk is storing it. It must never block.

        It must show that to nobody, since the commit may yet fail.
        """
        self._preparers.append(prepare)

    def is_coming(self, views: RoomViews) -> bool:
        return self._coming.get(views.room.code) is views

    def redraw(self, translator: Translator, advise: Callable[[Room], Advice]) -> None:
        """Makes every view afresh, after a change of language, tags or devices."""
        with self._publishing:
            self._context = self._context._replace(translator=translator, advise=advise)
            rooms = {code: views.room for code, views in self.world.rooms.items()}
            self._coming = {}
            self.world = EMPTY_WORLD.following(rooms, self.world.lessons, self._views)
        _call_each(self._listeners, {*rooms, *self.world.lessons})

    @property
    def trouble(self) -> Text | None:
        """Why moves cannot be saved, while they cannot."""
        return self._engine.trouble

    def answers(self, seconds: float = 5) -> bool:
        """Whether the engine is alive. Timers that are due have fired when this returns."""
        try:
            return self._engine.submit(heartbeat).exception(seconds) is None
        except TimeoutError:
            return False

    def run(self, job: Callable[[Draft], T]) -> T:
        """Runs a job on the engine thread, all or nothing."""
        return self._engine.submit(self._naming_refusals(job)).result()

    def views(self, code: str) -> RoomViews:
        """A code may be written in any letter case."""
        views = self.world.rooms.get(code.upper())
        if views is None:
            raise no_such_room(code)
        return views

    def views_of(self, room: Room) -> RoomViews:
        """For a room that is only drawn, and that the engine does not hold."""
        return RoomViews(room, self._context._replace(on_fault=lambda code: None))

    def at_station(self, station: str) -> RoomViews | None:
        rooms = self.world.rooms.values()
        return next((views for views in rooms if station in views.room.roster.stations), None)

    def whereabouts(self, token: str) -> tuple[Caller, str] | None:
        """The person whom a token names, and the code of their room or lesson."""
        key = token_key(token)
        code = self.world.people.get(key)
        return None if code is None else (Caller("person", key), code)

    def own_of(self, caller: Caller) -> OwnSettings:
        """Anybody who is not a person in a room has the usual settings."""
        return self.world.own.get(caller.key, USUAL)

    def change_own(self, key: str, changes: Mapping[str, Any]) -> OwnSettings:
        """Changes some settings of the person with this key, and gives them all."""
        own_settings.changed(USUAL, changes)

        def job(draft: Draft) -> OwnSettings:
            people = [room.roster.person(key) for room in draft.rooms.values()]
            people += [pupil.person for x in draft.lessons.values() if (pupil := x.pupil(key))]
            person = next(filter(None, people), None)
            if person is None:
                raise Forbidden(text("You have not joined this room."))
            own = own_settings.changed(person.own, changes)
            if own != person.own:
                lifecycle.change_person(draft, key, own=own)
            return own

        return self.run(job)

    def live_or_new_token(self, token: str | None) -> str:
        """A person who is already in a room keeps their token when they join another."""
        return token if token and self.whereabouts(token) else new_token()

    def open(
        self,
        game: str,
        options: Mapping[str, Any],
        station: str | StationChoice | None = StationChoice.MAIN_IF_FREE,
    ) -> Room:
        """A station that is named is taken from its room, whose match then pauses."""
        return self.run(lambda draft: self._lifecycle.open(draft, game, options, station))

    def open_demo(
        self,
        game: str,
        options: Mapping[str, Any],
        station: str | StationChoice = StationChoice.MAIN_IF_FREE,
    ) -> Room:
        """Begins the game's demo. `options` are for the lobby, if a new one is needed."""
        return self.run(lambda draft: self._lifecycle.open_demo(draft, game, options, station))

    def close(self, code: str) -> None:
        self.run(lambda draft: self._lifecycle.close(draft, code.upper()))

    def close_all(self) -> None:
        """Ends the lesson: every pupil's token stops working."""

        def job(draft: Draft) -> None:
            for code in (*draft.rooms, *draft.lessons):
                self._lifecycle.close(draft, code)

        self.run(job)

    def attach(self, station: str, code: str | None) -> None:
        """Gives a station to a room, or to none."""
        if code is None:
            self.run(lambda draft: self._lifecycle.release(draft, station))
        else:
            self.run(lambda draft: self._lifecycle.attach(draft, station, code.upper()))

    def join(
        self,
        code: str,
        name: str | None,
        *,
        watch: bool = False,
        token: str | None = None,
        portrait: str = "",
        language: str | None = None,
    ) -> Joined:
        """Deals a name or a portrait if need be.

        A person with a live `token` leaves their room, and brings their own settings along.
        """
        token = self.live_or_new_token(token)
        key = token_key(token)
        chosen = {"language": language} if language else {}
        own = own_settings.changed(self.world.own.get(key, USUAL), chosen)
        if code.upper() in self.world.lessons:
            self.run(lambda draft: lifecycle.enrol(draft, code.upper(), key, name, portrait, own))
            return Joined(self.world.people.get(key, code.upper()), None, token)
        room = self.run(
            lambda draft: lifecycle.admit(
                draft, code.upper(), key, name, watch=watch, portrait=portrait, own=own
            )
        )
        return _joined(room, token)

    def offer_seat(self, code: str, seat: int) -> str:
        """A secret that hands this seat to the phone that brings it. It works once."""
        return self.run(lambda draft: seat_offers.make(draft, code.upper(), seat))

    def claim_seat(self, secret: str, token: str | None = None) -> Joined:
        """The seat's old token ends, and so does the claimant's own `token`, if they had one."""
        fresh = new_token()
        key, old_key = token_key(fresh), token_key(token or "")
        room = self.run(lambda draft: seat_offers.claim(draft, secret, key, old_key))
        return _joined(room, fresh)

    def move(
        self,
        code: str,
        caller: Caller,
        move: object,
        id: str | None = None,
        stamp: str | None = None,
    ) -> None:
        """`move` is a `Move` or its plain JSON form."""
        self.submit_move(code, caller, move, id, stamp).result()

    def submit_move(
        self,
        code: str,
        caller: Caller,
        move: object,
        id: str | None = None,
        stamp: str | None = None,
    ) -> "Future[None]":
        """Does the same as `move`, but returns at once."""

        def job(draft: Draft) -> None:
            room = draft.room(code.upper())
            who = identify(room, caller)
            if who is None:
                raise Forbidden(text("You have not joined this room."))
            if id is not None and len(id) > LONGEST_MOVE_ID:
                raise Malformed(text("A move's id has at most {n} characters.", n=LONGEST_MOVE_ID))
            with guarding(room.code):
                made = moves.read_move(room.game, move)
                after = self._referee.judged(room, who, made, id, stamp)
            if after is not None:
                lesson_names.follow(draft, room, after, made)
                draft.put(after, who.name)
                if after.roster.demo_for and not after.in_demo:
                    self._lifecycle.close(draft, after.code)
                # Somebody whom the host removes from a group leaves its lesson too.
                for key in room.roster.identities.keys() - after.roster.identities.keys():
                    lifecycle.take_out(draft, key)

        return self._engine.submit(self._naming_refusals(job, code.upper()))

    def _naming_refusals(self, job: Callable[[Draft], T], code: str = "") -> Callable[[Draft], T]:
        """Wraps a job so that a game's refusal is raised with the players' names filled in."""

        def wrapped(draft: Draft) -> T:
            try:
                return job(draft)
            except Refused as refusal:
                names = draft.rooms[code].roster.seat_names if code in draft.rooms else {}
                raise RefusedMove(refusal, names) from None

        return wrapped

    def _pause_for_fault(self, code: str) -> None:
        self._engine.submit(lambda draft: draft.pause_for_fault(code))

    def _foretell(self, rooms: Mapping[str, Room]) -> None:
        with self._publishing:
            self._coming = {
                code: RoomViews(room, self._context)
                for code, views in self.world.rooms.items()
                if (room := rooms.get(code, views.room)) is not views.room
            }
            coming = list(self._coming.values())
        for views in coming:
            _call_each(self._preparers, views)

    def _views(self, room: Room) -> RoomViews:
        views = self._coming.pop(room.code, None)
        return views if views and views.room is room else RoomViews(room, self._context)

    def _publish(
        self, rooms: Mapping[str, Room], lessons: Mapping[str, Lesson], changed: set[str]
    ) -> None:
        with self._publishing:
            self.world = self.world.following(rooms, lessons, self._views)
        _call_each(self._listeners, changed)


def _call_each(listeners: list[Callable[[T], None]], news: T) -> None:
    for listener in listeners:
        try:
            listener(news)
        except Exception:
            _log.exception("A listener failed.")


def _joined(room: Room, token: str) -> Joined:
    person = room.roster.person(token_key(token))
    return Joined(room.code, room.roster.seat_of(person) if person else None, token)
