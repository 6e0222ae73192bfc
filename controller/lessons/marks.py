"""Counts a lesson's answers: by question, by pupil and by idea."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from controller.contract import Idea
from controller.contract.teaching import Question
from controller.lessons import asking
from controller.lessons.scam_cards import SCAM_CARDS
from controller.rooms.lesson import Lesson
from controller.rooms.lesson_records import GameAnswer, Pupil, Round, Topic

TOPICS_IN_A_DEBRIEF = 3
Quiz = Literal["before", "after"]


class Score(NamedTuple):
    """`asked` counts the questions that were set, whether or not they were seen."""

    right: int = 0
    answered: int = 0
    asked: int = 0

    @property
    def wrong(self) -> int:
        return self.answered - self.right


def score_of(marks: Iterable[bool | None]) -> Score:
    """None stands for a question that was left unanswered."""
    counts = Counter(marks)
    return Score(counts[True], counts[True] + counts[False], counts.total())


def votes(lesson: Lesson, round: Round, question: str) -> Counter[str]:
    """By option id. The teacher's count of the class takes the place of any other answers."""
    if count := lesson.answers.get(("class", 0, round, question)):
        return Counter(count.votes)
    answers = lesson.answers.values()
    return Counter(a.option for a in answers if a.round == round and a.question == question)


def question_score(lesson: Lesson, round: Round, question: Question) -> Score:
    given = votes(lesson, round, question.id)
    return Score(given[question.right], given.total(), given.total())


def pupil_score(lesson: Lesson, pupil: Pupil, step: Quiz) -> Score:
    set_for = asking.set_for(lesson, pupil, step)
    choices = ((q, asking.chosen(lesson, pupil, step, q.id)) for q in set_for)
    return score_of(None if option is None else option == q.right for q, option in choices)


def class_score(lesson: Lesson, step: Quiz) -> Score:
    if lesson.record.devices:
        scores = [pupil_score(lesson, pupil, step) for pupil in lesson.record.pupils]
    else:
        scores = [question_score(lesson, step, q) for q in lesson.questions.values()]
    return Score(*map(sum, zip(*scores, strict=True)))


def scam_score(lesson: Lesson, pupil: Pupil | None = None) -> Score:
    """One pupil's, or the whole class's."""
    truth = {card.id: "scam" if card.scam else "safe" for card in SCAM_CARDS}
    return score_of(
        answer.option == truth.get(answer.question)
        for answer in lesson.answers.values()
        if answer.round == "scam" and (pupil is None or answer.who == pupil.id)
    )


def game_answers(lesson: Lesson) -> list[GameAnswer]:
    return [answer for match in lesson.matches.values() for answer in match.answers]


def wins(lesson: Lesson) -> Counter[int]:
    """By pupil's id."""
    return Counter(pupil for match in lesson.matches.values() for pupil in match.winners)


def most_missed(lesson: Lesson) -> tuple[Topic, ...]:
    """The pairs with the most wrong answers over answers given.

    What the game asked counts towards the pairs of the same objective. Of each pair, the twin that
    was missed more often goes to the front.
    """
    in_play, topics = game_answers(lesson), []
    for pair in lesson.pairs:
        twins = {question.id: question_score(lesson, "before", question) for question in pair}
        played = score_of(a.right for a in in_play if a.objective == pair[0].objective)
        scores = [*twins.values(), played]
        question = max(twins, key=lambda id: twins[id].wrong)
        topics.append(
            Topic(question, sum(s.wrong for s in scores), sum(s.answered for s in scores))
        )
    topics.sort(key=lambda topic: (-topic.wrong / max(1, topic.given), -topic.wrong))
    missed = Counter((a.objective, a.idea.key) for a in in_play if a.right is False)
    ideas = {(answer.objective, answer.idea.key): answer.idea for answer in in_play}

    def take_example(objective: str) -> Idea | None:
        key = next((key for key, _ in missed.most_common() if key[0] == objective), None)
        if key is None:
            return None
        return Idea(key[1], ideas[key].title, ideas[key].advice, missed.pop(key))

    return tuple(
        Topic(t.question, t.wrong, t.given, take_example(lesson.questions[t.question].objective))
        for t in topics[:TOPICS_IN_A_DEBRIEF]
    )
