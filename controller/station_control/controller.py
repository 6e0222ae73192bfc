"""Turns a station's taps and presses into moves, and keeps its display current."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from itertools import count
from typing import NamedTuple, Protocol

from msgspec import Raw
from msgspec.structs import replace

from controller.content.answer_cards import answer_on
from controller.content.pieces import ContentLibrary
from controller.contract import Text, text
from controller.contract.translator import Translator
from controller.languages import translator
from controller.lessons.front import class_scene
from controller.lessons.overview import Overview
from controller.network.reach import Reach
from controller.problems import Problem
from controller.rooms import moves
from controller.rooms.callers import TABLE_IDENTITY, THE_PUBLIC, THE_TABLE
from controller.rooms.room import Room
from controller.rooms.service import RefusedMove, Rooms
from controller.rooms.stamps import stamp_of
from controller.rooms.views import RoomViews
from controller.station.display import (
    DeviceStatus,
    Display,
    Idle,
    Input,
    Notice,
    OutputSettings,
    Picked,
    Playing,
    Pressed,
    Scene,
    Tapped,
)
from controller.station_control.inbox import Inbox
from controller.station_control.menu import Navigator, Verdict
from controller.station_control.menu_entries import MenuEntries
from controller.station_control.tasks import SetupTask, task_menu
from hardware.uid import is_random

DOUBLE_CLICK_SECONDS = 0.4
_TICK_SECONDS = 0.1
# A change made elsewhere is drawn after this delay, so that phones hear of it first and a burst
# of votes is drawn a few times and not once for each. The station's own inputs are drawn at once.
_REDRAW_DELAY_SECONDS = 0.02
# The answer to a press that does not count. It leaves the notice on the screen.
_IGNORED = Verdict("info")


class StationLink(Protocol):
    """The main station, or the connection to a remote one. Neither method may block."""

    def show(self, display: Display) -> None: ...

    def devices(self) -> tuple[DeviceStatus, ...]: ...


class TableStatus(NamedTuple):
    """What every station's display includes, whatever its scene."""

    reach: Reach
    output: OutputSettings
    warnings: tuple[Text, ...]


