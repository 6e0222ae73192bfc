"""What the teacher does with a lesson's groups. Each method is part of an engine job."""

from collections.abc import Callable
from random import Random

from controller.contract import End, Move, Refused, text
from controller.lessons import placing
from controller.lessons.group_names import MOST_GROUPS
from controller.lessons.grouping import grouped, parties
from controller.problems import Conflict, Malformed
from controller.rooms import moves, seats
from controller.rooms.draft import Draft
from controller.rooms.lesson import Lesson
from controller.rooms.lesson_sync import set_group_clocks
from controller.rooms.lifecycle import RoomLifecycle
from controller.rooms.records import Person
from controller.rooms.room import Room


class Groups:
    def __init__(self, draft: Draft, code: str, lifecycle: RoomLifecycle) -> None:
        self._draft = draft
        self._code = code
        self._lifecycle = lifecycle

    @property
    def rooms(self) -> list[Room]:
        draft = self._draft
        return [draft.room(room.code) for room in self._lesson.groups_among(draft.rooms.values())]

    def shuffle(self, size: int | None) -> None:
        seating, people = self._lesson.seating, [pupil.person for pupil in self._lesson.pupils]
        if size is not None and not seating.least <= size <= seating.most:
            reason = text(
                "A group has {low} to {high} players.", low=seating.least, high=seating.most
            )
            raise Malformed(reason)
        if not people:
            raise Refused(text("Nobody has joined yet."))
        self.gather()
        for group in grouped(people, seating, size or seating.best, Random()):
            self._open(group)
        for station, room in zip(self._lesson.record.lent, self.rooms, strict=False):
            self._lifecycle.attach(self._draft, station, room.code)

    def gather(self) -> None:
        """Closes the groups. Their pupils and their tables go back to the lesson."""
        if any(room.in_progress for room in self.rooms):
            raise Conflict(text("Some groups are still playing. End their games first."))
        for room in self.rooms:
            self._lifecycle.close(self._draft, room.code)

    def seat_latecomers(self) -> None:
        """Those who share a tablet stay together. With no seats for them, they get a new group."""
        placed = {person.pupil for room in self._made() for person in room.roster.people}
        waiting = [pupil.person for pupil in self._lesson.pupils if pupil.id not in placed]
        for party in sorted(parties(waiting, self._lesson.seating.most), key=len, reverse=True):
            if room := placing.best_room_for(party, self.rooms):
                for person in party:
                    placing.place(self._draft, person, room.code)
            else:
                self._open(party)

    def move_pupil(self, person: Person, code: str) -> None:
        if code not in (room.code for room in self.rooms):
            raise Refused(text("That room is not part of the class."))
        placing.place(self._draft, person, code)

    def start(self) -> None:
        for room in self._made():
            if room.roster.people and not room.started:
                self._start(room)

    def play_again(self) -> None:
        for room in self._made():
            if room.roster.people and room.result:
                self._start(self._lifecycle.play_as_host(self._draft, room, moves.Again()))

    def pause(self) -> None:
        self._in_each(moves.Pause(), lambda room: room.in_progress and not room.paused)

    def resume(self) -> None:
        self._in_each(moves.Resume(), lambda room: room.paused)

    def end(self) -> None:
        self._in_each(End(), lambda room: room.in_progress)

    def scale_timers(self, move: moves.ScaleTimers) -> None:
        self._draft.put_lesson(self._lesson.with_record(time_scale=move.scale))
        self._in_each(move, lambda _: True)

    def ring_in(self, seconds: float) -> None:
        draft, lesson = self._draft, self._lesson
        lesson = draft.put_lesson(lesson.with_record(bell_at=lesson.clock(draft.now) + seconds))
        set_group_clocks(draft, lesson)

    @property
    def _lesson(self) -> Lesson:
        return self._draft.lesson(self._code)

    def _made(self) -> list[Room]:
        if rooms := self.rooms:
            return rooms
        raise Refused(text("Make the groups first."))

    def _open(self, people: list[Person]) -> None:
        record, taken = self._lesson.record, {room.roster.group for room in self.rooms}
        number = next((n for n in range(1, MOST_GROUPS + 1) if n not in taken), None)
        if number is None:
            reason = text(
                "{pupils} pupils would need more than {most} groups, which is the most that a "
                "lesson can have. Choose larger groups, or another game.",
                pupils=len(self._lesson.pupils),
                most=MOST_GROUPS,
            )
            raise Conflict(reason, "too_many_groups")
        room = self._lifecycle.open(
            self._draft,
            record.game,
            record.given,
            lesson=record.id,
            lesson_code=record.code,
            group=number,
            time_scale=record.time_scale,
        )
        for person in people:
            room = seats.sat(*seats.with_person(room, person))
        self._draft.put(placing.with_gaps_filled(room))

    def _start(self, room: Room) -> None:
        room = placing.with_gaps_filled(placing.with_watchers_seated(room))
        self._lifecycle.play_as_host(self._draft, room, moves.Start())

    def _in_each(self, move: Move, wanted: Callable[[Room], bool]) -> None:
        for room in filter(wanted, self.rooms):
            self._lifecycle.play_as_host(self._draft, room, move)
