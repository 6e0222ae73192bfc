"""How long a 1080p host-screen frame takes to draw: in every phase of every game, in the scenes
that the games share, and through a lesson of 30 pupils.

Each row runs the screen's own window and sound in a new process, on SDL's dummy drivers, which
leave out handing the frame to the display. Times are by the clock on the wall, so they include
waiting for other threads. Like the screen, a row starts at the game menu: "start" is from nothing
to that frame, with the window and the fonts opened.

A "first" frame is the first of a display: it decodes the view, and renders words not seen before.
An "opening" one does so for another game. Either may lack new pictures, which a thread then draws:
"lacking" is each further frame until it has, and "whole" is the time from the arrival of such a
display to its complete picture. A "later" frame is a step of an animation or of a countdown.
Time is skipped only while the picture is complete.

Usage: python benchmarks/screen_frame.py [part of a row's name] [settings]
For example: python benchmarks/screen_frame.py "" '{"language": "ar", "light_screen": true}'
"""

import os
import sys
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from multiprocessing import get_context
from random import Random
from typing import Any
from unittest.mock import patch

from measuring import percentile
from msgspec import json, to_builtins
from msgspec.structs import replace
from one_table import running_app

from controller.catalogue import Catalogue, find_games
from controller.contract.game import AnyGame
from controller.contract.teaching import Question
from controller.contract.views import View
from controller.languages import translator
from controller.lessons import asking
from controller.lessons.front import class_scene
from controller.lessons.leading import lead_of
from controller.rooms.callers import THE_HOST
from controller.screen import preview
from controller.screen.audio import Audio
from controller.screen.child import favour_frames
from controller.screen.mixer import Mixer
from controller.screen.painter import Painter
from controller.screen.showing import Showing
from controller.screen.window import Window
from controller.station.display import Display, Idle, Menu, MenuItem, OutputSettings
from controller.station.music import music_of

TARGET_MS = 16
VIEWS_OF_A_PHASE = 30
PUPILS = 30
_FRAMES = ("opening", "first", "lacking", "later")
_STARTING_SECONDS = 2.0
_SECONDS_APART = 5.0
_INTERRUPTED = "games 50 ms apart"
_LATER_SECONDS = (0.1, 0.3, 0.6, 1.1, 2.5)
_JOIN = "http://cybertable.local/join"


def match(game: AnyGame) -> Iterator[View[Any]]:
    """The first views of each phase, in bots' matches with the best and the most seats."""
    seating = game.seating(game.options_type())
    for seats in sorted({seating.best, seating.most}):
        seen: Counter[str] = Counter()
        for view in preview.match_views(game, seats):
            seen[view.phase] += 1
            if seen[view.phase] <= VIEWS_OF_A_PHASE or view.over:
                yield view


def game_menu(catalogue: Catalogue) -> Iterator[Display]:
    games = tuple(
        MenuItem(str(a.title), str(a.tagline), a.icon, a.colour, a.mascot, a.backdrop)
        for a in (game.about for game in catalogue.values())
    )
    for cursor in [*range(len(games))] * 4:
        yield Display(Idle(), Menu("idle", items=games, cursor=cursor), _JOIN)


def every_game(catalogue: Catalogue) -> Iterator[View[Any]]:
    for game in catalogue.values():
        yield next(preview.match_views(game, game.seating(game.options_type()).best))


def returns(catalogue: Catalogue) -> Iterator[Display | View[Any]]:
    """Through the menu, and back to it from each game."""
    yield from game_menu(catalogue)
    for view in every_game(catalogue):
        yield from (preview.lobby_of(view), next(game_menu(catalogue)))


def lobbies(catalogue: Catalogue) -> Iterator[View[Any]]:
    for game in catalogue.values():
        view = next(preview.match_views(game, game.seating(game.options_type()).most))
        for seats in range(len(view.seats) + 1):
            yield replace(preview.lobby_of(view), seats=view.seats[:seats])


def pauses(catalogue: Catalogue) -> Iterator[View[Any]]:
    for game in catalogue.values():
        view = next(preview.match_views(game, game.seating(game.options_type()).best))
        for paused in (False, True) * 3:
            yield replace(view, paused=paused)


def results(catalogue: Catalogue) -> Iterator[View[Any]]:
    for game in catalogue.values():
        seats = game.seating(game.options_type()).best
        for seed in "abc":
            *_, last, over = preview.match_views(game, seats, game.short_match, seed)
            yield from (last, over)


def lesson(language: str) -> Iterator[Display]:
    """Each change at the front, as the pupils join and answer and the teacher leads on."""
    with running_app() as app:
        code, rng = app.lessons.open("cybersafety", {}, taught=True), Random(1)

        def shown() -> Display:
            scene = class_scene(app.rooms, app.overview.of_class(code), translator(language))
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


