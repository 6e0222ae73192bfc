"""Runs one set-up task at a time on the main station, for the admin pages."""

from typing import NamedTuple

from controller.contract import text
from controller.problems import Conflict
from controller.rooms import play
from controller.rooms.draft import Draft
from controller.rooms.lifecycle import room_at
from controller.rooms.service import Rooms
from controller.station.display import Notice, Task
from controller.station_control.controller import StationController, is_being_played
from controller.station_control.menu import Entry
from controller.station_control.tasks import SetupTask, task_menu


class TaskState(NamedTuple):
    """A running task as the table shows it at one moment."""

    task: SetupTask
    scene: Task
    actions: dict[str, Entry]
    notice: Notice | None


class SetupRunner:
    """Its methods wait for the station's thread. `latest` is the task that began last."""

    def __init__(self, controller: StationController, rooms: Rooms) -> None:
        self.latest: SetupTask | None = None
        self._controller = controller
        self._rooms = rooms

    @property
    def task(self) -> SetupTask | None:
        return self._controller.task

    @property
    def match_running(self) -> bool:
        """Whether beginning a task would have to pause a match."""
        views = self._rooms.at_station(self._controller.name)
        return views is not None and is_being_played(views.room)

    def begin(self, task: SetupTask, *, pause_match: bool = False) -> None:
        """Raises `Conflict` with the code `station_busy`, so that the caller can ask first."""

        def pause(draft: Draft) -> None:
            room = room_at(draft, self._controller.name)
            if room and is_being_played(room) and not pause_match:
                reason = text("A match is being played at this table. Carrying on pauses it.")
                raise Conflict(reason, "station_busy")
            if room and room.in_progress and not room.paused:
                draft.put(play.paused(room, text("The table is being set up.")))

        self._rooms.run(pause)
        self.latest = task
        self._controller.begin_task(task).result()

    def state(self) -> TaskState | None:
        def read() -> TaskState | None:
            if (task := self.task) is None:
                return None
            return TaskState(task, task.scene(), task_menu(task), self._controller.notice)

        return self._controller.inbox.submit(read).result()

    def pick(self, name: str) -> None:
        """The page sends a name and not a position, because its menu may be a second old."""

        def pick() -> object:
            if (task := self.task) is None:
                return None
            entry = task_menu(task).get(name)
            return entry.action() if entry and entry.action else task.picked(name)

        self._controller.perform(pick).result()
