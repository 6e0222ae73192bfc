"""A question for the whole class: its options, then their bars, then the reason."""

from controller.contract import text
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.station.display import Ballot, Bar

_VOTES_WIDTH = 520


def draw_ballot(canvas: Canvas, box: Box, headline: str, ballot: Ballot) -> None:
    top, box = box.cut_top(56, gap=12)
    taken = widgets.pill(canvas, top, ballot.place, "white", solid=True, align="left")
    rest = top.cut_left(taken.w, gap=12)[1]
    widgets.pill(canvas, rest, headline, "amber", solid=True, align="left")
    if ballot.notes:
        notes = " · ".join(ballot.notes)
        foot, box = box.cut_bottom(canvas.measure(notes, 34, "bold", box.w - 48)[1] + 12, gap=12)
        canvas.panel(foot, "night", radius=20)
        canvas.text(notes, foot.inset(24, 0), 34, weight="bold", align="centre", lines=0)
    if ballot.reason:
        reason, box = box.cut_bottom(140, gap=12)
        mascot, bubble = reason.cut_left(140, gap=28)
        canvas.picture(canvas.mascot, mascot, scale=canvas.motion.pop("why", ballot.place))
        inside = widgets.speech(canvas, bubble, "mint")
        canvas.text(ballot.reason, inside, 42, "night", weight="bold", lines=0)
    question, box = box.cut_top(150 if ballot.reason else 220, gap=12)
    if not ballot.reason:
        mascot, question = question.cut_left(200, gap=16)
        canvas.picture(canvas.mascot, mascot)
    canvas.panel(question, "bright", radius=28)
    size = 46 if ballot.reason else 58
    canvas.text(ballot.question, question.inset(32, 8), size, "night", weight="black", lines=0)
    for row, bar in zip(box.rows(len(ballot.bars), gap=10), ballot.bars, strict=True):
        _option(canvas, row, bar, ballot)


def _option(canvas: Canvas, box: Box, bar: Bar, ballot: Ballot) -> None:
    canvas.panel(box, border="mint" if bar.right else "line", thickness=8 if bar.right else 3)
    letter, words = box.inset(14, 0).cut_left(min(96, box.h - 16), gap=22)
    canvas.panel(letter.centred(letter.w), bar.colour, radius=18)
    canvas.text(bar.letter, letter, letter.w * 0.72, "night", weight="black", align="centre")
    if bar.votes is not None or bar.revotes is not None:
        votes, words = words.cut_right(_VOTES_WIDTH, gap=16)
        _votes(canvas, votes.inset(0, 2), bar, ballot.most_votes)
    if bar.right:
        mark, words = words.cut_right(60, gap=8)
        widgets.badge(canvas, mark.centre, 28, "check", "mint")
    colour = "muted" if ballot.reason and not bar.right else "bright"
    canvas.text(bar.words, words, 40 if ballot.reason else 48, colour, weight="bold", lines=0)


def _votes(canvas: Canvas, box: Box, bar: Bar, most: int) -> None:
    """Two votes lie one over the other, unless the row is too low for that."""
    given = ((text("1st"), bar.votes), (text("2nd"), bar.revotes))
    rounds = [(label, count) for label, count in given if count is not None]
    cells = box.rows(len(rounds), 0) if box.h >= 40 * len(rounds) else box.columns(len(rounds), 8)
    for cell, (label, count) in zip(cells, rounds, strict=True):
        if len(rounds) > 1:
            name, cell = cell.cut_left(76)
            canvas.text(label, name, 32, "muted")
        figure, track = cell.cut_right(76, gap=8)
        grown = canvas.motion.ease(("bar", bar.letter, label), count, 0.6)
        track = track.centred(track.w, min(44, track.h - 14))
        widgets.progress_bar(canvas, track, grown * count / most, bar.colour)
        canvas.text(
            str(count), figure, 32 if len(rounds) > 1 else 48, weight="black", align="centre"
        )