def runs(catalogue: Catalogue, language: str) -> dict[str, Callable[[], Iterable[Any]]]:
    """Each gives displays, or views to make displays of."""
    shared = {"game menu": returns, "lobbies": lobbies, "pauses": pauses, "results": results}
    return {
        **{game.id: partial(match, game) for game in catalogue.values()},
        **{name: partial(run, catalogue) for name, run in shared.items()},
        "lesson": partial(lesson, language),
        _INTERRUPTED: partial(every_game, catalogue),
    }


class Screen:
    """Steps the window as the screen process does, on a clock that can be wound on."""

    def __init__(self) -> None:
        catalogue = find_games()
        self.times: dict[str, list[float]] = {kind: [] for kind in ("start", *_FRAMES, "whole")}
        self._window = Window(catalogue, False, print)
        self._audio = Audio(Mixer(None), "", catalogue.cues)
        self._skipped = self._due = 0.0
        favour_frames(catalogue)
        threading.Thread(target=self._audio.serve, daemon=True).start()

    def show(self, display: Display, kind: str, seconds: float) -> None:
        at = self._now()
        showing, end = Showing(display, at, at), at + seconds
        self._showing = showing
        self._audio.orders.put(music_of(display))
        self._step(showing, kind)
        if self._follow(showing, end) and self._window.whole and kind != "start":
            self.times["whole"].append(1000 * (self._now() - at))
        for after in _LATER_SECONDS:
            if self._now() < at + after < end:
                self._skipped += at + after - self._now()
                self._step(showing, "later")
                self._follow(showing, end)
        self._skipped += max(0, end - self._now())

    def wait(self, seconds: float) -> None:
        """Goes on showing the same display, by the real clock."""
        end = self._now() + seconds
        while self._now() < end:
            self._step(self._showing, "later")
            time.sleep(max(0, min(self._due, end) - self._now()))

    def _follow(self, showing: Showing, end: float) -> bool:
        lacked = not self._window.whole
        while not self._window.whole and self._now() < end:
            time.sleep(max(0, min(self._due, end) - self._now()))
            self._step(showing, "lacking")
        return lacked

    def _step(self, showing: Showing, kind: str) -> None:
        frames, began = self._window.frames, self._now()
        self._due = self._window.step(showing, began)
        if self._window.frames > frames:
            self.times[kind].append(1000 * (self._now() - began))
        if self._window.whole:
            self._audio.prepare()

    def _now(self) -> float:
        return time.monotonic() + self._skipped


@patch("controller.screen.window._WINDOW_SIZE", (1920, 1080))
@patch("controller.screen.window.Painter", partial(Painter, strict=True))
def frames_ms(displays: list[Display], seconds_apart: float) -> dict[str, list[float]]:
    screen = Screen()
    screen.show(displays[0], "start", _SECONDS_APART)
    # Nobody has opened a game yet while the process makes its sounds and warms up.
    screen.wait(_STARTING_SECONDS)
    for before, display in pairwise(displays):
        same = getattr(before.scene, "game", "") == getattr(display.scene, "game", "")
        screen.show(display, "first" if same else "opening", seconds_apart)
    return screen.times


def _cell(ms: list[float]) -> str:
    return f"{percentile(ms, 50):.1f} / {percentile(ms, 95):.1f} ({len(ms)})" if ms else ""


def main(words: str = "", settings: str = "{}") -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_NO_SIGNAL_HANDLERS="1")
    catalogue, output, missed = find_games(), json.decode(settings, type=OutputSettings), []
    pooled: defaultdict[str, list[float]] = defaultdict(list)
    print("| p50 / p95 in ms (count) | Start | Opening | First | Lacking | Later | Whole |")
    print("|---" * 7 + "|")
    for name, run in runs(catalogue, output.language).items():
        if words in name:
            displays = [
                replace(
                    shown
                    if isinstance(shown, Display)
                    else preview.display_of(shown, output.language),
                    output=output,
                )
                for shown in (next(game_menu(catalogue)), *run())
            ]
            apart = 0.05 if name == _INTERRUPTED else _SECONDS_APART
            with get_context("spawn").Pool(1) as process:
                times = process.apply(frames_ms, (displays, apart))
            missed += [kind for kind in _FRAMES if percentile(times[kind] or [0], 95) > TARGET_MS]
            print(f"| {name} |", " | ".join(map(_cell, times.values())), "|", flush=True)
            for kind, ms in times.items():
                pooled[kind] += ms
    print("| all of these |", " | ".join(map(_cell, pooled.values())), "|")
    print(f"Rows over {TARGET_MS} ms at p95: {dict(Counter(missed)) or 'none'}")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:3]))
