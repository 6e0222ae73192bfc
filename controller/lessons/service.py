"""Opens lessons and judges their moves, for the web side and the stations. Thread-safe."""

import secrets
from collections.abc import Mapping
from hashlib import blake2s
from typing import Any

from msgspec.structs import replace

from controller.catalogue import Catalogue
from controller.content.questions import QuestionBank
from controller.contract import By, End, Move, Refused, codec, text
from controller.contract.teaching import lesson_pairs
from controller.lessons import asking, moves, placing
from controller.lessons.flow import Flow
from controller.lessons.groups import Groups
from controller.problems import Conflict, Forbidden, Malformed
from controller.rooms import lesson_names, lifecycle
from controller.rooms import moves as room_moves
from controller.rooms.callers import Caller
from controller.rooms.draft import Draft, no_such_lesson
from controller.rooms.lesson import Lesson
from controller.rooms.lesson_records import Answer, LessonEntry, LessonRecord, Pupil
from controller.rooms.lesson_sync import LessonSync
from controller.rooms.lifecycle import MAIN_STATION, RoomLifecycle
from controller.rooms.lobby import Lobbies
from controller.rooms.records import Roster
from controller.rooms.service import LONGEST_MOVE_ID, Rooms
from controller.tokens import token_key

LONGEST_LESSON_NAME = 40
USUAL_MINUTES = 45


