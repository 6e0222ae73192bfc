"""What the front says while the class works, and the lesson's finale."""

from controller.contract import text
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.scenes.steps import draw_steps
from controller.screen.scenes.winner import draw_confetti
from controller.station.display import Briefing, Ending, OutputSettings, Share
from controller.station.get_help import TELL_AN_ADULT, help_lines

_RANKED_LINES = 7


def draw_briefing(canvas: Canvas, box: Box, headline: str, briefing: Briefing) -> None:
    mascot, box = box.cut_left(480, gap=32)
    nod = canvas.motion.shake("done", briefing.progress, 8)
    canvas.picture(canvas.mascot, mascot.centred(480), degrees=nod)
    top, box = box.cut_top(110, gap=16)
    canvas.text(headline, widgets.speech(canvas, top), 60, "night", weight="black")
    count, box = box.cut_top(190 if briefing.progress else 130, gap=16)
    canvas.panel(count, radius=32)
    count = count.inset(32, 16)
    if briefing.progress:
        done, total = briefing.progress
        track, count = count.cut_bottom(40, gap=4)
        widgets.progress_bar(canvas, track, canvas.motion.glide("share", done / max(1, total)))
    canvas.text(
        briefing.title, count, 90 if briefing.progress else 44, "mint", weight="black", lines=0
    )
    if briefing.lines:
        box = box.cut_top(min(box.h, 60 + 110 * len(briefing.lines)))[0]
        canvas.panel(box, radius=32)
        draw_steps(canvas, box.inset(28, 20), briefing.lines, "amber", 44)


def draw_ending(
    canvas: Canvas, box: Box, headline: str, ending: Ending, output: OutputSettings
) -> None:
    help, box = box.cut_bottom(150, gap=16)
    _help(canvas, help, output)
    side, box = box.cut_left(500, gap=32)
    if ending.rankings:
        _rankings(canvas, side, ending.rankings)
    else:
        canvas.picture(canvas.mascot, side.centred(500), scale=canvas.motion.pop("cheer"))
    top, box = box.cut_top(110, gap=16)
    canvas.text(headline, widgets.speech(canvas, top), 64, "night", weight="black")
    for note in ending.notes:
        line, box = box.cut_bottom(64, gap=16)
        widgets.pill(canvas, line, note, "violet", icon="scan-search", solid=True)
    if not ending.shares:
        canvas.picture("emoji/trophy", box.centred(box.h))
    for row, share in zip(box.rows(2, gap=16), ending.shares, strict=False):
        _share(canvas, row, share, "mint" if share is ending.shares[-1] else "sky")
    draw_confetti(canvas)


def _share(canvas: Canvas, box: Box, share: Share, colour: str) -> None:
    canvas.panel(box, radius=32)
    figure, rest = box.inset(32, 20).cut_right(290, gap=24)
    percent = text("{n}%", n=round(100 * share.right))
    canvas.text(percent, figure, 100, colour, weight="black", align="right")
    track, words = rest.cut_bottom(48, gap=12)
    label, count = words.columns(2)
    canvas.text(share.label, label, 48, weight="black")
    canvas.text(share.words, count, 34, "muted", align="right", lines=2)
    widgets.progress_bar(
        canvas, track, share.right * canvas.motion.ease(share.label, None, 1), colour
    )


def _rankings(canvas: Canvas, box: Box, lines: tuple[str, ...]) -> None:
    canvas.panel(box, radius=32, border="amber")
    rest = widgets.heading(canvas, box.inset(24), text("Game winners"), "trophy", "amber")
    shown = [line if canvas.can_draw(line) else canvas.say(text("Player")) for line in lines]
    if len(shown) > _RANKED_LINES:
        more = text("And {n} more", n=len(shown) - _RANKED_LINES + 1)
        shown = [*shown[: _RANKED_LINES - 1], canvas.say(more)]
    for row, line in zip(rest.rows(len(shown), gap=0, tallest=84), shown, strict=True):
        canvas.text(line, row, 38, weight="bold", lines=2)


def _help(canvas: Canvas, box: Box, output: OutputSettings) -> None:
    canvas.panel(box, "night", radius=32, border="sky")
    mark, words = box.inset(28, 8).cut_left(84, gap=24)
    canvas.icon("life-buoy", mark.centre, 80, "sky")
    if lines := help_lines(output.help_contact, output.helpline):
        words, below = words.cut_top(54)
        canvas.text(" · ".join(map(canvas.say, lines)), below, 40, "sky", weight="bold", lines=2)
    canvas.text(TELL_AN_ADULT, words, 42, weight="bold")
