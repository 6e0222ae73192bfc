"""A lesson's marks as a spreadsheet, with one row for each pupil or team."""

from collections.abc import Iterator

from controller.contract import Text, text
from controller.contract.translator import Translator
from controller.lessons.marks import Score
from controller.reports import wording
from controller.reports.evidence import Evidence, Scores, unanswered
from controller.spreadsheets.tables import write_csv
from controller.spreadsheets.workbook import CellValue, Tab, write_workbook

_COUNTS = (text("right"), text("wrong"), text("unanswered"))
_MARKS = {True: _COUNTS[0], False: _COUNTS[1], None: _COUNTS[2]}


def markbook_csv(evidence: Evidence, translator: Translator) -> bytes:
    marks = _marks(evidence, translator)
    rows = ([cell if isinstance(cell, int) else str(cell) for cell in row] for row in marks.rows)
    return write_csv(marks.columns, rows)


def markbook_xlsx(evidence: Evidence, translator: Translator) -> bytes:
    say = translator.say
    notes = [*filter(None, [wording.source(evidence)]), *wording.limits(evidence)]
    return write_workbook(
        [
            _marks(evidence, translator),
            _answers(evidence, translator),
            Tab(
                say(text("Notes")),
                [say(text("What this can and cannot show"))],
                [[say(note)] for note in notes],
            ),
        ]
    )


def _marks(evidence: Evidence, translator: Translator) -> Tab:
    """A cell is empty where nothing was asked. With no devices, the class has the last row."""
    say = translator.say
    steps = [n for n in range(len(wording.STEPS)) if n < 2 or evidence.total[n].asked]
    parts = [text("All"), *(each.objective.title for each in evidence.objectives)]
    heading = text("Pupil") if evidence.by_pupil else text("Team")
    columns = [
        say(text("{objective}, {step}: {count}", objective=part, step=wording.STEPS[n], count=c))
        for part in parts
        for n in steps
        for c in _COUNTS
    ]

    def row(name: str | Text, *scores: Scores) -> list[CellValue]:
        counts = (count for each in scores for n in steps for count in _counts(each[n]))
        return [_said(name, translator), *counts]

    rows = [row(each.name, each.total, *each.cells) for each in evidence.learners]
    if not evidence.by_pupil:
        by_objective = (each.scores for each in evidence.objectives)
        rows.append(row(text("Whole class"), evidence.total, *by_objective))
    return Tab(say(text("Markbook")), [say(heading), *columns], rows)


def _counts(score: Score) -> tuple[CellValue, ...]:
    return (score.right, score.wrong, unanswered(score)) if score.asked else ("", "", "")


def _answers(evidence: Evidence, translator: Translator) -> Tab:
    titles = {each.objective.id: each.objective.title for each in evidence.objectives}

    def rows() -> Iterator[list[CellValue]]:
        for learner in evidence.learners:
            for mark in learner.marks:
                chosen = next((o for o in mark.question.options if o.id == mark.option), None)
                cells = (
                    learner.name,
                    wording.STEPS[mark.step == "after"],
                    titles.get(mark.question.objective, ""),
                    mark.question.text,
                    chosen.text if chosen else "",
                    _MARKS[mark.right],
                    (chosen and chosen.misconception) or "",
                )
                yield [_said(cell, translator) for cell in cells]

    columns = (
        text("Pupil") if evidence.by_pupil else text("Team"),
        text("When"),
        text("Objective"),
        text("Question"),
        text("Answer"),
        text("Mark"),
        text("Misconception"),
    )
    return Tab(translator.say(text("Answers")), [*map(translator.say, columns)], [*rows()])


def _said(words: str | Text, translator: Translator) -> str:
    return words if isinstance(words, str) else translator.say(words)
