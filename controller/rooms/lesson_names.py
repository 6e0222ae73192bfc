"""The names of a class: one change reaches its groups, its records and its reports.

Each function is part of an engine job.
"""

from msgspec.structs import replace

from controller.contract import Move
from controller.rooms import moves, names, renaming, seats
from controller.rooms.draft import Draft
from controller.rooms.lesson import Lesson
from controller.rooms.lesson_records import Pupil
from controller.rooms.room import Room
from controller.store.matches import RenameInReports

_EVERY_ROOM = ""


def taken(draft: Draft, lesson: Lesson) -> list[str]:
    groups = lesson.groups_among(draft.rooms.values())
    return [pupil.name for pupil in lesson.pupils] + [n for g in groups for n in g.roster.names]


def rename(draft: Draft, code: str, pupil: Pupil, typed: str) -> None:
    """Renames a pupil throughout the class. No pupil may pick the old name again."""
    others = (name for name in taken(draft, draft.lesson(code)) if name != pupil.name)
    _change(draft, code, pupil.name, names.teachers_name(typed, others))
    _bar(draft, code, pupil.name)


def forget(draft: Draft, code: str, pupil: Pupil) -> None:
    """Takes away the name of a pupil who was removed. Their marks stay, as "Player 7"'s."""
    _write(draft, code, pupil.name, renaming.REMOVED, numbered=True)
    _change(draft, code, pupil.name, renaming.REMOVED.format(n=pupil.id))
    _bar(draft, code, pupil.name)


def require_made_up(draft: Draft, code: str, *, required: bool) -> None:
    lesson = draft.put_lesson(draft.lesson(code).with_record(made_up_names=required))
    used = taken(draft, lesson)
    for pupil in lesson.record.pupils if required else ():
        if not names.is_made_up(pupil.name):
            used.append(names.made_up_name(used, pupil.person.own.language))
            _change(draft, code, pupil.name, used[-1])


def follow(draft: Draft, before: Room, after: Room, move: Move) -> None:
    """Carries a move that was made in one group to its class, before `after` is put."""
    code = before.roster.lesson_code
    if code not in draft.lessons or not isinstance(
        move, moves.Rename | moves.Remove | moves.RemoveSharers | moves.RemoveWatchers
    ):
        return
    lesson = draft.lesson(code)
    pupils = {pupil.name: pupil for pupil in lesson.record.pupils}
    match move:
        case moves.Rename(seat, typed):
            if pupil := pupils.get(seats.seat_at(before, seat).name):
                rename(draft, code, pupil, typed)
            else:
                names.teachers_name(typed, (pupil.name for pupil in lesson.pupils))
        case moves.RemoveWatchers(None):
            pass
        case _:
            for name in pupils.keys() & set(before.roster.names) - set(after.roster.names):
                forget(draft, code, pupils[name])


def _change(draft: Draft, code: str, old: str, new: str) -> None:
    lesson = draft.lesson(code)
    for pupil in (pupil for pupil in lesson.record.pupils if pupil.name == old):
        lesson = lesson.with_pupil(pupil.id, person=replace(pupil.person, name=new))
    draft.put_lesson(lesson)
    for room in lesson.groups_among(draft.rooms.values()):
        if old in room.roster.names:
            draft.put(renaming.with_name_changed(draft.room(room.code), old, new))
    _write(draft, code, old, new)


def _write(draft: Draft, code: str, old: str, new: str, *, numbered: bool = False) -> None:
    lesson = draft.lesson(code)
    write = RenameInReports(lesson.record.id, _EVERY_ROOM, old, new, numbered)
    draft.put_lesson(replace(lesson, journal=(*lesson.journal, *renaming.noted(write))))


def _bar(draft: Draft, code: str, name: str) -> None:
    lesson = draft.lesson(code)
    draft.put_lesson(lesson.with_record(barred=renaming.with_barred(lesson.record.barred, name)))
