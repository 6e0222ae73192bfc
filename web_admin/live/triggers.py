"""Cheap signs that a followed page may have changed. Its route is asked only when they do."""

from dataclasses import dataclass

from werkzeug.http import parse_cookie

from controller.lessons.overview import Overview
from controller.lessons.presence import Presence
from controller.lessons.tablets import Tablets
from controller.practice.sessions import Practices
from controller.retention.service import Retention
from controller.rooms.callers import Caller
from controller.rooms.service import Rooms
from controller.station.station import Station
from web_admin.http.shared_tablet import TABLET_COOKIE
from web_admin.live.admin_triggers import AdminTriggers
from web_admin.live.asgi import Scope, header
from web_admin.panels.station_panel import StationPanel


@dataclass(frozen=True)
class Triggers:
    rooms: Rooms
    overview: Overview
    presence: Presence
    station: Station
    stations: StationPanel
    retention: Retention
    practices: Practices
    tablets: Tablets
    admin: AdminTriggers

    def practice(self, caller: Caller) -> object:
        session = self.practices.current(caller)
        return session and session.step

    def tablet(self, scope: Scope) -> object:
        """Its own pupils and where they are. Other groups' moves change nothing here."""
        token = parse_cookie(header(scope, b"cookie")).get(TABLET_COOKIE)
        world, sharers = self.rooms.world, self.tablets.sharers(token) if token else []
        lessons = [world.lessons.get(sharer.place) for sharer in sharers]
        steps = [lesson and (lesson.step, lesson.game.id) for lesson in lessons]
        return (sharers, steps, [world.rooms.get(sharer.place) for sharer in sharers])

    def unannounced(self) -> object:
        """What changes with no move and no request, such as who is offline or stuck."""
        classes = filter(None, map(self.overview.of_class, self.rooms.world.lessons))
        waits = [
            ([group.stuck for group in each.groups], each.bell and each.bell.seconds_left > 0)
            for each in classes
        ]
        warnings = (self.station.display.warnings, self.retention.warning())
        return (self.presence.everybody(), waits, self.stations.lines(), warnings)
