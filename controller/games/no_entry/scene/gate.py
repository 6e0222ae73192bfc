"""The attack flying at the gate, and landing or bouncing off the defence."""

from controller.games.no_entry import clash
from controller.games.no_entry.rules.view import NoEntryView
from controller.screen.box import Box
from controller.screen.canvas import Canvas

_THROW_SECONDS = 0.6
_EMBLEM_SHARE = 0.66


def draw_clash(canvas: Canvas, box: Box, game: NoEntryView) -> None:
    unit = min(box.w / clash.WIDTH, box.h / clash.HEIGHT)
    area = box.centred(clash.WIDTH * unit, clash.HEIGHT * unit)
    motion, moment = canvas.motion, (game.round, game.step)
    for figure in clash.figures(game):
        point, scale = (figure.x, figure.y), 1.0
        if figure.role == "flies":
            point = motion.fly("throw", moment, clash.HAND, point, _THROW_SECONDS, 25)
        elif figure.role == "bounces":
            share = motion.progress("bounce", moment, 2 * _THROW_SECONDS)
            point = _bounced(point, 2 * share)
        elif figure.role == "boom":
            scale = motion.pop("boom", moment, _THROW_SECONDS)
        centre = area.at(point[0] / clash.WIDTH, point[1] / clash.HEIGHT)
        for name, share in ((figure.picture, 1), (figure.emblem, _EMBLEM_SHARE)):
            if name:
                place = Box.around(centre, figure.size * share * unit)
                canvas.picture(name, place, scale=scale, degrees=-figure.degrees)


def _bounced(rest: tuple[float, float], legs: float) -> tuple[float, float]:
    """The first leg is to the shield, and the second is back from it."""
    start, end = (clash.HAND, clash.SHIELD) if legs < 1 else (clash.SHIELD, rest)
    share = legs if legs < 1 else legs - 1
    x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return x, y - 120 * share * (1 - share)
