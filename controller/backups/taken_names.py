"""Keeps a restore from bringing back a name that the teacher has taken away since the backup."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from controller.contract import codec
from controller.rooms import renaming
from controller.rooms.lesson_records import LessonRecord
from controller.rooms.names import made_up_name
from controller.rooms.records import Roster
from controller.store.folder import Store
from controller.store.matches import RenameInReports


def take_names_away(restored: Store, notes: Collection[str]) -> None:
    """A made-up name takes the place of each, and is the same throughout its lesson."""
    rosters, records = _readable(restored)
    places = restored.names.in_reports()
    places += [(roster.lesson, roster.code, name) for roster in rosters for name in roster.names]
    places += [(record.id, "", pupil.name) for record in records for pupil in record.pupils]
    used = defaultdict(list)
    for lesson, _, name in places:
        used[lesson].append(name)
    made_up: dict[tuple[str, str], str] = {}
    changes: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for lesson, code, name in places:
        if any(renaming.note_of(lesson, within, name) in notes for within in (code, "")):
            if (lesson, name) not in made_up:
                made_up[lesson, name] = made_up_name(used[lesson])
                used[lesson].append(made_up[lesson, name])
            changes[lesson, code][name] = made_up[lesson, name]
    restored.matches.commit(
        RenameInReports(*place, *pair) for place, new in changes.items() for pair in new.items()
    )
    for roster in rosters:
        if new := changes.get((roster.lesson, roster.code)):
            restored.names.put_roster(roster.code, codec.dump(_room_with(roster, new)))
    for record in records:
        if new := changes.get((record.id, "")):
            restored.names.put_lesson(record.id, codec.dump(_lesson_with(record, new)))


def _readable(store: Store) -> tuple[list[Roster], list[LessonRecord]]:
    """A row that cannot be read is shown nowhere."""
    rosters, records = [], []
    for row in store.names.rosters():
        with suppress(msgspec.DecodeError):
            rosters.append(codec.load(row, Roster))
    for id in store.lessons.ids():
        with suppress(msgspec.DecodeError):
            records.append(codec.load(store.lessons.record(id) or b"", LessonRecord))
    return rosters, records


def _room_with(roster: Roster, new: dict[str, str]) -> Roster:
    return replace(
        roster,
        seats=tuple(replace(seat, name=new.get(seat.name, seat.name)) for seat in roster.seats),
        people=tuple(replace(p, name=new.get(p.name, p.name)) for p in roster.people),
        barred=_barring(roster.barred, new),
    )


def _lesson_with(record: LessonRecord, new: dict[str, str]) -> LessonRecord:
    pupils = tuple(
        replace(pupil, person=replace(pupil.person, name=new.get(pupil.name, pupil.name)))
        for pupil in record.pupils
    )
    return replace(record, pupils=pupils, barred=_barring(record.barred, new))


def _barring(barred: tuple[str, ...], names: Iterable[str]) -> tuple[str, ...]:
    for name in names:
        barred = renaming.with_barred(barred, name)
    return barred
