"""A lesson's report on paper: one page for a head of department, or all of it."""

from collections.abc import Iterable, Iterator, Sequence

from controller.contract import Text, text
from controller.contract.translator import Translator
from controller.languages import written_day, written_time
from controller.paper.blocks import Block, Heading, Panel, Paragraph
from controller.paper.canvas import Words
from controller.paper.document import Document
from controller.paper.flow import Sheet, add_one_page, add_pages
from controller.paper.geometry import Paper
from controller.paper.report_pdf import add_matches
from controller.paper.table import PrintedTable
from controller.reports import wording
from controller.reports.archive import LessonReport
from controller.reports.evidence import Evidence, QuestionScores, unanswered
from controller.reports.evidence_blocks import (
    Figures,
    Grid,
    ObjectiveBars,
    QuestionTable,
    printed_name,
)

_COLOUR = "sky"
"""A game's own colour might be taken for that of right or wrong answers."""


def summary_pdf(
    lesson: LessonReport, evidence: Evidence, paper: Paper, translator: Translator
) -> bytes:
    """Always one page, which names no pupil."""
    document = Document(text("Lesson summary"), paper, translator)
    add_one_page(document, _summary(lesson, evidence, translator))
    return document.finish()


def full_pdf(lesson: LessonReport, paper: Paper, translator: Translator) -> bytes:
    document = Document(text("Lesson report"), paper, translator)
    when, evidence = _when(lesson, translator), lesson.evidence

    def sheet(title: Text, blocks: Sequence[Block], icon: str) -> Sheet:
        subtitle = text("{lesson} · {when}", lesson=lesson.title, when=when)
        return Sheet(title, blocks, subtitle, icon, _COLOUR)

    if evidence:
        add_one_page(document, _summary(lesson, evidence, translator))
        if evidence.learners:
            title = text("Pupil by pupil") if evidence.by_pupil else text("Team by team")
            grid: list[Block] = [Paragraph(wording.GRID_KEY, small=True), Grid(evidence)]
            add_pages(document, sheet(title, grid, "users"))
        if evidence.questions or evidence.ideas:
            blocks = [*_help(evidence, translator), *_questions(evidence)]
            add_pages(document, sheet(text("What to go over"), blocks, "lightbulb"))
    if lesson.records or not evidence:
        first = Sheet(lesson.title, (), when, lesson.icon, lesson.colour)
        matches = sheet(text("Matches"), (), "trophy") if evidence else first
        with_ideas = not (evidence and evidence.ideas)
        add_matches(document, matches, [*lesson.records.values()], with_ideas=with_ideas)
    return document.finish()


def _when(lesson: LessonReport, translator: Translator) -> Text:
    return text(
        "{day}, {time}",
        day=written_day(lesson.began, translator.language),
        time=written_time(lesson.began, translator.language),
    )


def _summary(lesson: LessonReport, evidence: Evidence, translator: Translator) -> Sheet:
    say = translator.say
    blocks: list[Block] = [Figures(evidence)]
    if source := wording.source(evidence):
        blocks.append(Panel(text("Class evidence"), source, "users"))
    blocks += [Heading(text("Objectives")), ObjectiveBars(evidence)]
    if beliefs := wording.lasting_beliefs(evidence):
        columns = (text("Misconception"), text("What to say"))
        rows = [(f"{say(each.words)}\n{say(each.count_line)}", each.reason) for each in beliefs]
        blocks += [Heading(text("Misconceptions to teach next")), PrintedTable(columns, rows)]
    blocks.append(Heading(text("What this can and cannot show")))
    blocks.append(Paragraph("\n".join(map(say, wording.limits(evidence))), small=True))
    return Sheet(lesson.title, blocks, _when(lesson, translator), lesson.icon, _COLOUR)


def _help(evidence: Evidence, translator: Translator) -> Iterator[Block]:
    if evidence.by_pupil and (flagged := [p for p in evidence.learners if p.may_need_help]):
        yield Heading(text("Who may need help"))
        yield PrintedTable(
            (text("Pupil"), text("After"), text("Objectives to go over")),
            [
                (
                    printed_name(pupil),
                    wording.wrong(pupil.total.after),
                    ", ".join(translator.say(each.title) for each in evidence.missed_by(pupil)),
                )
                for pupil in flagged
            ],
        )
        yield Paragraph(wording.HELP_RULE, small=True)


def _questions(evidence: Evidence) -> Iterator[Block]:
    if evidence.questions:
        yield Heading(text("Question by question"))
    for each in evidence.questions:
        yield from _question(each)
    if evidence.ideas:
        yield Heading(text("What the game’s own questions showed"))
        yield PrintedTable(
            (text("Idea"), text("Answers"), text("What to say")),
            [(idea.title, wording.wrong(score), idea.advice) for idea, score in evidence.ideas],
        )


def _question(each: QuestionScores) -> Iterator[Block]:
    question, both = each.question, (each.before, each.after)
    right = next(option.text for option in question.options if option.id == question.right)

    def row(title: Text, counts: Iterable[int | str]) -> Sequence[Words]:
        return [title, *(str(n) if s.asked else "–" for n, s in zip(counts, both, strict=True))]

    rows = [
        row(text("Right answer: {answer}", answer=right), (score.right for score in both)),
        *(row(wording.belief(m), (m.before, m.after)) for m in each.misconceptions),
        row(text("Unanswered"), map(unanswered, both)),
        row(text("Wrong, of those asked"), (f"{score.wrong}/{score.asked}" for score in both)),
    ]
    yield QuestionTable(question.text, rows)
    if votes := wording.debrief_votes(each):
        yield Paragraph(votes, small=True)
