"""The round's vulnerability: its picture, its words, its icon and the countdown."""

from controller.contract import text
from controller.contract.views import Countdown
from controller.games.no_entry.rules.view import Face, KeyFace, NoEntryView, Verdict
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas

_TITLE, _WORDS = 60, 40


def draw_story(
    canvas: Canvas, box: Box, face: Face, game: NoEntryView, timer: Countdown | None
) -> None:
    canvas.panel(box, radius=32, border="bright", thickness=5)
    top, words = box.inset(32, 24).cut_top(350, gap=12)
    counting = timer is not None and timer.kind == "step" and game.step != "reading"
    shares = [2, *[1] * (not game.think), *[1] * counting]
    picture, *beside = top.centred(min(top.w, 250 * sum(shares)), top.h).columns(shares)
    arrival = canvas.motion.pop("story", (game.round, face.title))
    canvas.picture(face.art, picture, scale=arrival)
    if not game.think:
        _draw_key(canvas, beside[0].centred(beside[0].w, 260), face.keys[0] if face.keys else None)
    if counting:
        widgets.countdown(canvas, beside[-1].centred(210), timer)
    title = text("{title} (seen before)", title=face.title) if game.repeat else face.title
    line, words = words.cut_top(80, gap=4)
    canvas.text(title, line, _TITLE, weight="black", align="centre", lines=0)
    canvas.text(face.text, words, _WORDS, align="centre", valign="top", lines=0)


def draw_lesson(canvas: Canvas, box: Box, verdict: Verdict) -> None:
    card = verdict.vulnerability
    if canvas.say(words := verdict.lesson or card.text):
        canvas.panel(box, "amber")
        canvas.text(words, box.inset(24, 2), 38, "night", weight="bold", align="centre", lines=0)


def _draw_key(canvas: Canvas, box: Box, key: KeyFace | None) -> None:
    name, disc = box.cut_bottom(84, gap=4)
    radius = disc.h / 2
    if key is None:
        canvas.disc(disc.centre, radius, "night", border="line", thickness=5)
        canvas.text("?", disc, radius * 1.2, "muted", weight="black", align="centre")
        canvas.text(text("Which icon?"), name, 34, "muted", weight="bold", align="centre", lines=2)
        return
    widgets.badge(canvas, disc.centre, radius, key.icon, key.colour)
    canvas.text(key.label, name, 44, key.colour, weight="black", align="centre", lines=2)
