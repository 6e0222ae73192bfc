"""What is stored of a room. Add fields with defaults; to rename or drop one, migrate the store."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from controller.contract import Actor, Frozen, Text, seat_actor, text
from controller.contract.deck import Deck
from controller.rooms.own_settings import USUAL, OwnSettings


class Person(Frozen, frozen=True):
    """`key` is the hash of their token. `number` is theirs alone in this room, for ever.

    People who pass one tablet round share a `device`, and each has the hash of a `pin`.
    `pupil` is their lasting id in a lesson.
    """

    key: str
    number: int
    name: str
    device: str = ""
    pin: str = ""
    portrait: str = ""
    pupil: int = 0
    own: OwnSettings = USUAL

    def later_sharers(
        self, people: Iterable["Person"], *, any_tablet: bool = False
    ) -> list["Person"]:
        """Those who joined on this person's shared tablet after them."""
        later = (p for p in people if (p.pupil, p.number) > (self.pupil, self.number))
        sharing = [p for p in later if p.device and self.device]
        return [p for p in sharing if any_tablet or p.device == self.device]


class SeatOffer(Frozen, frozen=True):
    """`key` is the hash of a seat's code. It lapses if anybody but `holder` takes the seat."""

    key: str
    holder: int | None


class Seat(Frozen, frozen=True):
    """`holder` is a person's number. A seat with no holder and no bot is played at the table.

    A bot that is a `stand_in` plays for the pupil whose name the seat keeps.
    """

    name: str
    holder: int | None = None
    bot: bool = False
    pawn: str | None = None
    left: bool = False
    portrait: str = ""
    stand_in: bool = False
    offer: SeatOffer | None = None


class Identity(NamedTuple):
    """A caller inside one room. Their stamp and move ids are filed under `name`."""

    name: str
    actor: Actor
    person: Person | None = None


class Roster(Frozen, frozen=True, dict=True):
    """What outlasts a match. `serial` orders rooms by age.

    A lesson's group has its id as `lesson`, its `lesson_code`, and a number of its own as `group`.
    Other rooms that are open together share a `lesson` too, under which their reports are filed.
    """

    code: str
    serial: int
    seats: tuple[Seat, ...] = ()
    people: tuple[Person, ...] = ()
    people_ever: int = 0
    stations: tuple[str, ...] = ()
    locked: bool = False
    demo_for: str = ""
    """The code of the lesson whose table this room has borrowed, to show the demo."""
    played_for: str = ""
    """The code of the lesson with no devices that lent its table to this room."""
    time_scale: float = 1.0
    made_up_names: bool = False
    barred: tuple[str, ...] = ()
    """The fingerprints of the names that the teacher took away."""
    lesson: str = ""
    lesson_code: str = ""
    group: int = 0

    @cached_property
    def identities(self) -> dict[str, Identity]:
        """Each person's, by their key."""
        held = {seat.holder: seat_actor(number) for number, seat in enumerate(self.seats, 1)}
        return {
            p.key: Identity(f"person-{p.number}", held.get(p.number, Actor("watcher", p.number)), p)
            for p in self.people
        }

    @cached_property
    def seat_names(self) -> dict[int, str]:
        """By seat, as a `Translator` wants them."""
        return {number: seat.name for number, seat in enumerate(self.seats, 1)}

    def person(self, key: str) -> Person | None:
        return next((person for person in self.people if person.key == key), None)

    def seat_of(self, person: Person) -> int | None:
        held = (n for n, seat in enumerate(self.seats, 1) if seat.holder == person.number)
        return next(held, None)

    @property
    def most_sharing(self) -> int:
        """The most players who pass one tablet round, or 0 if nobody has to."""
        seated = {seat.holder for seat in self.seats}
        devices = Counter(p.device for p in self.people if p.device and p.number in seated)
        most = max(devices.values(), default=0)
        return most if most > 1 else 0

    @cached_property
    def needs_more_time(self) -> bool:
        """Whether anybody who plays has asked for it."""
        seated = {seat.holder for seat in self.seats}
        return any(person.own.more_time and person.number in seated for person in self.people)

    @property
    def portraits(self) -> list[str]:
        at_table = [seat.portrait for seat in self.seats if seat.holder is None]
        return at_table + [person.portrait for person in self.people]

    @property
    def watchers(self) -> list[Person]:
        """Those who have no seat, not even one that a bot is playing for them."""
        playing = {seat.name for seat in self.seats if not seat.left}
        return [person for person in self.people if person.name not in playing]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats] + [person.name for person in self.people]


class MatchConfig(Frozen, frozen=True):
    """What a match is played under. `given` are the options asked for, `options` all of them.

    The deck's cards are stored beside this record, once a match.
    """

    id: str
    number: int
    game: str
    seed: str
    given: dict[str, Any]
    options: dict[str, Any]
    deck: Deck | None = None


class RunningTimer(Frozen, frozen=True):
    """A timer that has `left` of its `seconds` to run. It is `spent` once it has fired."""

    seconds: float
    left: float
    fixed: bool = False
    spent: bool = False


class Stamp(Frozen, frozen=True, array_like=True):
    """A count of one caller's own moves and decisions, and the decision that they face."""

    count: int
    decision: str


class MatchProgress(Frozen, frozen=True):
    """What changes with every move, beside the game's state."""

    moves: int = 0
    events: int = 0
    draws: dict[str, int] = {}
    timers: dict[str, RunningTimer] = {}
    stamps: dict[str, Stamp] = {}
    paused: bool = False
    pause_note: Text | None = None
    questions: tuple[Text, ...] = ()
    demo_step: int | None = None
    """The step of the demo that the lobby shows at the front."""
    most_seats: int = 0
    """The most seats that this lobby has had filled at once."""
    unplayed: bool = False
    """The match has started, and nobody has made a move in it yet."""


class UndoPosition(Frozen, frozen=True):
    """Where undo returns to, beside the game's state.

    `what` names the thing that is taken back, which is the ringing of the bell if `bell`.
    """

    events: int
    draws: dict[str, int]
    what: Text = text("the last play")
    seats_left: int = 0
    bell: bool = False
    bells: dict[str, RunningTimer] = {}
