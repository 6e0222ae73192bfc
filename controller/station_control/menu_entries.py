"""Builds a station's menu entries: when it is idle, in a room, and in a class."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from controller.catalogue import Catalogue
from controller.contract import Bell, Choice, End, Move, Piece, Text, text
from controller.lessons.overview import ClassSummary
from controller.lessons.service import Lessons
from controller.rooms import moves
from controller.rooms.callers import TABLE_IDENTITY, THE_TABLE
from controller.rooms.offers import MORE
from controller.rooms.room import Room
from controller.rooms.service import Rooms
from controller.rooms.stamps import stamp_of
from controller.rooms.views import RoomViews
from controller.station_control.class_menu import class_entries, lesson_settings, team_answered
from controller.station_control.menu import BuiltWhenOpened, Entry, Verdict, asking_first


class MenuEntries:
    """`shut_down` is given only where this machine may be switched off from its buttons."""

    def __init__(
        self,
        station: str,
        rooms: Rooms,
        lessons: Lessons,
        catalogue: Catalogue,
        shut_down: Callable[[], object] | None = None,
        fingerprint: str = "",
    ) -> None:
        self._station = station
        self._rooms = rooms
        self._lessons = lessons
        self._catalogue = catalogue
        self._shut_down = shut_down
        self._fingerprint = fingerprint

    def idle(self) -> tuple[Entry, ...]:
        demos = self._games(
            lambda id: self._rooms.open_demo(id, {}, self._station), only_with_practice=True
        )
        classes = self._games(lambda id: self._lessons.open(id, {}, suggested=True))
        return (
            *self._games(lambda id: self._rooms.open(id, {}, self._station)),
            self._teaching(),
            Entry(text("Whole class"), children=classes, icon="users"),
            Entry(text("Watch a demo"), children=demos, icon="bot"),
            *self._certificate(),
            *self._power(),
        )

    def in_class(self, summary: ClassSummary) -> tuple[Entry, ...]:
        games = self._games(lambda id: self._lessons.open(id, {}, suggested=True))
        game = summary.lesson.game
        show = partial(self._rooms.open_demo, game.id, {}, self._station)
        demo = Entry(text("Show the demo"), show, icon="bot") if game.practice else None
        more = (
            *([demo] if demo else []),
            *lesson_settings(summary.lesson, self._lessons),
            Entry(text("Another game"), children=games),
            self._teaching(),
            asking_first(Entry(text("End the lesson"), self._rooms.close_all)),
            *self._power(),
        )
        more_entry = Entry(MORE, children=more, icon="ellipsis", sticky=True)
        return (*class_entries(summary, self._lessons, demo), more_entry)

    def team_answered(self, team: int, option: str) -> Verdict:
        lesson = self._rooms.world.lesson_at(self._station)
        return team_answered(lesson, self._lessons, team, option)

    def _teaching(self) -> Entry:
        def games(*, devices: bool) -> tuple[Entry, ...]:
            return self._games(lambda id: self._lessons.teach(id, {}, devices=devices))

        ways = (
            Entry(text("With devices"), children=games(devices=True), icon="smartphone"),
            Entry(text("With no devices"), children=games(devices=False), icon="hand"),
        )
        return Entry(text("Teach a lesson"), children=ways, icon="presentation")

    def in_room(self, views: RoomViews) -> tuple[Entry, ...]:
        room = views.room
        ready = views.choices(THE_TABLE).ready
        if room.in_demo:
            return tuple(self._in_demo(room, ready))
        more = (
            *(self._entry(room, choice) for choice in ready if choice.group == MORE),
            *self._card_picker(room),
            *self._leaving(room),
            *self._power(),
        )
        own = self._grouped(room, (choice for choice in ready if choice.group != MORE))
        if room.roster.played_for:
            close = partial(self._rooms.close, room.code)
            back = Entry(text("Back to the lesson"), close, icon="presentation")
            if room.result:
                own.insert(0, back)
            else:
                more = (*more, asking_first(back))
        return (*own, Entry(MORE, children=more, icon="ellipsis", sticky=True))

    def _in_demo(self, room: Room, ready: Iterable[Choice]) -> Iterator[Entry]:
        """Yields the demo's entries. Stopping halfway closes a room that holds only the demo."""
        for index, choice in enumerate(ready):
            if index and room.only_demo and choice.move == moves.Demo(None):
                yield Entry(choice.label, partial(self._rooms.close, room.code))
            else:
                yield self._entry(room, choice)

    def _grouped(self, room: Room, choices: Iterable[Choice]) -> list[Entry]:
        """Each group becomes a submenu, where its first choice stood."""
        levels: dict[Text | int, list[Entry]] = {}
        for index, choice in enumerate(choices):
            levels.setdefault(choice.group or index, []).append(self._entry(room, choice))
        return [
            Entry(group, children=tuple(entries)) if isinstance(group, Text) else entries[0]
            for group, entries in levels.items()
        ]

    def _entry(self, room: Room, choice: Choice) -> Entry:
        sticky = isinstance(choice.move, moves.AddSeat | moves.AddBot)
        entry = Entry(choice.label, self._move_action(room, choice.move), sticky=sticky)
        return asking_first(entry) if choice.confirm else entry

    def _card_picker(self, room: Room) -> Iterator[Entry]:
        """Any real card can be picked here, in case its tag or the reader fails."""
        if room.in_progress and not room.paused and not room.seating.phones:
            cards = BuiltWhenOpened(lambda: self._grouped(room, _taps(room)))
            yield Entry(text("Pick a card without the reader"), children=cards)

    def _leaving(self, room: Room) -> Iterator[Entry]:
        if not room.in_progress:
            games = self._games(lambda id: self._move_action(room, moves.Again(id))())
            yield Entry(text("Another game"), children=games)
            close = Entry(text("Close this room"), partial(self._rooms.close, room.code))
            yield asking_first(close) if room.roster.people else close

    def _games(
        self, pick: Callable[[str], object], *, only_with_practice: bool = False
    ) -> tuple[Entry, ...]:
        games = self._catalogue.items()
        abouts = ((id, game.about) for id, game in games if game.practice or not only_with_practice)
        return tuple(
            Entry(
                about.title,
                partial(pick, id),
                (),
                about.tagline,
                about.icon,
                about.colour,
                mascot=about.mascot,
                backdrop=about.backdrop,
            )
            for id, about in abouts
        )

    def _certificate(self) -> Iterator[Entry]:
        """Yields the entry that shows the certificate's fingerprint, which is no secret."""
        if pairs := self._fingerprint.split():
            rows = (
                Entry(
                    text("{digits}", digits=" ".join(pairs[start : start + 8])),
                    detail=text("SHA-256 fingerprint, part {part} of 4", part=part),
                )
                for part, start in enumerate(range(0, len(pairs), 8), 1)
            )
            back = Entry(text("Back"), icon="undo-2")
            yield Entry(text("Certificate"), children=(*rows, back), icon="lock-keyhole")

    def _power(self) -> Iterator[Entry]:
        if self._shut_down:
            yield asking_first(Entry(text("Shut down"), self._shut_down, icon="power"))

    def _move_action(self, room: Room, move: Move) -> Callable[[], None]:
        """The stamp makes the engine refuse the move if the game has moved on since `room`."""
        same_on_any_turn = isinstance(move, moves.Pause | moves.Resume | Bell | End)
        stamp = None if same_on_any_turn else stamp_of(room, TABLE_IDENTITY)
        return partial(self._rooms.move, room.code, THE_TABLE, move, stamp=stamp)


def _taps(room: Room) -> Iterator[Choice]:
    for info in room.game.pieces(room.config.deck):
        yield Choice(info.title, moves.Tap(str(Piece(room.set_name, info.id))), info.group)
