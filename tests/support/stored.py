"""What is really in a data folder, and a date that tests move."""

import time
from zipfile import ZipFile, is_zipfile

from controller.rooms.callers import THE_HOST
from controller.setup.calendar import DAY


class Date:
    """Give it to `Table`, and set `day`."""

    def __init__(self):
        self.start = time.time()
        self.day = 0

    def __call__(self):
        return self.start + self.day * DAY


def contents(folder):
    """Each file's raw bytes, and those of everything inside it if it is a zip."""
    found = {}
    for path in folder.rglob("*"):
        if path.is_file() and path.name != "reserve":
            found[name := str(path.relative_to(folder))] = path.read_bytes()
            if is_zipfile(path):
                with ZipFile(path) as backup:
                    found[name] += b"".join(map(backup.read, backup.namelist()))
    return found


def files_holding(folder, word):
    return sorted(name for name, data in contents(folder).items() if word.encode() in data)


def lobby_with(table, name):
    code = table.rooms.open("no-entry", {}, "main").code
    table.join(code, name)
    return code


def match_with(table, name):
    table.move(code := lobby_with(table, name), "start")
    return code


def finished_with(table, name):
    table.move(code := match_with(table, name), "end")
    return code


def lesson_with(table, name):
    """A taught lesson that is left in play. Its four pupils' names begin with `name`."""
    lessons = table.app.lessons
    code = lessons.open("cybersafety", {}, taught=True, carry_on=False)
    first, *_ = (table.join(code, name + letter) for letter in "abcd")
    lessons.move(code, THE_HOST, {"type": "go", "step": "before"})
    lesson = table.rooms.world.lessons[code]
    question = lesson.pairs[0][lesson.pupils[0].half]
    answer = {"type": "answer", "question": question.id, "option": question.options[0].id}
    lessons.move(code, first, answer)
    lessons.move(code, THE_HOST, {"type": "go", "step": "play"})
    lessons.move(code, THE_HOST, {"type": "group"})
    assert table.rooms.world.groups(table.rooms.world.lessons[code])
    return lesson


def next_start(table, date, day):
    """Switches the table off, and on again on that day, as far as its first round of erasing."""
    table.__exit__()
    date.day = day
    table.__enter__()
    table.app.retention.tend()
