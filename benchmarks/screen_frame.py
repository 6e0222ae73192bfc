"""How long a 1080p host-screen frame takes to draw, over a bot match of every game,
and through the animations of the scenes that they share.

A "new" frame is the first of a view: it decodes the view and renders words not seen before.
A "repeat" is any later one, such as a step of an animation or of a countdown. Times are the
thread's CPU time, and leave out handing the frame to the display.
"""

import sys
import time
from statistics import median, quantiles

import pygame
from msgspec.structs import replace

from controller.catalogue import Catalogue, find_games
from controller.screen import preview
from controller.screen.painter import Painter
from controller.screen.showing import Showing
from controller.station.display import Display, Idle, Menu, MenuItem

TARGET_MS = 8
MOST_VIEWS = 120


def frame_ms(painter: Painter, showing: Showing, now: float) -> float:
    began = time.thread_time()
    painter.paint(showing, now)
    return 1000 * (time.thread_time() - began)


def shared_scenes(catalogue: Catalogue) -> dict[str, list[Display]]:
    """Each is a run of displays, and each change of display starts an animation."""
    surf, duel = catalogue["surf-vival"], catalogue["no-entry"]
    playing = next(preview.match_views(surf, 12))
    lobby = preview.lobby_of(playing)
    *_, last, over = preview.match_views(duel, 2, duel.short_match)
    views = {
        "lobby": [replace(lobby, seats=lobby.seats[:n]) for n in range(13)],
        "pause": [playing, replace(playing, paused=True)] * 3,
        "result": [last, over] * 3,
    }
    abouts = [game.about for game in catalogue.values()]
    games = tuple(
        MenuItem(str(a.title), str(a.tagline), a.icon, a.colour, a.mascot, a.backdrop)
        for a in abouts
    )
    menus = [Menu("idle", items=games, cursor=n) for n in range(len(games))]
    return {
        "game menu": [Display(Idle(), menu, "http://cybertable.local/join") for menu in menus],
        **{name: list(map(preview.display_of, run)) for name, run in views.items()},
    }


def animation_ms(painter: Painter, displays: list[Display]) -> list[float]:
    """Every frame that the screen asks for in the six seconds after each display."""
    times = []
    for number, display in enumerate(displays):
        now = at = 10.0 * number
        while now < at + 6:
            times.append(frame_ms(painter, Showing(display, at, at), now))
            now = painter.canvas.motion.next_frame
    return times


def main() -> int:
    catalogue, worst = find_games(), 0.0
    print(f"{'ms':26}{'new: median':>12}{'p95':>7}{'repeat: median':>16}{'p95':>7}")
    for game in catalogue.values():
        painter = Painter(pygame.Surface((1920, 1080)), catalogue, strict=True)
        views = list(preview.match_views(game, game.seating(game.options_type()).best))
        new, repeat = [], []
        for number, view in enumerate(views[-MOST_VIEWS:]):
            at = 5.0 * number
            showing = Showing(preview.display_of(view), at, at)
            new.append(frame_ms(painter, showing, at))
            repeat += [frame_ms(painter, showing, at + later) for later in (0.1, 0.2, 0.3, 1.1)]
        new_p95, repeat_p95 = (quantiles(times, n=20)[-1] for times in (new, repeat))
        worst = max(worst, new_p95, repeat_p95)
        print(
            f"{game.id:26}{median(new):12.1f}{new_p95:7.1f}{median(repeat):16.1f}{repeat_p95:7.1f}"
        )
    for name, displays in shared_scenes(catalogue).items():
        times = animation_ms(Painter(pygame.Surface((1920, 1080)), catalogue), displays)
        worst = max(worst, p95 := quantiles(times, n=20)[-1])
        print(f"{name:45}{median(times):16.1f}{p95:7.1f}")
    print(f"The worst p95 is {worst:.1f} ms; the target is {TARGET_MS} ms.")
    return int(worst >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