class Lessons:
    """Each change is one commit: it happens in the lesson and all of its groups, or nowhere."""

    def __init__(
        self,
        rooms: Rooms,
        lifecycle: RoomLifecycle,
        lobbies: Lobbies,
        sync: LessonSync,
        catalogue: Catalogue,
        questions: QuestionBank,
    ) -> None:
        self._rooms = rooms
        self._lifecycle = lifecycle
        self._lobbies = lobbies
        self._sync = sync
        self._catalogue = catalogue
        self._questions = questions

    def get(self, code: str) -> Lesson:
        """A code may be written in any letter case."""
        if lesson := self._rooms.world.lessons.get(code.upper()):
            return lesson
        raise no_such_lesson(code)

    def current(self) -> Lesson | None:
        """The lesson on the teacher's page: that of the main table, or else the newest."""
        world = self._rooms.world
        return world.lesson_at(MAIN_STATION) or next(reversed([*world.lessons.values()]), None)

    def open(
        self,
        game: str,
        options: Mapping[str, Any],
        *,
        taught: bool = False,
        name: str = "",
        minutes: float | None = None,
        devices: bool = True,
        carry_on: bool = True,
        suggested: bool = False,
    ) -> str:
        """Gives the code that everybody joins with.

        With `carry_on`, the current lesson hands over its code and its pupils. A teacher's own
        pages and buttons ask for the options that the game has `suggested`.
        """
        if minutes is not None:
            moves.read_move({"type": "length", "minutes": minutes})
        if game in self._catalogue:
            options = {**options, **self._catalogue[game].card_options(real=False)}
            options = self._catalogue[game].with_suggested(options) if suggested else options
        rules = self._lobbies.opened(Roster("", 0), game, options).game
        record = LessonRecord(
            secrets.token_hex(8), "", game, dict(options), _checked_name(name),
            self._sync.date(), taught, devices, minutes=minutes,
        )  # fmt: skip
        lesson = Lesson(
            record, rules, lesson_pairs(self._questions.current(game) if taught else ())
        )
        current = self.current() if carry_on else None

        def job(draft: Draft) -> str:
            if current and current.code in draft.lessons:
                return self._carried_on(draft, current.code, replace(lesson, at=draft.now)).code
            return self._lifecycle.open_lesson(draft, replace(lesson, at=draft.now)).code

        return self._rooms.run(job)

    def teach(
        self,
        game: str,
        options: Mapping[str, Any],
        name: str = "",
        minutes: float = USUAL_MINUTES,
        *,
        devices: bool = True,
    ) -> str:
        """Opens a taught lesson. On devices it has the options that the game suggests."""
        return self.open(
            game,
            options,
            taught=True,
            name=name,
            minutes=minutes,
            devices=devices,
            suggested=devices,
        )

    def close(self, code: str) -> None:
        """Its groups close too, and its pupils' tokens end. It stays stored for its report."""
        self._rooms.run(lambda draft: self._lifecycle.close_lesson(draft, code.upper()))

    def move(
        self,
        code: str,
        caller: Caller,
        move: object,
        id: str | None = None,
        stamp: str | None = None,
    ) -> None:
        """`move` is a `Move` or its plain JSON form. The table may do what the teacher may."""

        def job(draft: Draft) -> None:
            lesson = draft.lesson(code.upper())
            pupil, made = pupil_calling(lesson, caller), moves.read_move(move)
            _check_rights(pupil, made)
            if id is not None and len(id) > LONGEST_MOVE_ID:
                raise Malformed(text("A move's id has at most {n} characters.", n=LONGEST_MOVE_ID))
            entry = LessonEntry(_caller_name(pupil), id, _written(made))
            if _is_repeat(lesson, entry):
                return
            if stamp is not None and stamp != stamp_of(lesson, pupil):
                reason = text("The lesson has moved on since that tap. Look again, then choose.")
                raise Conflict(reason, "stale")
            if pupil:
                answer = _pupils_move(draft, lesson, pupil, made)
            else:
                answer = self._teachers_move(draft, lesson, made)
                if draft.lesson(lesson.code).step != lesson.step:
                    self._lifecycle.take_back_tables(draft, lesson.code)
            draft.put_lesson(draft.lesson(lesson.code).with_entry(replace(entry, answer=answer)))

        self._rooms.run(job)

    def _teachers_move(self, draft: Draft, lesson: Lesson, move: Move) -> Answer | None:
        groups = Groups(draft, lesson.code, self._lifecycle)
        flow = Flow(draft, lesson.code, groups, self._sync)
        if isinstance(move, moves.IN_PLAY):
            if lesson.record.taught and lesson.step != "play":
                raise Refused(text("That can be done only while the class is at the step Play."))
            if not isinstance(move, room_moves.FinishIn):
                flow.go("play")
            _order_groups(groups, lesson, move)
            return None
        match move:
            case moves.Next():
                flow.next()
            case moves.Back():
                flow.back()
            case moves.Go(step):
                flow.go(step)
            case moves.SetLength(minutes):
                flow.set_length(minutes)
            case moves.SetName(name):
                draft.put_lesson(lesson.with_record(name=_checked_name(name)))
            case moves.ShowRankings(shown):
                draft.put_lesson(lesson.with_record(rankings=shown))
            case room_moves.Lock(locked):
                draft.put_lesson(lesson.with_record(locked=locked))
            case room_moves.ScaleTimers():
                groups.scale_timers(move)
            case moves.RemovePupil(id):
                pupil = pupil_with_id(lesson, id)
                _sign_out(draft, pupil)
                lesson_names.forget(draft, lesson.code, pupil)
            case moves.SignOut(ids):
                _sign_out_all(draft, lesson, ids)
            case moves.RenamePupil(id, name):
                lesson_names.rename(draft, lesson.code, pupil_with_id(lesson, id), name)
            case room_moves.MadeUpNames(required):
                lesson_names.require_made_up(draft, lesson.code, required=required)
            case moves.ResetPin(id):
                lifecycle.change_person(draft, pupil_with_id(lesson, id).person.key, pin="")
            case moves.PlayAtTable():
                self._play_at_table(draft, lesson)
            case moves.Count() | moves.TeamAnswer():
                return asking.shared_answer(lesson, move)
        return None

    def _play_at_table(self, draft: Draft, lesson: Lesson) -> None:
        record, game = lesson.record, lesson.game
        if record.devices or lesson.step != "play" or not game.has_real_cards:
            raise Refused(text("That is for the step Play of a card game with no devices."))
        if not record.stations:
            raise Refused(text("The table is busy with something else. Close that first."))
        draft.put_lesson(lesson.with_record(played_at_table=True))
        given = {**record.given, **game.card_options(real=True)}
        self._lifecycle.open(draft, game.id, given, record.stations[0], played_for=lesson.code)

    def _carried_on(self, draft: Draft, code: str, new: Lesson) -> Lesson:
        """A plain class only changes game. Marks belong to one game, so they start a new lesson."""
        self._lifecycle.take_back_tables(draft, code)
        Groups(draft, code, self._lifecycle).gather()
        old = draft.lesson(code)
        if not (old.record.taught or new.record.taught):
            old = old.with_record(game=new.record.game, given=new.record.given, step="join")
            return draft.put_lesson(replace(old, game=new.game))
        draft.close_lesson(old)
        return draft.put_lesson(
            new.with_record(
                code=code,
                name=new.record.name or old.record.name,
                pupils=tuple(Pupil(pupil.person, n % 2) for n, pupil in enumerate(old.pupils)),
                locked=old.record.locked,
                made_up_names=old.record.made_up_names,
                barred=old.record.barred,
                time_scale=old.record.time_scale,
                stations=old.record.stations,
                lent=old.record.lent,
            )
        )


