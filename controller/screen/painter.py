"""Turns a display into a frame."""

import logging
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace
from pygame import Surface

from controller.catalogue import Catalogue
from controller.contract import About, text
from controller.contract.parts import load_part
from controller.contract.views import LOBBY, Coach, View
from controller.languages import translator
from controller.screen import header, messages, widgets
from controller.screen.box import Point
from controller.screen.canvas import Canvas
from controller.screen.decoding import decoded
from controller.screen.layout import STAGE
from controller.screen.menu import Target, draw_menu
from controller.screen.motion import Motion
from controller.screen.scenes import demo
from controller.screen.scenes.classroom import draw_classroom
from controller.screen.scenes.idle import draw_idle
from controller.screen.scenes.lobby import draw_lobby
from controller.screen.scenes.match import GameScene, draw_match, draw_pause, draw_plain_match
from controller.screen.scenes.task import draw_task
from controller.screen.showing import Showing
from controller.screen.warming import warming_steps
from controller.station.display import Ballot, Classroom, Display, Idle, Input, Playing, Task

_log = logging.getLogger(__name__)
_BRAND = "cybertable"


class Frame(NamedTuple):
    """`next_at` is when the picture will change by itself: infinity for a still one."""

    next_at: float
    targets: list[Target]


class Painter:
    """Paints on one surface. Unless `strict`, a scene that raises is replaced by a plain one.

    A `hurried` one leaves out new pictures that would take long, and asks for frames until it
    has them. Words are never left out.
    """

    def __init__(
        self,
        surface: Surface,
        catalogue: Catalogue,
        *,
        settled: bool = False,
        strict: bool = False,
        hurried: bool = False,
    ) -> None:
        self.canvas = Canvas(surface, Motion(settled))
        self._catalogue = catalogue
        self._strict = strict
        self._hurried = hurried
        self._targets: list[Target] = []
        self._faults: set[str] = set()
        self._warming: dict[str, Iterator[None]] = {}

    def paint(self, showing: Showing, now: float) -> Frame:
        canvas, display = self.canvas, showing.display
        canvas.speak(translator(display.output.language))
        canvas.set_light(display.output.light_screen)
        canvas.cut_short.clear()
        canvas.too_small.clear()
        canvas.gaps.clear()
        canvas.pictures.begin(self._hurried)
        canvas.introduce({})
        self._guarded(lambda: self._scene(showing, now), lambda: self._apology(showing, now))
        if display.notice:
            asking = isinstance(display.scene, Classroom) and isinstance(display.scene.part, Ballot)
            messages.draw_notice(canvas, display.notice, now - showing.notice_at, aside=asking)
        canvas.pictures.end()
        if canvas.pictures.lacking:
            canvas.motion.again()
        return Frame(canvas.motion.next_frame, self._targets)

    def warm_up(self) -> None:
        """Does a little of what later frames would have to, in the language of the last one."""
        language = self.canvas.translator.language
        if language not in self._warming:
            self._warming = {language: warming_steps(self.canvas, self._catalogue)}
        with suppress(Exception):  # A frame that meets the same fault reports it.
            next(self._warming[language], None)

    def touched(self, pixel: Point) -> Input | None:
        """What a touch at this pixel of the last frame means."""
        point = self.canvas.logical(pixel)
        return next((target.input for target in self._targets if target.box.holds(point)), None)

    def _scene(self, showing: Showing, now: float) -> None:
        display = showing.display
        match display.scene:
            case Playing() as playing:
                self._room(showing, playing, now)
            case Idle():
                self._open(showing, now, "idle")
                header.draw_title(self.canvas, _BRAND, "mint")
                self._warnings(display)
                self._targets = draw_idle(self.canvas, STAGE, display)
            case Classroom() as lesson:
                self._lesson(showing, lesson, now)
            case Task() as task:
                self._open(showing, now, "task")
                header.draw_title(self.canvas, task.title, "mint", widest=1700)
                draw_task(self.canvas, STAGE, task)
                self._footer(display)

    def _lesson(self, showing: Showing, lesson: Classroom, now: float) -> None:
        about = self._catalogue[lesson.game].about
        self._open(showing, now, "class", about)
        free = header.draw_title(self.canvas, about.title, about.colour, lesson.step)
        if lesson.seconds_left is not None:
            left = max(0.0, lesson.seconds_left - (now - showing.scene_at) * lesson.rate)
            header.draw_bell(self.canvas, left, lesson.rate)
            free = header.beside_bell(free)
        if lesson.joinable and (lesson.part or lesson.rooms):
            header.draw_address(self.canvas, free, showing.display.code, showing.display)
        draw_classroom(self.canvas, STAGE, lesson, showing.display)
        self._footer(showing.display)

    def _room(self, showing: Showing, playing: Playing, now: float) -> None:
        canvas, display = self.canvas, showing.display
        about = self._catalogue[playing.game].about
        view = decoded(self._catalogue[playing.game], bytes(playing.view))
        if view.timer:
            view = replace(view, timer=view.timer.after(now - showing.scene_at))
        self._open(showing, now, (view.room.code, view.room.match), about)
        canvas.introduce(view.names)
        if view.phase == LOBBY:
            draw_lobby(canvas, STAGE, view, about, display)
        else:
            self._match(view, playing.game, about.backdrop)
        if view.coach:
            self._demo(display, view, view.coach)
            return
        free = header.draw_title(canvas, view.room.title, about.colour)
        header.draw_room(canvas, free, view, display)
        if view.over:
            messages.draw_help(canvas, display.output, beside_warnings=bool(display.warnings))
        elif view.events:
            messages.draw_news(canvas, view.events[-1], beside_warnings=bool(display.warnings))
        self._warnings(display, beside_news=bool(view.events))
        self._targets = draw_menu(canvas, display.menu, display.menu.title or view.prompt or "")

    def _demo(self, display: Display, view: View[Any], coach: Coach) -> None:
        canvas, about = self.canvas, self._catalogue[view.room.game].about
        if coach.hand:
            demo.draw_hand(canvas, coach)
        else:
            free = header.draw_title(canvas, view.room.title, about.colour, text("Demo"))
            if not view.room.locked:
                header.draw_room(canvas, free, view, display)
        demo.draw_caption(canvas, coach)
        self._targets = draw_menu(canvas, display.menu, row=demo.MENU_ROW)

    def _match(self, view: View[Any], game: str, backdrop: str) -> None:
        def stand_in() -> None:
            self.canvas.backdrop(backdrop)
            draw_plain_match(self.canvas, STAGE, view)

        self._guarded(
            lambda: draw_match(
                self.canvas, STAGE, view, load_part(self._catalogue[game].parts.scene, GameScene)
            ),
            stand_in,
        )
        if view.paused and not view.over:
            draw_pause(self.canvas, STAGE, view)

    def _apology(self, showing: Showing, now: float) -> None:
        self._open(showing, now, "fault")
        header.draw_title(self.canvas, _BRAND, "mint")
        title = text("This screen could not be drawn")
        detail = text("Nothing is lost. The buttons and the phones still work.")
        box = STAGE.centred(1300, 220)
        widgets.banner(self.canvas, box, title, detail, icon="monitor-x", colour="amber")
        plain = tuple(replace(item, colour="") for item in showing.display.menu.items)
        self._footer(replace(showing.display, menu=replace(showing.display.menu, items=plain)))

    def _open(
        self, showing: Showing, now: float, scene: Hashable, about: About | None = None
    ) -> None:
        self.canvas.motion.begin(scene, now, showing.at, showing.display.output.calm)
        self.canvas.mascot = about.mascot if about else "mascot"
        self.canvas.backdrop(about.backdrop if about else "backdrop")
        if showing.display.output.calm:
            # A calm screen changes once for each move.
            self.canvas.pictures.stop_hurrying()

    def _footer(self, display: Display) -> None:
        self._warnings(display)
        self._targets = draw_menu(self.canvas, display.menu, display.menu.title)

    def _warnings(self, display: Display, beside_news: bool = False) -> None:
        if display.warnings:
            messages.draw_warnings(self.canvas, display.warnings, beside_news)

    def _guarded(self, draw: Callable[[], None], stand_in: Callable[[], None]) -> None:
        try:
            draw()
        except Exception as fault:
            if self._strict:
                raise
            # A fault recurs on every frame, and the log lives on an SD card.
            if repr(fault) not in self._faults:
                self._faults.add(repr(fault))
                _log.exception("A scene could not be drawn")
            stand_in()
