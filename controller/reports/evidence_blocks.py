"""Draws a lesson's evidence on paper: its main figures, the objectives' bars and the grid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from controller.contract import text
from controller.lessons.marks import Score
from controller.paper.blocks import Strip, text_height
from controller.paper.canvas import PageCanvas, Words
from controller.paper.geometry import PageBox
from controller.paper.ink import tint
from controller.paper.table import table_row
from controller.paper.typeface import can_print
from controller.reports import wording
from controller.reports.evidence import Evidence, Learner, ObjectiveScores

_BAR_ROW_MM = 6
_GRID_ROW_MM = 6
_GRID_NAME_MM = 30
_TOTALS_WIDER_BY = 1.3


def printed_name(learner: Learner) -> Words:
    if isinstance(learner.name, str) and not can_print(learner.name):
        return text("Pupil {n}", n=learner.number)
    return learner.name


@dataclass(frozen=True)
class Figures:
    evidence: Evidence

    def strips(self, ruler: PageCanvas, width: float) -> Iterator[Strip]:
        figures = [*wording.figures(self.evidence)]

        def draw(canvas: PageCanvas, box: PageBox, colour: str) -> None:
            cells = box.inset(-1.2, 0).cells(len(figures), 1)
            for (value, label), cell in zip(figures, cells, strict=True):
                canvas.rect(cell.inset(1.2, 0), fill=tint(colour), radius=3)
                top, bottom = cell.inset(3, 2).cells(1, 2)
                canvas.text(value, top._replace(height=9), 17, bold=True, align="centre", least=9)
                canvas.text(label, bottom, 9, "grey", align="centre", valign="middle", least=6)

        yield Strip(19, draw, 3)


@dataclass(frozen=True)
class ObjectiveBars:
    """Right is solid, wrong is pale and unanswered is empty, so that grey print can be read."""

    evidence: Evidence

    def strips(self, ruler: PageCanvas, width: float) -> Iterator[Strip]:
        yield Strip(4, self._draw_key, 1, leads=True)
        for each in self.evidence.objectives:
            words = 5.5 + text_height(ruler, each.objective.text, width * 0.42, 8.5)
            bars = _BAR_ROW_MM * len(wording.steps(self.evidence, each.scores))
            yield Strip(max(words, bars) + 3.6, partial(self._draw, each))

    def _draw_key(self, canvas: PageCanvas, box: PageBox, colour: str) -> None:
        x = box.x + box.width * 0.56
        for words, fill in (
            (text("right"), "mint"),
            (text("wrong"), tint("coral")),
            (text("unanswered"), "paper"),
        ):
            canvas.rect(PageBox(x, box.y + 0.3, 2.8, 2.8), fill=fill, stroke="grey", width=0.15)
            canvas.label(words, x + 4, box.y + 1.7, 8, "grey", align="left")
            x += 8 + canvas.width_of(words, 8)

    def _draw(self, each: ObjectiveScores, canvas: PageCanvas, box: PageBox, colour: str) -> None:
        canvas.line((box.x, box.y), (box.right, box.y), stroke="rule", width=0.15)
        box, width = box.inset(0, 1.8), box.width
        canvas.text(each.objective.title, PageBox(box.x, box.y, width * 0.42, 5.5), 10.5, bold=True)
        below = PageBox(box.x, box.y + 5.5, width * 0.42, box.height - 5.4)
        canvas.text(each.objective.text, below, 8.5, "grey")
        for n, (step, score) in enumerate(wording.steps(self.evidence, each.scores)):
            line = PageBox(box.x + width * 0.43, box.y + n * _BAR_ROW_MM, width * 0.12, _BAR_ROW_MM)
            canvas.text(step, line, 8.5, "grey", align="right", valign="middle", least=6)
            _draw_bar(canvas, line._replace(x=box.x + width * 0.56, width=width * 0.27), score)
            beside = line._replace(x=box.x + width * 0.845, width=width * 0.155)
            canvas.text(wording.right(score), beside, 8.5, valign="middle", least=6)


def _draw_bar(canvas: PageCanvas, line: PageBox, score: Score) -> None:
    bar = line.inset(0, 0.9)
    for count, fill in ((score.answered, tint("coral")), (score.right, "mint")):
        if count:
            canvas.rect(bar._replace(width=bar.width * count / score.asked), fill=fill)
    if score.asked:
        canvas.rect(bar, stroke="grey", width=0.15)


@dataclass(frozen=True)
class QuestionTable:
    """A question over its counts before and after, all on one page."""

    question: Words
    rows: Sequence[Sequence[Words]]

    def strips(self, ruler: PageCanvas, width: float) -> Iterator[Strip]:
        widths = [width - 38, 19, 19]
        heading = table_row(ruler, (self.question, *wording.STEPS[:2]), widths, is_header=True)
        yield heading._replace(gap=3.5, leads=True)
        for n, row in enumerate(self.rows, 1):
            yield table_row(ruler, row, widths, is_header=False)._replace(leads=n < len(self.rows))


@dataclass(frozen=True)
class Grid:
    """Pupils by objectives, with the heading again on each page."""

    evidence: Evidence

    def strips(self, ruler: PageCanvas, width: float) -> Iterator[Strip]:
        heading = Strip(17, self._draw_heading)
        yield heading._replace(gap=2.5, leads=True)
        for learner in self.evidence.learners:
            scores = wording.grid_row(self.evidence, learner.cells, learner.total)
            draw = partial(self._draw_row, printed_name(learner), scores)
            yield Strip(_GRID_ROW_MM, draw, repeat=heading)

    def _columns(self, box: PageBox) -> list[PageBox]:
        totals = 3 if self.evidence.total.in_play.asked else 2
        shares = [1.0] * 2 * len(self.evidence.objectives) + [_TOTALS_WIDER_BY] * totals
        unit, x = (box.width - _GRID_NAME_MM) / sum(shares), box.x + _GRID_NAME_MM
        return [
            box._replace(x=x + unit * sum(shares[:n]), width=unit * share)
            for n, share in enumerate(shares)
        ]

    def _draw_heading(self, canvas: PageCanvas, box: PageBox, colour: str) -> None:
        columns = self._columns(box)
        titles = [*(each.objective.title for each in self.evidence.objectives), text("All")]

        def write(words: Words, place: PageBox) -> None:
            canvas.text(words, place, 8, bold=True, align="centre", valign="middle", least=5)

        for title, before, after in zip(titles, columns[::2], columns[1::2], strict=False):
            both = before._replace(width=before.width * 2)
            canvas.rect(both.inset(0.3), fill=tint("white"), radius=1.2)
            write(title, both._replace(height=12.5).inset(0.8, 0.5))
            for step, column in zip(wording.STEPS, (before, after), strict=False):
                below = column._replace(y=box.y + 12.5, height=4)
                canvas.text(step, below, 7, "grey", align="centre", least=5)
        if len(columns) % 2:
            canvas.rect(columns[-1].inset(0.3), fill=tint("white"), radius=1.2)
            write(wording.STEPS[2], columns[-1].inset(0.8))

    def _draw_row(
        self, name: Words, scores: Sequence[Score], canvas: PageCanvas, box: PageBox, colour: str
    ) -> None:
        canvas.text(name, box._replace(width=_GRID_NAME_MM - 1), 9, valign="middle", least=5)
        for n, (score, column) in enumerate(zip(scores, self._columns(box), strict=True)):
            figures, hue = wording.cell(score)
            place = column._replace(
                x=column.x + (0.3 if n % 2 == 0 else 0), width=column.width - 0.5
            )
            if hue:
                canvas.rect(place.inset(0, 0.3), fill=tint(hue), radius=0.8)
            size = min(8.5, 8.5 * (place.width - 1) / canvas.width_of(figures, 8.5, bold=True))
            canvas.label(figures, *place.centre, size, bold=hue == "coral")
