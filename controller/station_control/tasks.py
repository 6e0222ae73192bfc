"""What a station needs from a set-up task, such as enrolling tags or mapping the LEDs."""

from typing import Protocol

from controller.contract import text
from controller.station.display import ButtonName, Tapped, Task
from controller.station_control.menu import Entry, Verdict


class SetupTask(Protocol):
    """Work that has a station to itself until `over` is set. It runs on that station's thread."""

    over: bool = False

    @property
    def complete(self) -> bool:
        """Whether nothing is left to do, so that the menu offers Finish in place of Stop."""
        return False

    def scene(self) -> Task: ...

    def actions(self) -> dict[str, Entry]:
        """The task's own menu entries, by the names that the admin page sends."""
        return {}

    def tapped(self, tap: Tapped) -> Verdict:
        return Verdict()

    def pressed(self, button: ButtonName) -> Verdict | None:
        """Returning None lets the press work the menu."""
        return None

    def picked(self, name: str) -> Verdict | None:
        """Handles a choice on the admin page that is not in the menu."""
        return None

    def tick(self) -> Verdict | None:
        """Is called ten times a second. A verdict is shown at the table."""
        return None


def task_menu(task: SetupTask) -> dict[str, Entry]:
    """The task's own entries, with one that ends it."""

    def end() -> None:
        task.over = True

    if task.complete:
        return {"stop": Entry(text("Finish"), end, icon="check"), **task.actions()}
    return {**task.actions(), "stop": Entry(text("Stop"), end, icon="x", sticky=True)}
