"""A trial and its verdict, which take the whole stage."""

from controller.contract import Who, text
from controller.contract.views import SeatInfo, View
from controller.games.surf_vival import symbols
from controller.games.surf_vival.rules.state import Verdict
from controller.games.surf_vival.rules.view import SurfView, TrialView
from controller.games.surf_vival.scene.panels import headline
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Canvas, Words

_SIDE = 400
_ACCUSERS_STAND, _DOCK = 64 / 360, 296 / 360
"""How far across the court's picture they are."""


def draw_trial(canvas: Canvas, stage: Box, view: View[SurfView], trial: TrialView) -> None:
    left, court, right = _court(canvas, stage)
    with canvas.left_to_right(court):
        for across, seat, part, speech in (
            (_ACCUSERS_STAND, trial.accuser, text("accuses"), "accusation"),
            (_DOCK, trial.suspect, text("is on trial"), "defence"),
        ):
            _stand(canvas, court, across, view.seats[seat - 1], part, view.phase == speech)
    _sign(canvas, left, symbols.TRIAL_STAGES[view.phase])
    clock, count = right.centred(right.w, 560).cut_top(300, gap=32)
    widgets.countdown(canvas, clock, view.timer)
    if view.phase in ("vote", "count"):
        canvas.panel(count, radius=32)
        bar, words = count.inset(24).cut_bottom(28, gap=12)
        voted = text("{n} of {all} have voted", n=trial.voted, all=trial.voters)
        canvas.text(voted, words, 48, weight="black", align="centre", lines=2)
        widgets.progress_bar(canvas, bar, trial.voted / trial.voters, "violet")


def draw_verdict(canvas: Canvas, stage: Box, view: View[SurfView], verdict: Verdict) -> None:
    left, court, right = _court(canvas, stage)
    fate = text("is out") if verdict.guilty else text("stays")
    with canvas.left_to_right(court):
        _stand(canvas, court, _DOCK, view.seats[verdict.suspect - 1], fate, lit=True)
    _sign(canvas, left, symbols.verdict_symbol(verdict))
    if verdict.poll:
        poll = right.centred(right.w, 300)
        canvas.panel(poll, radius=32)
        words = symbols.poll_words(verdict.poll)
        canvas.text(words, poll.inset(24), 44, weight="bold", align="centre", lines=0)


def draw_last_verdict(canvas: Canvas, box: Box, verdict: Verdict) -> None:
    """The trial that ended the game, beside the result."""
    symbol = symbols.verdict_symbol(verdict)
    canvas.panel(box, symbol.colour, radius=32)
    judge, words = box.inset(20, 12).cut_left(160, gap=16)
    canvas.picture("surf_vival/judge", judge)
    title, rest = words.cut_top(64)
    canvas.text(symbol.words, title, 44, "night", weight="black")
    who = Who(verdict.suspect)
    lines = [
        text("{who} is out.", who=who)
        if verdict.guilty
        else text("{who} stays in the game.", who=who),
        *([symbols.poll_words(verdict.poll)] if verdict.poll else []),
    ]
    canvas.text("\n".join(map(canvas.say, lines)), rest, 34, "night", weight="bold", lines=0)


def _court(canvas: Canvas, stage: Box) -> tuple[Box, Box, Box]:
    left, rest = stage.cut_left(_SIDE, gap=10)
    right, court = rest.cut_right(_SIDE, gap=10)
    canvas.picture(symbols.COURT, court)
    return left, court, right


def _stand(
    canvas: Canvas, court: Box, across: float, seat: SeatInfo, part: Words, lit: bool
) -> None:
    figure = Box.around(court.at(across, 0.63), 330, 290)
    if lit:
        canvas.glow(figure.centre, 280, "amber")
    hop = abs(canvas.motion.shake(("stand", across), lit, 40)) if lit else 0
    widgets.seat_figure(canvas, figure.moved(0, -hop), seat)
    tag = Box.around(court.at(across, 0.875), 330, 56)
    widgets.pill(canvas, tag, part, "amber" if lit else "bright", solid=True)


def _sign(canvas: Canvas, box: Box, symbol: symbols.Symbol) -> None:
    picture, words = box.centred(box.w, 520).cut_top(320, gap=16)
    canvas.glow(picture.centre, 220, symbol.colour)
    canvas.picture(symbol.picture, picture, scale=canvas.motion.pop("sign", symbol.picture))
    headline(canvas, words, symbol.words, symbol.colour)
