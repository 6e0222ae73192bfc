"""The extra tables: which are paired, which ask to be, and what they send."""

import logging
import threading
import time
from functools import partial
from typing import TYPE_CHECKING

from controller.contract import text
from controller.problems import Conflict, NotFound, Unavailable
from controller.rooms.lifecycle import MAIN_STATION
from controller.rooms.service import Rooms
from controller.station import wire
from controller.station_control.controllers import StationControllers
from controller.station_control.remote import broker
from controller.station_control.remote.station import RemoteStation
from controller.store.folder import Store

if TYPE_CHECKING:
    from controller.station_control.remote.connection import BrokerConnection

MOST_STATIONS = 12
_MOST_REQUESTS = 16
_REQUEST_SECONDS = 10
_QUIET_LOG_SECONDS = 60
_STORED_AS = "stations"
_log = logging.getLogger(__name__)


class RemoteStations:
    """Until a broker is set up, there are no extra tables and no connection is made."""

    def __init__(self, store: Store, rooms: Rooms, controllers: StationControllers) -> None:
        self.access = broker.read_access(store.folder)
        self.paired: dict[str, RemoteStation] = {}
        self._values = store.values
        self._rooms = rooms
        self._controllers = controllers
        self._connection: BrokerConnection | None = None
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
            from controller.station_control.remote.connection import BrokerConnection

            self._connection = BrokerConnection(self.access, self.receive, self._cut_off)
            self._connection.start()
            threading.Thread(target=self._send_beats, name="mqtt-beats", daemon=True).start()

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
        self.paired = {other: remote for other, remote in self.paired.items() if other != name}
        self._values.put({_STORED_AS: sorted(self.paired)})
        self._controllers.remove(name)
        if self._connection and self._connection.up:
            self._connection.command(broker.dismissing(name))

    def receive(self, topic: str, payload: bytes) -> None:
        """A malformed, oversized, stale or unpaired message is dropped and logged."""
        remote = next((s for name, s in self.paired.items() if topic == wire.up_topic(name)), None)
        try:
            if topic == wire.PAIRING_TOPIC:
                self._note_request(wire.read_pairing(payload))
            elif remote is None:
                raise wire.BadMessage("not paired")
            else:
                self._act_on(remote, wire.read_up(payload))
        except wire.BadMessage as fault:
            self._log_once(
                f"A message from {remote.name if remote else 'a stranger'} was dropped: {fault}."
            )

    def _act_on(self, remote: RemoteStation, message: wire.Up) -> None:
        controller = self._controllers.by_name[remote.name]
        if isinstance(message, wire.Sent):
            controller.submit(remote.admit(message))
            return
        was_online = remote.online
        if remote.hear(message):
            # After an outage, an old refusal must not sound again.
            controller.resend(keep_notice=was_online)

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
        remote = RemoteStation(name, partial(self._publish, name))
        self._controllers.add(name, remote, remote.power_off)
        self.paired = {**self.paired, name: remote}

    def _publish(self, name: str, message: wire.Down) -> None:
        if self._connection:
            self._connection.publish(wire.down_topic(name), message)

    def _cut_off(self) -> None:
        for remote in self.paired.values():
            remote.cut_off()

    def _send_beats(self) -> None:
        while not self._stopping.wait(wire.BEAT_SECONDS):
            for remote in self.paired.values():
                remote.beat()

    def _log_once(self, line: str) -> None:
        """A flood of bad messages must not become a flood of writes."""
        now = time.monotonic()
        if line not in self._logged_at or now - self._logged_at[line] > _QUIET_LOG_SECONDS:
            self._logged_at[line] = now
            _log.warning("%s", line)
