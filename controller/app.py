"""Builds the controller's parts from a store, a clock and a station, and starts and stops them."""

import logging
import threading
from urllib.parse import urlsplit

from controller.backups.service import Backups
from controller.catalogue import Catalogue
from controller.content.deck_editor import DeckEditor
from controller.content.pieces import ContentLibrary
from controller.content.questions import QuestionBank
from controller.contract.translator import Translator
from controller.languages import translator
from controller.lessons.launcher import GameLauncher
from controller.lessons.overview import Overview
from controller.lessons.presence import Presence
from controller.lessons.results import LessonArchive
from controller.lessons.service import Lessons
from controller.lessons.tablets import Tablets
from controller.machine import Machine
from controller.network.hotspot import HOTSPOT_ADDRESS
from controller.network.reach import Reach, reach_of
from controller.network.wifi import Wifi
from controller.practice.sessions import Practices
from controller.reports import ReportArchive
from controller.retention.idle_rooms import IdleRooms
from controller.retention.service import Retention
from controller.rooms.bots import Bots
from controller.rooms.clock import Clock
from controller.rooms.history import History
from controller.rooms.lesson_sync import LessonSync
from controller.rooms.lifecycle import MAIN_STATION, RoomLifecycle
from controller.rooms.lobby import Lobbies
from controller.rooms.offers import Advice
from controller.rooms.referee import Referee
from controller.rooms.room import Room
from controller.rooms.service import Rooms
from controller.setup.calendar import Calendar
from controller.setup.checklist import Checklist
from controller.setup.runner import SetupRunner
from controller.setup.settings import Settings, SettingsStore
from controller.setup.staff import Staff
from controller.setup.support import Support
from controller.setup.tag_registry import TagRegistry
from controller.station.station import Station
from controller.station_control.api_inputs import ApiInputs
from controller.station_control.controller import TableStatus
from controller.station_control.controllers import StationControllers
from controller.station_control.lobby_advice import lobby_advice
from controller.station_control.remote.stations import RemoteStations
from controller.store.folder import Store

_log = logging.getLogger(__name__)
_WATCH_SECONDS = 1.0
_TEND_SECONDS = 20.0


