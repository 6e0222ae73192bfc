"""Cheap signs that an admin page may have changed, for all that changes with no request."""

from collections.abc import Callable
from dataclasses import dataclass

from controller.backups.service import Backups
from controller.network.reach import Reach
from controller.network.wifi import Wifi
from controller.setup.calendar import Calendar
from controller.setup.support import Support
from controller.station.station import Station
from controller.station_control.remote.stations import RemoteStations


@dataclass(frozen=True)
class AdminTriggers:
    """`stored` gives a value that changes with every commit to the database."""

    station: Station
    remote: RemoteStations
    backups: Backups
    support: Support
    calendar: Calendar
    wifi: Callable[[], Wifi | None]
    reach: Callable[[], Reach]
    stored: Callable[[], object]

    def of_page(self, path: str) -> object:
        """The display holds the set-up task, and every warning of the host screen."""
        return (self.station.display, self.stored(), self.reach(), self._particular(path))

    def _particular(self, path: str) -> object:
        station = self.station
        match path.removeprefix("/admin"):
            case "":
                clock = (self.calendar.now() // 60, self.calendar.has_network_time())
                return (station.devices(), station.rig.reader_hint(), clock)
            case "/job":
                return station.sounds_ever
            case "/settings":
                return (station.devices(), station.screen.outputs())
            case "/network" if wifi := self.wifi():
                doing = (wifi.busy, wifi.joining, wifi.failure, wifi.trouble)
                return (doing, wifi.hotspot, wifi.networks, wifi.other_addresses)
            case "/extra-tables":
                remote = self.remote
                tables = [(each.online, each.devices()) for each in list(remote.paired.values())]
                return (remote.broker_up, remote.asking(), tables)
            case "/backups":
                return self.backups.folder.files()
            case "/support":
                return self.support.log_bytes()
        return None
