"""Which room each table serves, for the teacher's page."""

from dataclasses import dataclass
from typing import NamedTuple

from controller.rooms.service import Rooms
from controller.station_control.controllers import StationControllers
from controller.station_control.remote.stations import RemoteStations
from web_admin.http.replies import html


class StationLine(NamedTuple):
    name: str
    code: str | None
    online: bool


@dataclass(frozen=True)
class StationPanel:
    rooms: Rooms
    controllers: StationControllers
    remote: RemoteStations

    def lines(self) -> list[StationLine]:
        paired = self.remote.paired
        return [
            StationLine(name, self._code_at(name), name not in paired or paired[name].online)
            for name in list(self.controllers.by_name)
        ]

    def drawn(self) -> str:
        """Returns the panel's HTML, which is empty with one table and no class."""
        rooms = [views.room for views in self.rooms.world.rooms.values()]
        lessons = list(self.rooms.world.lessons)
        if not (lessons or (rooms and self.remote.paired)):
            return ""
        return html(
            "class/stations.html",
            stations=self.lines(),
            rooms=rooms,
            lessons=lessons,
        )

    def _code_at(self, station: str) -> str | None:
        if lesson := self.rooms.world.lesson_at(station):
            return lesson.code
        views = self.rooms.at_station(station)
        return views.room.code if views else None