def pupil_calling(lesson: Lesson, caller: Caller) -> Pupil | None:
    """None for the teacher and the table. Anybody else who is no pupil here is refused."""
    if caller.kind in ("host", "table"):
        return None
    if pupil := lesson.pupil(caller.key):
        return pupil
    raise Forbidden(text("You have not joined this lesson."))


def pupil_with_id(lesson: Lesson, id: int) -> Pupil:
    if pupil := next((pupil for pupil in lesson.pupils if pupil.id == id), None):
        return pupil
    raise Conflict(text("That pupil is no longer in the class."))


def stamp_of(lesson: Lesson, pupil: Pupil | None) -> str:
    """It changes with the caller's own moves and with the step or slide, and with nothing else."""
    name = _caller_name(pupil)
    parts = f"{lesson.record.id}/{name}/{lesson.moves_by.get(name, 0)}/{lesson.record.turn}"
    return blake2s(parts.encode(), digest_size=8).hexdigest()


def _caller_name(pupil: Pupil | None) -> str:
    return f"pupil-{pupil.id}" if pupil else "host"


def _check_rights(pupil: Pupil | None, move: Move) -> None:
    if pupil and By.SEAT not in move.made_by:
        raise Forbidden(text("Only the teacher can do that."))
    if not pupil and By.HOST not in move.made_by:
        raise Forbidden(text("Pupils make that move on their own phones."))


def _written(move: Move) -> str:
    """A move is kept only to know it again, so a hash stands for a nickname."""
    if isinstance(move, moves.RenamePupil):
        move = replace(move, name=token_key(move.name))
    return codec.dump(move).decode()


def _sign_out(draft: Draft, pupil: Pupil) -> None:
    placing.take_away(draft, pupil.person)
    lifecycle.take_out(draft, pupil.person.key)


def _sign_out_all(draft: Draft, lesson: Lesson, ids: tuple[int, ...]) -> None:
    """One who never made a move or played leaves no record, so a prank spoils no report."""
    played = {sitting.pupil for match in lesson.matches.values() for sitting in match.sittings}
    leaving = [pupil for pupil in lesson.pupils if pupil.id in ids]
    for pupil in leaving:
        _sign_out(draft, pupil)
    idle = {p.id for p in leaving if p.id not in played and _caller_name(p) not in lesson.moves_by}
    lesson = draft.lesson(lesson.code)
    kept = tuple(pupil for pupil in lesson.record.pupils if pupil.id not in idle)
    draft.put_lesson(lesson.with_record(pupils=kept))


def _is_repeat(lesson: Lesson, entry: LessonEntry) -> bool:
    earlier = None if entry.id is None else lesson.accepted.get((entry.caller, entry.id))
    if earlier not in (None, entry.move):
        raise Conflict(text("That id was already used for a different move."), "id_reused")
    return earlier is not None


def _pupils_move(draft: Draft, lesson: Lesson, pupil: Pupil, move: Move) -> Answer | None:
    if isinstance(move, moves.GiveAnswer):
        return asking.pupils_answer(lesson, pupil, move)
    if isinstance(move, moves.Judge):
        return asking.scam_answer(lesson, pupil, move)
    draft.put_lesson(lesson.with_pupil(pupil.id, practised=True))
    return None


def _order_groups(groups: Groups, lesson: Lesson, move: Move) -> None:
    match move:
        case moves.Group(size):
            groups.shuffle(size)
        case room_moves.Start():
            groups.start()
        case moves.PlayAgain():
            groups.play_again()
        case room_moves.Pause():
            groups.pause()
        case room_moves.Resume():
            groups.resume()
        case End():
            groups.end()
        case room_moves.FinishIn(seconds):
            groups.ring_in(seconds)
        case moves.SeatLatecomers():
            groups.seat_latecomers()
        case moves.MovePupil(id, room):
            groups.move_pupil(pupil_with_id(lesson, id).person, room.upper())


def _checked_name(typed: str) -> str:
    name = "".join(filter(str.isprintable, " ".join(typed.split())))
    if len(name) > LONGEST_LESSON_NAME:
        reason = text("A lesson’s name has at most {n} characters.", n=LONGEST_LESSON_NAME)
        raise Malformed(reason, "bad_name")
    return name
