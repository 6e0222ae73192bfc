"""A class that answers from a script, and keeps its own list of what it chose."""

import random
from typing import NamedTuple

from controller.lessons.views import LessonViews

NAMES = (
    "=1+1", "007", "Aaliyah", "Ben", "Chloé", "Dev", "Elif", "Femi", "Grace", "Hassan", "Isla",
    "Jun", "Kofi", "Lena", "Mateo", "Nia", "Oscar", "Priya", "Quinn", "Rosa", "Sami", "Tariq",
    "Uma", "Viktor", "Wen", "Ximena", "Yusuf", "Zoë", "Иван", "Late",
)  # fmt: skip


class Chosen(NamedTuple):
    """`mark` is right, wrong or unanswered."""

    name: str
    step: str
    question: object
    option: object
    mark: str


def answer_all(table, pupils, step, skill):
    """Each pupil answers right with the chance `skill`. Every seventh stops early."""
    chance, script = random.Random(step), []
    lesson = table.app.lessons.current()
    for n, (name, pupil) in enumerate(pupils.items()):
        stop = n % 4 if n % 7 == (3 if step == "before" else 5) else 5
        # The class is halved in the order of joining, and the halves swap twins after the game.
        for place, pair in enumerate(lesson.pairs):
            question = pair[(n + (step == "after")) % 2]
            if place >= stop:
                script.append(Chosen(name, step, question, None, "unanswered"))
                continue
            right = chance.random() < skill
            fitting = [o for o in question.options if (o.id == question.right) == right]
            option = chance.choice(fitting)
            table.order("answer", pupil, question=question.id, option=option.id)
            script.append(Chosen(name, step, question, option, "right" if right else "wrong"))
    return script


def teach_to_a_script(table, game, options=None, during_play=lambda pupils: None):
    """The last pupil joins after the first questions, and the table restarts on the way."""
    code = table.app.lessons.open(game, options or {}, taught=True, name="8B")
    pupils = {name: table.join(code, name) for name in NAMES[:-1]}
    table.order("next")
    script = answer_all(table, pupils, "before", 0.5)
    table.restart()
    table.order("go", step="play")
    pupils[NAMES[-1]] = table.join(code, NAMES[-1])
    table.order("group")
    table.order("start")
    during_play(pupils)
    table.order("go", step="debrief")
    slide = LessonViews(table.rooms, code).for_front().slide
    for pupil in list(pupils.values())[:6]:
        table.order("answer", pupil, question=slide.question.id, option="a")
    table.order("go", step="after")
    return script + answer_all(table, pupils, "after", 0.68)
