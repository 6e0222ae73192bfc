"""The live part of the teacher's page: the class, the other rooms, the tables and any warnings."""

from dataclasses import dataclass

from controller.contract import Text
from controller.retention.idle_rooms import IdleRooms
from controller.retention.service import Retention
from controller.rooms.service import Rooms
from controller.rooms.views import RoomViews
from controller.station.station import Station
from web_admin.http.replies import html
from web_admin.panels.class_panel import ClassPanels
from web_admin.panels.room_card import RoomCards
from web_admin.panels.station_panel import StationPanel
from web_admin.rendering.dates import written


@dataclass(frozen=True)
class HostPanel:
    rooms: Rooms
    station: Station
    cards: RoomCards
    class_panels: ClassPanels
    stations: StationPanel
    idle_rooms: IdleRooms
    retention: Retention

    def mark(self) -> object:
        """A value that changes whenever the panel would."""
        cards = [self.cards.mark(views) for views in self._outside_class()]
        whole_class, warnings = self.class_panels.current(), self._warnings()
        idle = self.idle_rooms.all()
        return (cards, whole_class and whole_class.mark, self.stations.lines(), warnings, idle)

    def drawn(self) -> str:
        whole_class = self.class_panels.current()
        return html(
            "host/rooms.html",
            cards=[self.cards.drawn(views) for views in reversed(self._outside_class())],
            whole_class=whole_class.drawn() if whole_class else "",
            stations=self.stations.drawn(),
            warnings=self._warnings(),
            idle=[(room, written(room.used)) for room in self.idle_rooms.all()],
        )

    def _warnings(self) -> list[Text | str]:
        leap = self.retention.warning()
        return [*self.station.display.warnings, *([leap] if leap else [])]

    def _outside_class(self) -> list[RoomViews]:
        shown = self.class_panels.current()
        code = shown.lesson.code if shown else None
        return [v for v in self.rooms.world.rooms.values() if v.room.roster.lesson_code != code]
