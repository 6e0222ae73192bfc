"""The window or the bare display, which may come and go, and its keys and touches."""

import os
from collections.abc import Callable
from math import inf
from pathlib import Path

import pygame

from controller.catalogue import Catalogue
from controller.screen import sprites
from controller.screen.box import SCREEN
from controller.screen.colours import resolve
from controller.screen.keys import Keys
from controller.screen.monitors import (
    BARE,
    BARE_RENDERER,
    DESKTOP,
    another_console_is_chosen,
    find_driver,
    plugged_sockets,
)
from controller.screen.painter import Painter
from controller.screen.showing import Showing
from controller.screen.wire import OutputDevice
from controller.station.display import Input, Pressed
from controller.theme.icons import BRAND_ICON

_RETRY_SECONDS = 3.0
_POLL_SECONDS = 0.025
_WAITING_SECONDS = 0.25
_WINDOW_SIZE = (1280, 720)
_UNSEEN_DRIVERS = ("offscreen", "dummy")


class Window:
    def __init__(
        self,
        catalogue: Catalogue,
        fullscreen: bool,
        on_input: Callable[[Input], None],
        find: Callable[[], str | None] = find_driver,
    ) -> None:
        self.status = OutputDevice()
        self.frames = 0
        self._catalogue = catalogue
        self._fullscreen = fullscreen
        self._on_input = on_input
        self._find = find
        self._driver: str | None = None
        self._sockets: set[Path] = set()
        self._painter: Painter | None = None
        self._painted: Showing | None = None
        self._check_at = -inf
        self._paint_at = inf
        self._keys = Keys()

    @property
    def whole(self) -> bool:
        """Whether the last frame had all its pictures."""
        return not (self._painter and self._painter.canvas.pictures.lacking)

    def step(self, showing: Showing, now: float) -> float:
        """Does whatever is due, and returns the time by which to call it again."""
        if self.status.state != "closed" and another_console_is_chosen():
            # SDL reads the keyboard whichever console has it, so it must let go of both.
            self.shut(OutputDevice("waiting"))
            self._check_at = -inf
            return now + _WAITING_SECONDS
        try:
            if now >= self._check_at and self.status.state != "closed":
                self._check_at = now + _RETRY_SECONDS
                self._check()
            if self._painter:
                self._listen(now)
            if self._painter and (showing is not self._painted or now >= self._paint_at):
                self._paint_at = self._painter.paint(showing, now).next_at
                self._painted, self.frames = showing, self.frames + 1
                pygame.display.flip()
            elif self._painter and self._paint_at > now + _POLL_SECONDS and self.whole:
                self._painter.warm_up()
        except pygame.error as error:
            self.shut(OutputDevice("failed", str(error)))
        if self._painter:
            return min(self._paint_at, now + _POLL_SECONDS)
        return inf if self.status.state == "closed" else self._check_at

    def shut(self, status: OutputDevice) -> None:
        self._painter, self.status = None, status
        pygame.display.quit()

    def _check(self) -> None:
        self._driver = self._find()
        sockets = plugged_sockets() if self._driver == BARE else set()
        if self._driver is None:
            self.shut(OutputDevice("lost" if self.frames else "absent"))
        elif self._painter is None or sockets != self._sockets:
            # SDL looks at a bare display's sockets only when it starts.
            self.shut(self.status)
            self._open(self._driver)
        elif self._driver == BARE:
            # Nothing says when a bare display has lost its picture, and a still one is drawn once.
            pygame.display.flip()
        self._sockets = sockets

    def _open(self, driver: str) -> None:
        # Left to choose, SDL settles for a driver that shows nothing, and reports no fault.
        if driver != DESKTOP:
            os.environ["SDL_VIDEODRIVER"] = driver
        if driver == BARE:
            os.environ.setdefault("SDL_RENDER_DRIVER", BARE_RENDERER)
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        pygame.display.init()
        if driver == DESKTOP and pygame.display.get_driver() in _UNSEEN_DRIVERS:
            raise pygame.error("the desktop did not answer")
        pygame.display.set_caption("cybertable")
        pygame.display.set_icon(sprites.icon(BRAND_ICON, 64, resolve("mint"), False, 2.5))
        self._set_mode()

    def _set_mode(self) -> None:
        if self._fullscreen or self._driver == BARE:
            # The graphics chip enlarges the picture: a Pi is too slow to draw 4K itself.
            width, height = pygame.display.get_desktop_sizes()[0]
            share = min(1, SCREEN.w / width, SCREEN.h / height)
            size = (round(width * share), round(height * share))
            pygame.display.set_mode(size, pygame.FULLSCREEN | pygame.SCALED)
        else:
            pygame.display.set_mode(_WINDOW_SIZE, pygame.RESIZABLE)
        pygame.mouse.set_visible(self._driver != BARE)
        self._fit()

    def _fit(self) -> None:
        surface = pygame.display.get_surface()
        assert surface is not None
        self._painter, self._painted = Painter(surface, self._catalogue, hurried=True), None
        renderer, _ = pygame.display._get_renderer_info() or ("", 0)  # type: ignore[attr-defined]
        size = f"{surface.width} × {surface.height}"
        self.status = OutputDevice("open", size, pygame.display.get_driver(), renderer)

    def _listen(self, now: float) -> None:
        events = pygame.event.get()
        kinds = {event.type for event in events}
        if pygame.QUIT in kinds:
            self.shut(OutputDevice("closed"))
            return
        for event in events:
            self._handle(event, now)
        if pygame.WINDOWSIZECHANGED in kinds:
            self._fit()
        if pygame.WINDOWEXPOSED in kinds:
            self._painted = None

    def _handle(self, event: pygame.Event, now: float) -> None:
        """SDL reports a touch as a click too, so clicks serve for both."""
        assert self._painter is not None
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if touched := self._painter.touched(event.pos):
                self._on_input(touched)
        elif event.type == pygame.MOUSEMOTION and not event.touch:
            pygame.mouse.set_visible(True)
        elif event.type == pygame.KEYDOWN:
            self._press(event, now)

    def _press(self, event: pygame.Event, now: float) -> None:
        if button := self._keys.button(event, now):
            self._on_input(Pressed(button))
        elif event.key == pygame.K_F11 or (event.key == pygame.K_ESCAPE and self._fullscreen):
            self._fullscreen = not self._fullscreen
            if self._driver and self._driver != BARE:
                # SDL cannot give a renderer to a window that has been drawn on without one.
                pygame.display.quit()
                self._open(self._driver)
