"""What moves on the drawn board. Each effect has a still form, for calm mode."""

from itertools import pairwise
from math import cos, sin, tau

from controller.contract.views import View
from controller.games.surf_vival import symbols
from controller.games.surf_vival.rules.board import route, steps_from
from controller.games.surf_vival.rules.view import SurfView
from controller.games.surf_vival.scene.web import Web
from controller.screen import widgets
from controller.screen.box import Box
from controller.screen.canvas import Words

_BURSTS = {
    "trap": (symbols.TRAP, "coral"),
    "shield": ("emoji/shield", "sky"),
    "siren": (symbols.ROLES["hacker"].picture, "coral"),
    "out": ("emoji/door", "muted"),
}


def reachable(web: Web, game: SurfView) -> None:
    """The points light up outwards from the pawn, a step at a time."""
    canvas, here = web.canvas, game.positions[game.turn - 1]
    if here is None:
        return
    steps = steps_from(here)
    if game.marked:
        for one, other in pairwise(route(here, game.marked)):
            canvas.line(web.at(one), web.at(other), "bright", 10)
    for point in game.reachable:
        lit = canvas.motion.ease("reach", (game.round, game.turn), 0.25, 0.09 * steps[point])
        radius = 44 if point in game.positions else 20
        web.token(point, symbols.point_picture(point), radius, "amber", lit)
    if game.marked:
        web.token(game.marked, symbols.point_picture(game.marked), 32, "bright")


def label(web: Web, point: str, words: Words, colour: str) -> None:
    """A tag beside a point, on the side nearer the middle."""
    x, y = web.at(point)
    y += 76 if y < web.box.centre[1] else -76
    widgets.pill(web.canvas, Box.around((x, y), 300, 56), words, colour, solid=True)


def burst(web: Web, point: str, key: object, colour: str, picture: str, pieces: int = 8) -> None:
    """A glow, and pictures that fly out of it."""
    canvas, (x, y) = web.canvas, web.at(point)
    done = canvas.motion.ease(("burst", picture), key, 1.4, delay=0.3)
    canvas.glow((x, y), 150, colour, 1 - 0.45 * done)
    for piece in range(pieces if 0 < done < 1 else 0):
        angle, far = tau * piece / pieces, done * (190 - 45 * (piece % 3))
        spot = (x + far * cos(angle), y + far * sin(angle))
        canvas.picture(picture, Box.around(spot, 56), opacity=min(1, 3 * (1 - done)))


def cues(web: Web, view: View[SurfView]) -> None:
    """The visible twin of each sound that belongs to a point."""
    canvas = web.canvas
    if (news := widgets.fresh_cue(canvas, view, "scan", seconds=1.5)) and news.cue:
        turn = canvas.motion.ease("scan", news.number, 1.5)
        for part in range(8):
            angle = tau * (turn + part / 8)
            x, y = web.at(news.cue.at)
            canvas.disc((x + 50 * cos(angle), y + 50 * sin(angle)), 7, "bright", border="cyan")
    if (news := widgets.fresh_cue(canvas, view, "treasure", seconds=3)) and news.cue:
        burst(web, news.cue.at, news.number, "amber", "emoji/coin", 5 + news.cue.worth)
        chest = Box.around(web.at(news.cue.at), 120)
        canvas.picture(symbols.CHEST, chest, scale=canvas.motion.pop("chest", news.number, 0.3))
        label(web, news.cue.at, f"+{news.cue.worth}", "amber")
    if (news := widgets.fresh_cue(canvas, view, *_BURSTS, seconds=4)) and news.cue:
        picture, colour = _BURSTS[news.cue.name]
        burst(web, news.cue.at, news.number, colour, picture)
        web.token(news.cue.at, picture, 52, colour, canvas.motion.pop("struck", news.number))
