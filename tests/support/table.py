"""The whole controller in this process, on virtual devices and a clock that tests wind on."""

from controller.app import Application
from controller.backups.damage import open_sound_store
from controller.backups.restoring import apply_staged
from controller.catalogue import find_games
from controller.lights.strip import StripCompositor
from controller.rooms.callers import THE_HOST
from controller.rooms.clock import Clock
from controller.setup.calendar import Calendar
from controller.setup.settings import SettingsStore
from controller.station.station import Station
from hardware.ports import Health
from hardware.rig import open_rig
from hardware.virtual import VirtualSpeaker


class WoundClock(Clock):
    def __init__(self):
        super().__init__()
        self.seconds = 0.0

    def now(self):
        return self.seconds

    def real_seconds_until(self, moment):
        return 0.0 if moment <= self.seconds else None


class RecordingScreen:
    def __init__(self):
        self.speaker = VirtualSpeaker()
        self.displays = []
        self.output = ""

    def start(self):
        pass

    def show(self, display):
        self.displays.append(display)

    def png(self):
        from io import BytesIO

        from PIL import Image

        Image.new("RGB", (16, 9)).save(picture := BytesIO(), "PNG")
        return picture.getvalue()

    def input_at(self, x, y):
        return None

    def health(self):
        return Health(True)

    def outputs(self):
        return {"Device": "USB Speaker (Device)"}

    def play_through(self, output):
        self.output = output

    def close(self):
        pass


class RecordingMachine:
    can_power_off = True
    local_only = False
    https = None

    def __init__(self):
        self.address = "table.test:8080"
        self.asked = []

    def url(self, chosen_address):
        return f"http://{chosen_address or self.address}" if self.address else ""

    def power_off(self):
        self.asked.append("power_off")

    def reboot(self):
        self.asked.append("reboot")

    def restart_daemon(self):
        self.asked.append("restart_daemon")


class Table:
    """`with Table(tmp_path) as table:`, or the `table` fixture. `app` is what the web side gets."""

    def __init__(self, data, hardware="virtual", catalogue=None, wifi=None, date=None):
        """`date` stands in for the machine's own, and gives Unix time."""
        self._date = date
        self.data = data
        self.clock = WoundClock()
        self.machine = RecordingMachine()
        self._hardware = hardware
        self._wifi = wifi
        self._catalogue = catalogue or find_games()

    def __enter__(self):
        apply_staged(self.data)
        store = open_sound_store(self.data, self._catalogue)
        settings = SettingsStore(store.values, self.data)
        rig = open_rig(self._hardware, settings.current.hardware)
        self.screen = RecordingScreen()
        station = Station(
            rig,
            self.screen,
            StripCompositor(self._catalogue),
            self._catalogue,
            settings.current.led_map,
            self.clock.now,
        )
        try:
            calendar = self._date and Calendar(store.values, self._date, lambda: False)
            self.app = Application(
                store,
                self._catalogue,
                settings,
                station,
                self.clock,
                self.machine,
                self._wifi,
                calendar,
            )
        except BaseException:
            station.close()
            store.close()
            raise
        self.rooms = self.app.rooms
        self.app.start()
        return self

    def __exit__(self, *_):
        self.app.stop()
        self.app.store.close()

    def restart(self):
        self.__exit__()
        self.__enter__()

    def advance(self, seconds):
        """Winds the clock on. One timer fires in each room. Bots need `bots.take_turns`."""
        self.clock.seconds += seconds
        assert self.rooms.answers()
        self.app.main_controller.redraw().result()
        self.app.station.paint()

    def open(self, game, **options):
        return self.rooms.open(game, options).code

    def join(self, code, name, **how):
        """Gives the person as a caller."""
        return self.rooms.whereabouts(self.rooms.join(code, name, **how).token)[0]

    def move(self, code, type, by=THE_HOST, id=None, stamp=None, **fields):
        self.rooms.move(code, by, {"type": type, **fields}, id, stamp)

    def order(self, type, by=THE_HOST, id=None, stamp=None, **fields):
        """A move in the current lesson."""
        lessons = self.app.lessons
        lessons.move(lessons.current().code, by, {"type": type, **fields}, id, stamp)

    def view(self, code, by=THE_HOST):
        return self.rooms.views(code).view(by)

    def tap(self, card, place=None):
        """A card, written DECK/ID, on the reader."""
        deck, _, id = card.partition("/")
        self.app.api_inputs.tap(self.app.library.uids(deck)[id], place)

    @property
    def display(self):
        self.app.main_controller.redraw().result()
        return self.app.station.display

    def choose(self, *labels):
        """Works the three buttons to each menu item in turn."""
        for label in labels:
            menu = self.display.menu
            wanted = [item.label for item in menu.items].index(label)
            for _ in range((wanted - menu.cursor) % len(menu.items)):
                self.app.api_inputs.press("next")
            self.app.api_inputs.press("ok")