class Application:
    def __init__(
        self,
        store: Store,
        catalogue: Catalogue,
        settings: SettingsStore,
        station: Station,
        clock: Clock,
        machine: Machine,
        wifi: Wifi | None = None,
        calendar: Calendar | None = None,
    ) -> None:
        """`wifi` is given only where the table looks after the machine's network."""
        self.store = store
        self.catalogue = catalogue
        self.settings = settings
        self.station = station
        self.machine = machine
        self.wifi = wifi
        self.reach = self._find_reach()
        self.staff = Staff(store)
        self.library = ContentLibrary(store, catalogue, virtual_tags=station.rig.mode == "virtual")
        self.calendar = calendar or Calendar(store.values)
        self.checklist = Checklist(store, self.library, self.staff, settings)
        lobbies = Lobbies(catalogue, self.library)
        self.referee = Referee(lobbies, self.library, History(store.matches, self.calendar.now))
        lifecycle = RoomLifecycle(catalogue, lobbies, self.referee)
        sync = LessonSync(store.lessons, catalogue, self.referee, self.calendar.now)
        self.rooms = Rooms(store.matches, catalogue, self.referee, lifecycle, sync, clock)
        self.questions = QuestionBank(store, catalogue)
        self.deck_editor = DeckEditor(store, self.library, self.refresh)
        self.tags = TagRegistry(store, catalogue, self.library, self.refresh)
        self.bots = Bots(self.rooms, self.referee)
        self.presence = Presence()
        self.lessons = Lessons(self.rooms, lifecycle, lobbies, sync, catalogue, self.questions)
        self.lesson_archive = LessonArchive(sync)
        self.launcher = GameLauncher(self.rooms, lifecycle, catalogue, self.library, station)
        self.overview = Overview(self.rooms, self.lessons, self.presence)
        self.tablets = Tablets(self.rooms)
        self.practices = Practices(self.rooms, lobbies, self.lessons)
        self.backups = Backups(store, catalogue, self.rooms, self.checklist)
        self.idle_rooms = IdleRooms(store.matches, sync, catalogue, self.rooms, self.calendar)
        self.retention = Retention(
            store, self.rooms, self.idle_rooms, self.backups.folder, settings, self.calendar
        )
        self.reports = ReportArchive(store.reports, self.lesson_archive, catalogue, self.calendar)
        self.support = Support(store, station, settings, self.calendar, self.checklist, self.rooms)
        self.controllers = StationControllers(
            self.rooms,
            self.library,
            catalogue,
            self.lessons,
            self.overview,
            self._status,
            station.now,
        )
        shut_down = machine.power_off if machine.can_power_off else None
        fingerprint = machine.https.fingerprint if machine.https else ""
        self.main_controller = self.controllers.add(MAIN_STATION, station, shut_down, fingerprint)
        self.api_inputs = ApiInputs(station, self.main_controller)
        self.remote_stations = RemoteStations(store, self.rooms, self.controllers)
        self.setup_runner = SetupRunner(self.main_controller, self.rooms)
        self._conditions: object = None
        self._stopping = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="watcher", daemon=True)
        self._tender = threading.Thread(target=self._tend, name="data", daemon=True)

    @property
    def translator(self) -> Translator:
        return translator(self.settings.current.language)

    def start(self) -> None:
        self.settings.subscribe(self._apply)
        self.rooms.start()
        self.retention.start()
        self.bots.start()
        self.station.start(self.api_inputs.from_station)
        self.refresh()
        self.controllers.start()
        self.main_controller.redraw().result()
        self.remote_stations.start()
        self._watcher.start()
        self._tender.start()
        if self.wifi:
            self.wifi.start()

    def stop(self) -> None:
        self._stopping.set()
        self._watcher.join()
        self._tender.join()
        if self.wifi:
            self.wifi.stop()
        self.remote_stations.stop()
        self.bots.stop()
        self.controllers.stop()
        self.station.close()
        self.rooms.stop()
        self.backups.back_up_if_changed()

    def refresh(self) -> None:
        """Call after changing tags or decks, so that lobbies and screens are made again."""
        self.rooms.redraw(self.translator, self._advise)

    def look_around(self) -> None:
        """Checks for a device that came or went, a new address, and a command's imports."""
        self.reach = self._find_reach()
        if self.wifi:
            rooms = [views.room for views in self.rooms.world.rooms.values()]
            match_open = any(room.in_progress and room.roster.people for room in rooms)
            self.wifi.note_play(phones_online=self.presence.anybody(), match_open=match_open)
        devices = [controller.link.devices() for controller in self.controllers.by_name.values()]
        conditions = (devices, self.store.database.outside_changes())
        if conditions != self._conditions:
            self._conditions = conditions
            self.refresh()
        self.controllers.redraw_soon()

    def _watch(self) -> None:
        while not self._stopping.wait(_WATCH_SECONDS):
            try:
                self.look_around()
            except Exception:
                _log.exception("Looking at the devices failed.")

    def _tend(self) -> None:
        while not self._stopping.wait(_TEND_SECONDS):
            try:
                self.retention.tend()
                self.backups.back_up_if_due()
            except Exception:
                _log.exception("Erasing or backing up failed.")

    def _apply(self, before: Settings, after: Settings) -> None:
        self.station.led_map = after.led_map
        self.station.screen.play_through(after.hardware.audio_device)
        if after.hardware != before.hardware:
            rig = self.station.rig
            self.station.replace_rig(lambda: rig.reopened(after.hardware))
        self.reach = self._find_reach()
        self.refresh()
        # Not waited for, because the station's own thread also changes settings.
        self.main_controller.redraw()
        self.station.paint()

    def _find_reach(self) -> Reach:
        # A name that the technician chose means nothing on the table's own Wi-Fi.
        on_hotspot = self.wifi and self.wifi.hotspot
        chosen, https, local_only = (
            self.settings.current,
            self.machine.https,
            self.machine.local_only,
        )
        url = own = self.machine.url(HOTSPOT_ADDRESS if on_hotspot else chosen.address)
        if chosen.public_url and not on_hotspot and (own or local_only):
            url = chosen.public_url
        staff_url = https.url(urlsplit(own).hostname or "") if https and own else ""
        return reach_of(url, self.wifi, local_only=local_only)._replace(staff_url=staff_url)

    def _status(self) -> TableStatus:
        failure = self.wifi.fresh_failure if self.wifi else None
        warnings = tuple(filter(None, (self.rooms.trouble, self.backups.warning(), failure)))
        return TableStatus(self.reach, self.settings.current.output, warnings)

    def _advise(self, room: Room) -> Advice:
        controllers = (
            controller
            for name, controller in self.controllers.by_name.items()
            if name in room.roster.stations
        )
        devices = (device for controller in controllers for device in controller.link.devices())
        real_reader = self.station.rig.has_real_reader
        return lobby_advice(room, self.library, devices, real_reader=real_reader)
