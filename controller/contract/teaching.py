"""What a game teaches: its objectives, the questions on them, and the teacher's script."""

from collections.abc import Iterable
from itertools import chain, zip_longest
from typing import Literal

from controller.contract.frozen import Frozen
from sentences import Text

Step = Literal["join", "before", "practice", "play", "debrief", "after", "finale"]

OPTION_IDS = ("a", "b", "c", "d")
PAIRS_IN_A_LESSON = 5


class Objective(Frozen, frozen=True):
    """`title` heads a column of the report. `text` says what a pupil can do by the end."""

    id: str
    title: Text
    text: Text


class Option(Frozen, frozen=True):
    """One answer. Its id is the letter of its place, so the id gives nothing away.

    `misconception` is what a pupil who picks a wrong option may believe. The right option has
    none, so a pupil is sent `id` and `text` alone.
    """

    id: str
    text: Text
    misconception: Text | None = None


class Question(Frozen, frozen=True):
    """Two questions with the same `pair` are twins: one idea in two stories.

    `right` is the id of the right option.
    """

    id: str
    objective: str
    pair: str
    text: Text
    options: tuple[Option, ...]
    right: str
    reason: Text


class TalkingPoint(Frozen, frozen=True):
    """A question for the class to talk over, with a model answer."""

    ask: Text
    answer: Text


class ScriptStep(Frozen, frozen=True):
    """What the teacher says in one step, and the step's minutes in a lesson of 45."""

    step: Step
    minutes: int
    say: tuple[Text, ...]
    talking_points: tuple[TalkingPoint, ...] = ()


class Teaching(Frozen, frozen=True):
    """`ages` is the youngest and the oldest that the game suits."""

    ages: tuple[int, int]
    objectives: tuple[Objective, ...]
    questions: tuple[Question, ...]
    script: tuple[ScriptStep, ...]


def lesson_pairs(questions: Iterable[Question]) -> tuple[tuple[Question, Question], ...]:
    """The pairs that a lesson sets: five at most, taken from each objective in turn.

    A pupil gets one of each pair before the game and the other after it. A question that has no
    twin is paired with itself.
    """
    objectives: dict[str, dict[str, list[Question]]] = {}
    for question in questions:
        pairs = objectives.setdefault(question.objective, {})
        pairs.setdefault(question.pair, []).append(question)
    in_turn = chain.from_iterable(zip_longest(*(pairs.values() for pairs in objectives.values())))
    return tuple((pair[0], pair[-1]) for pair in in_turn if pair)[:PAIRS_IN_A_LESSON]


RIGHT = None
"""Stands beside the right option in `twins`."""

Scenario = tuple[Text, *tuple[tuple[Text, int | None], ...]]


def twins(
    pair: str,
    objective: Objective,
    *scenarios: Scenario,
    misconceptions: tuple[Text, ...],
    reason: Text,
) -> tuple[Question, ...]:
    """A pair of built-in questions, which share their misconceptions and their reason.

    A scenario is its story and then its options, in order. Beside each option stands `RIGHT`,
    or the index of its misconception.
    """
    questions = []
    for number, scenario in enumerate(scenarios, start=1):
        options = tuple(
            Option(id, words, None if index is None else misconceptions[index])
            for id, (words, index) in zip(OPTION_IDS, scenario[1:], strict=False)
        )
        (right,) = (option.id for option in options if option.misconception is None)
        questions.append(
            Question(f"{pair}-{number}", objective.id, pair, scenario[0], options, right, reason)
        )
    return tuple(questions)
