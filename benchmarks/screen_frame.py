"""How long a 1080p host-screen frame takes to draw: in every phase of every game, in the scenes
that the games share, and through a lesson of 30 pupils.

A "first" frame is the first of a display: it decodes the view, and renders words and pictures not
seen before. An "opening" one does so for another game, and draws its backdrop too. A "later" one is
a step of an animation or of a countdown. Each row starts with nothing drawn. Times are the thread's
CPU time, and leave out handing the frame to the display.

Usage: python benchmarks/screen_frame.py [part of a row's name]
"""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

import pygame
from measuring import percentile
from msgspec import to_builtins
from msgspec.structs import replace
from one_table import running_app

from controller.catalogue import Catalogue, find_games
from controller.contract.game import AnyGame
from controller.contract.teaching import Question
from controller.contract.translator import ENGLISH
from controller.lessons import asking
from controller.lessons.front import class_scene
from controller.lessons.leading import lead_of
from controller.rooms.callers import THE_HOST
from controller.screen import preview
from controller.screen.painter import Painter
from controller.screen.showing import Showing
from controller.station.display import Display, Idle, Menu, MenuItem

TARGET_MS = 16
VIEWS_OF_A_PHASE = 30
PUPILS = 30
_LATER_SECONDS = (0.1, 0.3, 0.6, 1.1, 2.5)
_JOIN = "http://cybertable.local/join"


def match(game: AnyGame) -> Iterator[Display]:
    """The first views of each phase, in bots' matches with the best and the most seats."""
    seating = game.seating(game.options_type())
    for seats in sorted({seating.best, seating.most}):
        seen: Counter[str] = Counter()
        for view in preview.match_views(game, seats):
            seen[view.phase] += 1
            if seen[view.phase] <= VIEWS_OF_A_PHASE or view.over:
                yield preview.display_of(view)


def game_menu(catalogue: Catalogue) -> Iterator[Display]:
    games = tuple(
        MenuItem(str(a.title), str(a.tagline), a.icon, a.colour, a.mascot, a.backdrop)
        for a in (game.about for game in catalogue.values())
    )
    for cursor in [*range(len(games))] * 4:
        yield Display(Idle(), Menu("idle", items=games, cursor=cursor), _JOIN)


def lobbies(catalogue: Catalogue) -> Iterator[Display]:
    for game in catalogue.values():
        view = next(preview.match_views(game, game.seating(game.options_type()).most))
        for seats in range(len(view.seats) + 1):
            yield preview.display_of(replace(preview.lobby_of(view), seats=view.seats[:seats]))


def pauses(catalogue: Catalogue) -> Iterator[Display]:
    for game in catalogue.values():
        view = next(preview.match_views(game, game.seating(game.options_type()).best))
        for paused in (False, True) * 3:
            yield preview.display_of(replace(view, paused=paused))


def results(catalogue: Catalogue) -> Iterator[Display]:
    for game in catalogue.values():
        seats = game.seating(game.options_type()).best
        for seed in "abc":
            *_, last, over = preview.match_views(game, seats, game.short_match, seed)
            yield from map(preview.display_of, (last, over))


def lesson() -> Iterator[Display]:
    """Each change at the front, as the pupils join and answer and the teacher leads on."""
    with running_app() as app:
        code, rng = app.lessons.open("cybersafety", {}, taught=True), Random(1)

        def shown() -> Display:
            scene = class_scene(app.rooms, app.overview.of_class(code), ENGLISH)
            return Display(scene, Menu("class", items=(MenuItem("Next"),)), f"{_JOIN}/{code}", code)

        def awaited(number: int) -> list[Question]:
            now = app.lessons.get(code)
            if slide := asking.at_the_front(now):
                return [slide.question] if slide.round else []
            return asking.unanswered(now, now.pupils[number])

        callers = []
        for number in range(PUPILS):
            name = f"{preview.NAMES[number % len(preview.NAMES)][:12]} {number}"
            callers.append(app.rooms.whereabouts(app.rooms.join(code, name).token)[0])
            yield shown()
        while lead := lead_of(app.overview.of_class(code)):
            app.lessons.move(code, THE_HOST, to_builtins(lead.move))
            yield shown()
            for number, caller in enumerate(callers):
                for question in awaited(number):
                    option = rng.choice(question.options).id
                    answer = {"type": "answer", "question": question.id, "option": option}
                    app.lessons.move(code, caller, answer)
                    if number % 5 == 0:
                        yield shown()


def runs(catalogue: Catalogue) -> dict[str, Callable[[], Iterable[Display]]]:
    shared = {"game menu": game_menu, "lobbies": lobbies, "pauses": pauses, "results": results}
    return {
        **{game.id: partial(match, game) for game in catalogue.values()},
        **{name: partial(run, catalogue) for name, run in shared.items()},
        "lesson": lesson,
    }


def frames_ms(catalogue: Catalogue, displays: list[Display]) -> dict[str, list[float]]:
    """A later frame is drawn only if the screen has asked for one by then."""
    painter = Painter(pygame.Surface((1920, 1080)), catalogue, strict=True)
    times: dict[str, list[float]] = {"opening": [], "first": [], "later": []}
    games = [getattr(display.scene, "game", "") for display in displays]
    for number, display in enumerate(displays):
        due = at = 5.0 * number
        kind = "first" if number and games[number] == games[number - 1] else "opening"
        for after in (0, *_LATER_SECONDS):
            if at + after >= due:
                began = time.thread_time()
                due = painter.paint(Showing(display, at, at), at + after).next_at
                times["later" if after else kind].append(1000 * (time.thread_time() - began))
    return times


def main(words: str = "") -> int:
    catalogue, missed = find_games(), []
    print("| p50 / p95 in ms (frames) | Opening | First | Later |\n|---|---|---|---|")
    for name, run in runs(catalogue).items():
        if words in name:
            kinds = frames_ms(catalogue, list(run()))
            missed += [kind for kind, ms in kinds.items() if percentile(ms, 95) > TARGET_MS]
            cells = (
                f"{percentile(ms, 50):.1f} / {percentile(ms, 95):.1f} ({len(ms)})"
                for ms in kinds.values()
            )
            print(f"| {name} |", " | ".join(cells), "|", flush=True)
    print(f"Rows over {TARGET_MS} ms at p95: {dict(Counter(missed)) or 'none'}")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:2]))
