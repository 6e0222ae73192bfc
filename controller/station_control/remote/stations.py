"""The extra tables: which are paired, which ask to be, and what they send."""

import logging
import threading
import time
from functools import partial
from typing import TYPE_CHECKING

from controller.contract import text
from controller.desk.desk import Verdict
from controller.desk.desks import Desks
from controller.extras import broker
from controller.extras.far_station import FarStation
from controller.problems import Conflict, NotFound, Unavailable
from controller.rooms.opening import MAIN_STATION
from controller.rooms.service import Rooms
from controller.station import wire
from controller.store.folder import Store

if TYPE_CHECKING:
    from controller.extras.connection import Connection

MOST_STATIONS = 12
_MOST_REQUESTS = 16
_REQUEST_SECONDS = 10
_QUIET_LOG_SECONDS = 60
_STORED_AS = "stations"
_log = logging.getLogger(__name__)


class ExtraStations:
    """With no broker set up, there are none, and nothing connects to anything."""

    def __init__(self, store: Store, rooms: Rooms, desks: Desks) -> None:
        self.access = broker.read_access(store.folder)
        self.paired: dict[str, FarStation] = {}
        self._values = store.values
        self._rooms = rooms
        self._desks = desks
        self._connection: Connection | None = None
        self._requests: dict[wire.PairingRequest, float] = {}
        self._logged_at: dict[str, float] = {}
        self._stopping = threading.Event()
        for name in store.values.get(_STORED_AS) or ():
            self._add(name)

    @property
    def broker_up(self) -> bool:
        return self._connection is not None and self._connection.up

    def start(self) -> None:
        if self.access:
            from controller.extras.connection import Connection

            self._connection = Connection(self.access, self.receive, self._cut_off)
            self._connection.start()
            threading.Thread(target=self._keep_time, name="beats", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        if self._connection:
            self._connection.stop()

    def asking(self) -> list[tuple[str, str]]:
        """The name and check code of each table that is asking to be paired now."""
        return sorted((request.name, request.check_code) for request in self._live_requests())

    def pair(self, name: str, check_code: str) -> None:
        """A table of the same name, such as the Pi that this one replaces, loses its place."""
        asked = (r for r in self._live_requests() if (r.name, r.check_code) == (name, check_code))
        request = next(asked, None)
        if request is None or self._connection is None:
            raise NotFound(text("That table is no longer asking to be paired."))
        if name not in self.paired and len(self.paired) >= MOST_STATIONS:
            raise Conflict(text("{n} extra tables are paired, which is the most.", n=MOST_STATIONS))
        self._values.put({_STORED_AS: sorted({*self.paired, name})})
        if name not in self.paired:
            self._add(name)
        if not self._connection.command(broker.admitting(request)):
            raise Unavailable(text("The broker would not admit that table. See Mosquitto’s log."))
        self._requests = {r: at for r, at in self._requests.items() if r.name != name}

    def unpair(self, name: str) -> None:
        if name not in self.paired:
            raise NotFound(text("No extra table is called “{name}”.", name=name[:24]))
        self._rooms.attach(name, None)
        self.paired = {other: far for other, far in self.paired.items() if other != name}
        self._values.put({_STORED_AS: sorted(self.paired)})
        self._desks.remove(name)
        if self._connection and self._connection.up:
            self._connection.command(broker.dismissing(name))

    def receive(self, topic: str, payload: bytes) -> None:
        """A malformed, oversized, stale or unpaired message is dropped and logged."""
        far = next((far for name, far in self.paired.items() if topic == wire.up_topic(name)), None)
        try:
            if topic == wire.PAIRING_TOPIC:
                self._note_request(wire.read_pairing(payload))
            elif far is None:
                raise wire.BadMessage("not paired")
            else:
                self._act_on(far, wire.read_up(payload))
        except wire.BadMessage as fault:
            self._log_once(
                f"A message from {far.name if far else 'a stranger'} was dropped: {fault}."
            )

    def _act_on(self, far: FarStation, message: wire.Up) -> None:
        desk = self._desks.by_name[far.name]
        if isinstance(message, wire.Sent):
            desk.handle(far.admit(message))
            return
        was_online = far.online
        if far.hear(message):
            if not was_online:
                desk.announce(Verdict())  # An old refusal must not sound again.
            desk.refresh(force=True)

    def _note_request(self, request: wire.PairingRequest) -> None:
        if request.name == MAIN_STATION:
            raise wire.BadMessage("the name main is taken")
        live = self._live_requests()
        if request not in live and len(live) >= _MOST_REQUESTS:
            raise wire.BadMessage("too many")
        self._requests = {**live, request: time.monotonic()}

    def _live_requests(self) -> dict[wire.PairingRequest, float]:
        oldest = time.monotonic() - _REQUEST_SECONDS
        return {request: at for request, at in self._requests.items() if at > oldest}

    def _add(self, name: str) -> None:
        far = FarStation(name, partial(self._publish, name))
        self._desks.add(name, far, far.power_off)
        self.paired = {**self.paired, name: far}

    def _publish(self, name: str, message: wire.Down) -> None:
        if self._connection:
            self._connection.publish(wire.down_topic(name), message)

    def _cut_off(self) -> None:
        for far in self.paired.values():
            far.cut_off()

    def _keep_time(self) -> None:
        while not self._stopping.wait(wire.BEAT_SECONDS):
            for far in self.paired.values():
                far.beat()

    def _log_once(self, line: str) -> None:
        """A flood of bad messages must not become a flood of writes."""
        now = time.monotonic()
        if line not in self._logged_at or now - self._logged_at[line] > _QUIET_LOG_SECONDS:
            self._logged_at[line] = now
            _log.warning("%s", line)
