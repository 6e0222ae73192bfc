"""Pictures of the host screen with no daemon, for whoever writes or tests a scene."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import pygame
from msgspec import Raw, to_builtins
from msgspec.structs import replace
from pygame import Surface

from controller.catalogue import Catalogue
from controller.contract import BELL_KEY, TABLE, Event
from controller.contract.codec import spoken
from controller.contract.game import AnyGame
from controller.contract.simulate import bot_setup, playthrough
from controller.contract.views import LOBBY, Countdown, News, RoomInfo, SeatInfo, View
from controller.languages import translator
from controller.screen.canvas import Canvas
from controller.screen.painter import Painter
from controller.screen.showing import Showing
from controller.station.display import Display, Menu, MenuItem, Playing
from controller.theme.portraits import portrait_picture

NAMES = (
    "Amara", "Maximiliana-Rose", "Jo", "Oluwaseun", "Zoë", "Wojciech W", "Priya", "Mohammed Ali",
    "Siân", "Kai", "Nguyễn", "Bartholomew",
)  # fmt: skip
_CODE = "KTRW"
_EVENTS_IN_A_VIEW = 20


def view_of(
    game: AnyGame,
    state: Any,
    seats: int,
    events: Sequence[Event] = (),
    options: Mapping[str, object] | None = None,
) -> View[Any]:
    """The public view that a room with a station would make of this state."""
    public = [event for event in events if event.audience is None]
    news = [News(number, event.text, cue=event.cue) for number, event in enumerate(public, 1)]
    choices, result = game.choices(state, TABLE), game.result(state)
    chosen = {**to_builtins(game.options_type()), **(options or {})}
    seating = game.seating(game.options_type(**chosen))
    pawns = (*game.pawns, *[None] * seats)
    return View(
        phase=game.phase(state),
        over=result is not None,
        paused=False,
        seats=tuple(
            SeatInfo(n, NAMES[n - 1], False, n, pawns[n - 1], picture=portrait_picture("", n))
            for n in range(1, seats + 1)
        ),
        choices=choices.ready,
        stamp="",
        events=tuple(news[-_EVENTS_IN_A_VIEW:]),
        game=game.view(state, None),
        room=RoomInfo(
            _CODE, game.id, game.about.title, 1, chosen, seating.least, seating.most,
            seating.phones, station=True,
        ),
        prompt=choices.prompt,
        result=result,
        questions=game.report(state, events).questions if result else (),
        timer=_countdown(game, state),
    )  # fmt: skip


def match_views(
    game: AnyGame, players: int, options: Mapping[str, object] | None = None, seed: str = "preview"
) -> Iterator[View[Any]]:
    """The public view after each move of a match between bots."""
    setup = bot_setup(game, players, options or {})
    events: list[Event] = []
    for step in playthrough(game, setup, seed):
        events += step.events
        yield view_of(game, step.state, players, events, to_builtins(setup.options))


def lobby_of(view: View[Any]) -> View[Any]:
    """The same room before its match began."""
    return replace(view, phase=LOBBY, game=None, timer=None, events=(), prompt=None, choices=())


def display_of(view: View[Any], language: str = "en") -> Display:
    speaker = translator(language)
    labels = (speaker.say(offer.group or offer.label, view.names) for offer in view.choices)
    items = tuple(MenuItem(label) for label in dict.fromkeys(labels))
    scene = Playing(view.room.game, Raw(spoken(view, speaker, view.names)))
    address = f"http://cybertable.local/join/{view.room.code}"
    return Display(scene, Menu("preview", items=items), address, view.room.code)


def render(
    game: AnyGame,
    view: View[Any],
    path: str | Path | None = None,
    size: tuple[int, int] = (1920, 1080),
    before: View[Any] | None = None,
    seconds: float = 0.0,
) -> Canvas:
    """Draws the whole screen, saves it if given a path, and lets a scene's faults through.

    With `before`, it is the frame so many `seconds` after `view` took that one's place.
    """
    painter = Painter(Surface(size), Catalogue([game]), settled=before is None, strict=True)
    if before is not None:
        painter.paint(Showing(display_of(before)), 0.0)
    painter.paint(Showing(display_of(view)), seconds)
    if path is not None:
        pygame.image.save(painter.canvas.surface, path)
    return painter.canvas


def _countdown(game: AnyGame, state: Any) -> Countdown | None:
    timers = [timer for timer in game.timers(state) if not timer.unattended]
    bell = next((timer.seconds for timer in timers if timer.key == BELL_KEY), None)
    step = min((timer.seconds for timer in timers if timer.key != BELL_KEY), default=None)
    if step is not None:
        return Countdown(step * 0.7, step, "step", 1.0, bell)
    return None if bell is None else Countdown(bell, bell, "bell", 1.0, bell)
