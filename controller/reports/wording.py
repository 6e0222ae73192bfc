"""The words for a lesson's evidence, which the page and the paper share."""

from collections.abc import Iterator
from typing import NamedTuple

from controller.contract import Text, ntext, text
from controller.lessons.marks import Score
from controller.paper.records import wrong_of_asked
from controller.reports.evidence import (
    Evidence,
    Misconception,
    QuestionScores,
    Scores,
    unanswered,
)

STEPS = (text("Before"), text("After"), text("In the game"))
"""In the order of `Scores`."""
GRID_KEY = text(
    "2/3 means two right of three asked. (1?) means that one was left unanswered, and ? alone "
    "that all were. A dash means that none was asked."
)
HELP_RULE = text(
    "These pupils got at least half of the questions after the game wrong. "
    "Take it as a reason to talk to them, and not as a grade."
)
NOT_ASKED = text("Not asked")


class Figure(NamedTuple):
    value: Text
    label: Text


class Belief(NamedTuple):
    words: Text
    count_line: Text
    reason: Text


class Cell(NamedTuple):
    """`colour` is a hue, or empty where too little was answered to judge."""

    figures: str
    colour: str


def cell(score: Score) -> Cell:
    if not score.answered:
        return Cell("?" if score.asked else "–", "")
    missing = f" ({unanswered(score)}?)" if unanswered(score) else ""
    if score.wrong:
        colour = "coral" if score.wrong > score.right else "amber"
    else:
        colour = "" if missing else "mint"
    return Cell(f"{score.right}/{score.asked}{missing}", colour)


def grid_row(evidence: Evidence, cells: tuple[Scores, ...], total: Scores) -> list[Score]:
    """Before and after for each objective and then for all, and last the game, if it asked."""
    row = [score for each in (*cells, total) for score in (each.before, each.after)]
    return [*row, total.in_play] if evidence.total.in_play.asked else row


def wrong(score: Score) -> Text:
    return wrong_of_asked(score.wrong, score.asked, unanswered(score)) if score.asked else NOT_ASKED


def right(score: Score) -> Text:
    if not score.asked:
        return NOT_ASKED
    return text("{right} of {asked} right", right=score.right, asked=score.asked)


def steps(evidence: Evidence, scores: Scores) -> list[tuple[Text, Score]]:
    """In the order of the lesson, without a step in which nobody was asked anything."""
    return [(STEPS[n], scores[n]) for n in (0, 2, 1) if evidence.total[n].asked]


def figures(evidence: Evidence) -> Iterator[Figure]:
    if count := len(evidence.learners):
        pupils, teams = ntext("pupil", "pupils", count), ntext("team", "teams", count)
        yield Figure(text("{n}", n=count), pupils if evidence.by_pupil else teams)
    total = evidence.total
    for score, label in (
        (total.before, text("right before the game")),
        (total.in_play, text("right in the game")),
        (total.after, text("right after the game")),
    ):
        if score.asked:
            yield Figure(text("{right} of {asked}", right=score.right, asked=score.asked), label)


def source(evidence: Evidence) -> Text | None:
    if evidence.by_pupil:
        return None
    return text(
        "This lesson had no devices, so it shows the class or its teams, and no single pupil. "
        "An answer is a card that the teacher counted, or a team’s choice. Where a question has "
        "both, the totals use the teacher’s count."
    )


def belief(chosen: Misconception) -> Text:
    return chosen.belief or chosen.option


def debrief_votes(question: QuestionScores) -> Text | None:
    if question.votes is None or not any(score.asked for score in question.votes):
        return None
    first, second = question.votes
    if not (first.asked and second.asked):
        only = first if first.asked else second
        return text(
            "In the debrief, {n} of {voted} voted for the right answer.",
            n=only.right,
            voted=only.asked,
        )
    return text(
        "In the debrief, {first} of {voted} voted for the right answer, "
        "and {second} of {revoted} after talking it over.",
        first=first.right,
        voted=first.asked,
        second=second.right,
        revoted=second.asked,
    )


def lasting_beliefs(evidence: Evidence) -> list[Belief]:
    """The three that were chosen most after the game. Twin questions often offer the same one."""
    beliefs = []
    for words in dict.fromkeys(belief(m) for q in evidence.questions for m in q.misconceptions):
        offering = [
            each
            for each in evidence.questions
            if any(words == (o.misconception or o.text) for o in each.question.options)
        ]
        chosen = sum(m.after for q in offering for m in q.misconceptions if belief(m) == words)
        asked = sum(each.after.asked for each in offering)
        count = text("Chosen after the game: {n} of {asked} asked", n=chosen, asked=asked)
        beliefs.append((chosen, Belief(words, count, offering[0].question.reason)))
    return [each for chosen, each in sorted(beliefs, key=lambda pair: -pair[0])[:3] if chosen]


def limits(evidence: Evidence) -> Iterator[Text]:
    """What the figures can and cannot show."""
    if evidence.total.before.asked or evidence.total.after.asked:
        yield ntext(
            "A quiz of {n} question can point to an idea that needs more teaching. "
            "It is too short to grade a pupil, and a guess is sometimes right.",
            "A quiz of {n} questions can point to the ideas that need more teaching. "
            "It is too short to grade a pupil, and a guess is sometimes right.",
            evidence.pairs,
        )
    if evidence.total.after.asked:
        yield text(
            "A difference between before and after does not prove that anything was learned. "
            "There is no class to compare with, the questions may differ in difficulty, "
            "and nothing here shows what pupils will remember next week."
        )
    if evidence.seen_again:
        yield text(
            "The debrief shows a question with its answer, and some pupils then meet that same "
            "question after the game: half the class, if they have devices. "
            "Here that may have helped with {seen} of the {answered} answers after the game.",
            seen=evidence.seen_again,
            answered=evidence.total.after.answered,
        )
    if evidence.total.in_play.asked:
        yield text("The game asks each pupil different questions, so do not compare pupils by it.")
    yield text("The built-in questions are model-written, and have not been tried on a class.")
