"""A lesson's answers, added up by pupil, objective and question. Only staff may see them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from controller.contract import Idea, Text, text
from controller.contract.teaching import Objective, Question
from controller.lessons.marks import Quiz, Score, score_of
from controller.lessons.results import LessonResults, Mark
from controller.rooms.lesson_records import GameAnswer

QUIZZES: tuple[Quiz, ...] = ("before", "after")


class Scores(NamedTuple):
    before: Score
    after: Score
    in_play: Score


class Learner(NamedTuple):
    """A row of the grid: a pupil or, with no devices, a team. `cells` go with the objectives."""

    name: str | Text
    number: int
    marks: tuple[Mark, ...]
    cells: tuple[Scores, ...]
    total: Scores

    @property
    def may_need_help(self) -> bool:
        after = self.total.after
        return 0 < after.asked <= 2 * after.wrong


class ObjectiveScores(NamedTuple):
    objective: Objective
    scores: Scores


class Misconception(NamedTuple):
    """A wrong option, and how often it was chosen. A teacher's own may name no `belief`."""

    option: Text
    belief: Text | None
    before: int
    after: int


class QuestionScores(NamedTuple):
    """`votes` are the debrief's first and second, and None if it did not have this question."""

    question: Question
    before: Score
    after: Score
    misconceptions: tuple[Misconception, ...]
    votes: tuple[Score, Score] | None


class IdeaScore(NamedTuple):
    idea: Idea
    score: Score


class Evidence(NamedTuple):
    """`questions` and `ideas` have the most often wrong first. `ideas` are the game's questions.

    `seen_again` counts the answers after the game to a question that the debrief had.
    """

    by_pupil: bool
    objectives: tuple[ObjectiveScores, ...]
    total: Scores
    learners: tuple[Learner, ...]
    questions: tuple[QuestionScores, ...]
    ideas: tuple[IdeaScore, ...]
    pairs: int
    seen_again: int

    def missed_by(self, learner: Learner) -> list[Objective]:
        """The objectives with a wrong answer after the game."""
        cells = zip(self.objectives, learner.cells, strict=True)
        return [each.objective for each, cell in cells if cell.after.wrong]


def unanswered(score: Score) -> int:
    return score.asked - score.answered


def evidence_of(results: LessonResults) -> Evidence | None:
    """None if nobody answered anything."""
    in_play = [answer for pupil in results.pupils for answer in pupil.in_play]
    asked = {question.id: question for pair in results.pairs for question in pair}
    covered = {q.objective for q in asked.values()} | {answer.objective for answer in in_play}
    objectives = [objective for objective in results.objectives if objective.id in covered]
    if results.devices:
        pupils = sorted(results.pupils, key=lambda pupil: pupil.name.casefold())
        learners = [_learner(p.name, p.id, p.marks, p.in_play, objectives) for p in pupils]
    else:
        learners = [*_teams(results, asked, objectives)]
    questions = [_question_scores(results, question) for question in asked.values()]
    total = _added(questions, in_play)
    if not any(score.answered for score in total):
        return None
    by_objective = (
        ObjectiveScores(
            objective,
            _added(
                [each for each in questions if each.question.objective == objective.id],
                [answer for answer in in_play if answer.objective == objective.id],
            ),
        )
        for objective in objectives
    )
    shown = [each for each in questions if each.before.asked or each.after.asked]
    shown.sort(key=lambda q: (-_share_wrong(q.after), -_share_wrong(q.before)))
    return Evidence(
        by_pupil=results.devices,
        objectives=tuple(by_objective),
        total=total,
        learners=tuple(learners),
        questions=tuple(shown),
        ideas=_ideas(in_play),
        pairs=len(results.pairs),
        seen_again=sum(each.after.answered for each in questions if each.votes),
    )


def _learner(
    name: str | Text,
    number: int,
    marks: tuple[Mark, ...],
    in_play: Sequence[GameAnswer],
    objectives: Sequence[Objective],
) -> Learner:
    def scores(*ids: str) -> Scores:
        own = [mark for mark in marks if mark.question.objective in ids]
        before, after = (score_of(m.right for m in own if m.step == step) for step in QUIZZES)
        return Scores(before, after, score_of(a.right for a in in_play if a.objective in ids))

    ids = [objective.id for objective in objectives]
    return Learner(name, number, marks, tuple(map(scores, ids)), scores(*ids))


def _teams(
    results: LessonResults, questions: Mapping[str, Question], objectives: Sequence[Objective]
) -> Iterator[Learner]:
    """A question counts as put to the teams if any of them answered it."""
    chosen = {
        (answer.who, step, answer.question): answer.option
        for step in QUIZZES
        for answer in results.shared
        if answer.source == "team" and answer.round == step
    }
    put = dict.fromkeys((step, question) for _, step, question in chosen)
    for team in sorted({team for team, _, _ in chosen}):
        marks = tuple(Mark(step, questions[id], chosen.get((team, step, id))) for step, id in put)
        yield _learner(text("Team {n}", n=team), team, marks, (), objectives)


def _question_scores(results: LessonResults, question: Question) -> QuestionScores:
    before, after = (_choices(results, step, question) for step in QUIZZES)
    wrong = [
        Misconception(option.text, option.misconception, before[option.id], after[option.id])
        for option in question.options
        if option.id != question.right and (before[option.id] or after[option.id])
    ]
    wrong.sort(key=lambda each: (-each.after, -each.before))

    def score(chosen: Counter[str]) -> Score:
        return Score(chosen[question.right], chosen.total() - chosen[""], chosen.total())

    votes = None
    if question.id in results.debriefed:
        votes = (
            score(results.votes["vote", question.id]),
            score(results.votes["revote", question.id]),
        )
    return QuestionScores(question, score(before), score(after), tuple(wrong), votes)


def _choices(results: LessonResults, step: Quiz, question: Question) -> Counter[str]:
    """By option id, with the unanswered under the empty id."""
    if not results.devices:
        return results.votes[step, question.id]
    marks = (mark for pupil in results.pupils for mark in pupil.marks)
    return Counter(m.option or "" for m in marks if (m.step, m.question.id) == (step, question.id))


def _added(questions: Sequence[QuestionScores], in_play: Iterable[GameAnswer]) -> Scores:
    return Scores(
        _sum(each.before for each in questions),
        _sum(each.after for each in questions),
        score_of(answer.right for answer in in_play),
    )


def _sum(scores: Iterable[Score]) -> Score:
    return Score(*map(sum, zip(*scores, strict=True)))


def _ideas(in_play: Iterable[GameAnswer]) -> tuple[IdeaScore, ...]:
    by_key: dict[str, list[GameAnswer]] = {}
    for answer in in_play:
        by_key.setdefault(answer.idea.key, []).append(answer)
    ideas = (IdeaScore(each[0].idea, score_of(a.right for a in each)) for each in by_key.values())
    missed = (each for each in ideas if each.score.wrong)
    return tuple(sorted(missed, key=lambda each: (-each.score.wrong, each.score.asked)))


def _share_wrong(score: Score) -> float:
    return score.wrong / max(1, score.asked)
