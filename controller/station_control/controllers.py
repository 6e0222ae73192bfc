"""Makes, starts and stops the controller of each station."""

from collections.abc import Callable

from controller.catalogue import Catalogue
from controller.content.pieces import ContentLibrary
from controller.lessons.overview import Overview
from controller.lessons.service import Lessons
from controller.rooms.service import Rooms
from controller.station_control.controller import StationController, StationLink, TableStatus
from controller.station_control.menu_entries import MenuEntries


class StationControllers:
    """`by_name` is replaced and never changed in place, so any thread may loop over it."""

    def __init__(
        self,
        rooms: Rooms,
        library: ContentLibrary,
        catalogue: Catalogue,
        lessons: Lessons,
        overview: Overview,
        status: Callable[[], TableStatus],
        now: Callable[[], float],
    ) -> None:
        self.by_name: dict[str, StationController] = {}
        self._for_menus = (rooms, lessons, catalogue)
        self._for_controllers = (rooms, library, overview, status, now)
        self._running = False
        rooms.subscribe(lambda _: self.redraw_soon())

    def start(self) -> None:
        self._running = True
        for controller in self.by_name.values():
            controller.inbox.start()

    def stop(self) -> None:
        for controller in self.by_name.values():
            controller.inbox.stop()

    def add(
        self,
        name: str,
        link: StationLink,
        shut_down: Callable[[], object] | None = None,
        fingerprint: str = "",
    ) -> StationController:
        entries = MenuEntries(name, *self._for_menus, shut_down, fingerprint)
        controller = StationController(name, link, entries, *self._for_controllers)
        self.by_name = {**self.by_name, name: controller}
        if self._running:
            controller.inbox.start()
        controller.redraw_soon()
        return controller

    def remove(self, name: str) -> None:
        removed = self.by_name[name]
        self.by_name = {other: kept for other, kept in self.by_name.items() if other != name}
        removed.inbox.stop()

    def redraw_soon(self) -> None:
        for controller in self.by_name.values():
            controller.redraw_soon()
