"""The screen's messages: the latest event, standing warnings, and the answer to a tap."""

from collections.abc import Sequence

from controller.contract.views import News
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.colours import mix
from controller.screen.layout import STAGE, TICKER
from controller.station.display import Notice, OutputSettings
from controller.station.get_help import TELL_AN_ADULT, help_lines

_WARNING_WIDTH = 940
_WARNING_SECONDS = 6
_NOTICE_SECONDS = 3
_READING_CHARACTERS_A_SECOND = 14
_TONES = {
    "good": ("mint", "check"),
    "refused": ("coral", "x"),
    "unknown": ("amber", "scan-search"),
    "info": ("sky", "info"),
}


def draw_news(canvas: Canvas, news: News, beside_warnings: bool) -> None:
    box = TICKER.cut_right(_WARNING_WIDTH, gap=24)[1] if beside_warnings else TICKER
    arrived = canvas.motion.ease("ticker", news.number, 0.3)
    mark, line = box.cut_left(40, gap=14)
    size = 36 if canvas.measure(news.text, 36)[0] <= line.w else 32
    canvas.icon("megaphone", mark.centre, 36, "mint")
    canvas.text(news.text, line.moved(24 * (1 - arrived), 0), size, lines=2, opacity=arrived)


def draw_help(canvas: Canvas, output: OutputSettings, beside_warnings: bool) -> None:
    box = TICKER.cut_right(_WARNING_WIDTH, gap=24)[1] if beside_warnings else TICKER
    mark, line = box.cut_left(40, gap=14)
    lines = (TELL_AN_ADULT, *help_lines(output.help_contact, output.helpline))
    canvas.icon("life-buoy", mark.centre, 36, "sky")
    canvas.text(" · ".join(map(canvas.say, lines)), line, 32, lines=2)


def draw_warnings(canvas: Canvas, warnings: Sequence[str], beside_news: bool) -> None:
    """Shows the warnings one at a time, in turn."""
    box = TICKER.cut_right(_WARNING_WIDTH)[0] if beside_news else TICKER
    turns, into_turn = divmod(canvas.motion.now, _WARNING_SECONDS)
    index = int(turns) % len(warnings)
    canvas.panel(box, mix("night", "amber", 0.16), radius=18)
    mark, line = box.inset(18, 0).cut_left(34, gap=14)
    canvas.icon("triangle-alert", mark.centre, 34, "amber")
    if len(warnings) > 1:
        canvas.motion.again(_WARNING_SECONDS - into_turn)
        count, line = line.cut_right(80, gap=10)
        canvas.text(f"{index + 1} / {len(warnings)}", count, 32, "amber", align="right")
    canvas.text(warnings[index], line, 32, "amber", lines=2)


def draw_notice(canvas: Canvas, notice: Notice, age: float, *, aside: bool = False) -> None:
    """Shows the notice for as long as a slow reader needs. `aside` keeps it off the stage."""
    left = _NOTICE_SECONDS + len(notice.words) / _READING_CHARACTERS_A_SECOND - age
    if left <= 0 or not notice.words:
        return
    canvas.motion.again(left)
    colour, icon = _TONES[notice.tone]
    if aside:
        widgets.pill(canvas, TICKER.inset(0, 6), notice.words, colour, icon=icon, solid=True)
        return
    width, height = canvas.measure(notice.words, 44, "bold", width=1260)
    box = Box.around((STAGE.centre[0], 0), width + 180, min(300, max(120, height + 52)))
    risen = canvas.motion.ease("notice", notice.number, 0.25)
    box = box._replace(y=STAGE.bottom - box.h - 12 + 30 * (1 - risen))
    canvas.panel(box.inset(-8), "night", radius=36)
    canvas.panel(box, colour, radius=28)
    mark, words = box.inset(32, 20).cut_left(76, gap=28)
    canvas.disc(mark.centre, 38, "night")
    canvas.icon(icon, mark.centre, 46, colour, stroke=3)
    canvas.text(notice.words, words, 44, "night", weight="bold", lines=0)
    jolt = canvas.motion.shake("notice", notice.number, 12)
    canvas.picture(canvas.mascot, Box.around((box.x - 70, box.bottom - 84), 180), degrees=jolt)
