"""A seeded school year, checked after every start against what is really in the files."""

import shutil
from io import BytesIO
from random import Random

import pytest

from tests.support.stored import contents, finished_with, lesson_with, lobby_with, match_with

KEPT_DAYS = 30
HOLIDAYS = {7: 14, 15: 21, 28: 42}
"""Their length in days, by the week in which they begin."""


def lesson_days(every):
    day = 0
    for week in range(0, 39, every // 7):
        yield day
        day += every + sum(days for at, days in HOLIDAYS.items() if week <= at < week + every // 7)


def switch(table, date, day, *, killed=False):
    """A kill leaves the files as they were at that moment."""
    if killed:
        shutil.copytree(table.data, moment := table.data.with_name("moment"))
    table.__exit__()
    if killed:
        shutil.rmtree(table.data)
        moment.rename(table.data)
    date.day = day
    table.__enter__()
    table.app.retention.tend()


@pytest.mark.parametrize(("seed", "every"), [(1, 7), (2, 14)])
def test_names_go_on_time_and_never_early_and_backups_stay(table, date, seed, every):
    random = Random(seed)
    used, stored, saved, last_day, backups = {}, set(), None, 0, 0
    for day in lesson_days(every):
        if random.random() < 0.25:
            switch(table, date, day + random.choice((-9000, -60, 60, 900)))
        switch(table, date, day + random.random() / 10, killed=random.random() < 0.3)
        if saved and random.random() < 0.2:
            table.app.backups.stage_upload(BytesIO(saved[0]), "")
            stored = set(saved[1])
            switch(table, date, day + 0.1)

        files = contents(table.data)
        live = files["cybertable.db"] + files["cybertable.db-wal"]
        # After a leap, erasing waits for the next start.
        trusted = last_day if table.app.retention.warning() else day
        assert day - last_day >= 21 or trusted == day
        for name, then in used.items():
            if trusted - then > KEPT_DAYS:
                assert not [file for file, data in files.items() if name.encode() in data]
            elif day - then < KEPT_DAYS and name in stored:
                assert name.encode() in live
        now = len(table.app.backups.folder.backups())
        assert now >= min(backups, 10)
        backups, last_day = now, day

        name = f"Pupil{day}x"
        random.choice((finished_with, lesson_with, match_with, lobby_with))(table, name)
        used[name] = day
        stored.add(name)
        if random.random() < 0.2:
            saved = table.app.backups.download(during_match=True), set(stored)
    assert backups >= 10