class StationController:
    """One thread owns the menu, the notice, the set-up task and the display.

    The public methods may be called on any thread, and only queue work for that one.
    """

    def __init__(
        self,
        name: str,
        link: StationLink,
        entries: MenuEntries,
        rooms: Rooms,
        library: ContentLibrary,
        overview: Overview,
        status: Callable[[], TableStatus],
        now: Callable[[], float],
    ) -> None:
        self.name = name
        self.link = link
        self.inbox = Inbox(f"station-{name}", self._on_alarm)
        self.task: SetupTask | None = None
        self.notice: Notice | None = None
        self._entries = entries
        self._rooms = rooms
        self._library = library
        self._overview = overview
        self._status = status
        self._now = now
        self._navigator = Navigator()
        self._notice_numbers = count(1)
        self._shown: tuple[Display, object] | None = None
        self._menu_made_for: RoomViews | None = None
        self._room_before_task: str | None = None
        self._chose_at = -math.inf

    def submit(self, event: Input) -> Future[Verdict]:
        """The future is answered once the station has been shown the outcome."""
        return self.perform(partial(self._judge, event, self._now()))

    def perform(self, action: Callable[[], object]) -> Future[Verdict]:
        """Runs an action as if it had been chosen from the menu, and shows its outcome."""
        return self.inbox.submit(partial(self._perform, action))

    def begin_task(self, task: SetupTask) -> Future[Verdict]:
        def begin() -> None:
            views = self._rooms.at_station(self.name)
            served = views.room if views else self._rooms.world.lesson_at(self.name)
            self.task, self._room_before_task = task, served.code if served else None

        return self.perform(begin)

    def redraw(self) -> Future[None]:
        """Brings the display up to date. One that has not changed is not sent again."""
        return self.inbox.submit(self._draw)

    def redraw_soon(self) -> None:
        self.inbox.submit(partial(self.inbox.set_alarm, _REDRAW_DELAY_SECONDS))

    def resend(self, *, keep_notice: bool = True) -> Future[None]:
        """Sends the display even if it has not changed, to a station that has missed it."""

        def resend() -> None:
            self._shown, self.notice = None, self.notice if keep_notice else None
            self._draw()

        return self.inbox.submit(resend)

    def _perform(self, action: Callable[[], object]) -> Verdict:
        try:
            outcome = action()
        except Problem as problem:
            cue = problem.cue if isinstance(problem, RefusedMove) else None
            outcome = Verdict("refused", problem.reason, cue)
        verdict = outcome if isinstance(outcome, Verdict) else Verdict()
        if verdict is not _IGNORED:
            self.notice = None
        if verdict.words:
            words = translator(self._status().output.language).say(verdict.words)
            self.notice = Notice(next(self._notice_numbers), words, verdict.tone, verdict.cue)
        self._draw()
        return verdict

    def _on_alarm(self) -> None:
        if self.task and (verdict := self.task.tick()):
            self._perform(lambda: verdict)
        else:
            self._draw()

    def _judge(self, event: Input, at: float) -> object:
        """A choice counts if its menu is still the one shown, and it is no second click."""
        chose_at, self._chose_at = self._chose_at, -math.inf
        if isinstance(event, Tapped):
            return self.task.tapped(event) if self.task else self._tapped(event)
        if event.key is None:
            self._draw()
        if isinstance(event, Pressed):
            if self.task and (verdict := self.task.pressed(event.button)):
                self._chose_at = at
                return verdict
            if event.button != "ok":
                self._navigator.step(1 if event.button == "next" else -1)
                return None
        if event.key is not None:
            shown_key = self._shown[0].menu.key if self._shown else None
            if event.key != shown_key or at - chose_at < DOUBLE_CLICK_SECONDS:
                self._chose_at = chose_at
                return _IGNORED
            self._chose_at = at
        action = self._navigator.choose(event.index if isinstance(event, Picked) else None)
        return action() if action else None

    def _tapped(self, tap: Tapped) -> Verdict:
        piece = self._library.piece(tap.uid)
        if piece is None and is_random(tap.uid):
            words = text("That is a phone or a bank card, not a piece of the game.")
            return Verdict("unknown", words)
        if piece is None:
            words = text("The tag {uid} is not known. Enrol it on the admin page.", uid=tap.uid)
            return Verdict("unknown", words)
        if answer := answer_on(piece):
            return self._entries.team_answered(*answer)
        views = self._rooms.at_station(self.name)
        if views is None:
            title = self._library.title(piece)
            return Verdict("refused", text("That is “{title}”. Start a game first.", title=title))
        self._rooms.move(views.room.code, THE_TABLE, moves.Tap(str(piece), tap.place))
        return Verdict()

    def _draw(self) -> None:
        views = self._rooms.at_station(self.name)
        if self.task and self.task.over:
            self.task = None
        elif self.task and views and self._needed_for_play(views.room):
            self.task = self.notice = None
        lesson = self._rooms.world.lesson_at(self.name)
        if self.task and lesson and lesson.code != self._room_before_task:
            self.task = self.notice = None
        if self.task:
            views = lesson = None
            self.inbox.set_alarm(_TICK_SECONDS)
        status = self._status()
        speaker = translator(status.output.language)
        scene = self._update_menu(views, speaker)
        names = views.names if views else {}
        code = views.room.code if views else lesson.code if lesson else ""
        url = status.reach.url
        down = (device.detail for device in self.link.devices() if not device.ok)
        display = Display(
            scene=scene or Idle(),
            menu=self._navigator.menu(lambda words: speaker.say(words, names)),
            join_url=f"{url}/join/{code}" if url and code else url,
            code=code,
            notice=self.notice,
            warnings=(*map(speaker.say, status.warnings), *down),
            output=status.output,
            hotspot=status.reach.hotspot,
            no_join="" if url else speaker.say(status.reach.detail),
        )
        shown = (display, views.mark(THE_PUBLIC) if views else None)
        if shown != self._shown:
            self._shown = shown
            self.link.show(_playing(display, views) if views and not scene else display)

    def _needed_for_play(self, room: Room) -> bool:
        """Whether this room should end a set-up task: it is being played, or is new here."""
        return is_being_played(room) or room.code != self._room_before_task

    def _update_menu(self, views: RoomViews | None, speaker: Translator) -> Scene | None:
        """Returns the scene that goes with the menu, or None if that is the room's view."""
        made_for, self._menu_made_for = self._menu_made_for, views
        if task := self.task:
            scene = task.scene()
            question = (scene.title, scene.subject, scene.hint)
            self._navigator.update(list(task_menu(task).values()), question)
            return scene
        lesson = self._rooms.world.lesson_at(self.name)
        if lesson and (summary := self._overview.of_class(lesson.code)):
            entries = self._entries.in_class(summary)
            labels = [entry.label for entry in entries]
            self._navigator.update(entries, (labels, summary.lesson.record.turn))
            return class_scene(self._rooms, summary, speaker)
        if views is None:
            self._navigator.update(self._entries.idle(), "idle")
            return Idle()
        if views is not made_for:
            decision = (stamp_of(views.room, TABLE_IDENTITY), views.room.paused)
            self._navigator.update(self._entries.in_room(views), decision)
        return None


def is_being_played(room: Room) -> bool:
    """Whether people are playing a match in this room now."""
    return room.in_progress and not room.paused


def _playing(display: Display, views: RoomViews) -> Display:
    return replace(display, scene=Playing(views.room.game.id, Raw(views.json(THE_PUBLIC))))
