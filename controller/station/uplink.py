"""An extra table's end of the MQTT link: it pairs, reconnects, and says when it is cut off."""

import logging
import secrets
import threading
import time
from collections.abc import Callable
from itertools import count
from typing import Any

import msgspec
from msgspec.structs import replace
from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion

from controller.contract import Text, text
from controller.languages import translator
from controller.station import wire
from controller.station.display import Display, Input, Notice, Task
from controller.station.station import Station

_log = logging.getLogger(__name__)
_RETRY_SECONDS = 0.5
_KEEP_ALIVE_SECONDS = 5


class Uplink:
    """`run` blocks until `stop` is set."""

    def __init__(
        self,
        station: Station,
        broker: tuple[str, int],
        identity: wire.PairingRequest,
        power_off: Callable[[], object] | None = None,
    ) -> None:
        self._station = station
        self._broker = broker
        self._identity = identity
        self._power_off = power_off
        self._client: Client | None = None
        self._session = self._ticket = self._shown = ""
        self._heard_at: float | None = None
        self._refused = False
        self._numbers = count(1)
        self._sending = threading.Lock()

    def run(self, stop: threading.Event, on_tick: Callable[[], object] = lambda: None) -> None:
        self._say_cut_off()
        self._station.start(self.send)
        while not stop.is_set():
            try:
                self._run_connection(stop, on_tick)
                if self._refused:
                    self._ask_to_be_paired()
            except OSError:
                self._refused = False
            self._say_cut_off()
            on_tick()
            stop.wait(_RETRY_SECONDS)

    def send(self, event: Input) -> None:
        """An input that cannot go now is refused at the table. It is never kept for later."""
        with self._sending:
            if self._connected():
                self._publish(wire.Sent(self._session, next(self._numbers), self._ticket, event))
                return
            words = self._say(text("Not connected, so that did not count. Try again in a moment."))
            notice = Notice(-next(self._numbers), words, "refused")
        self._station.show(replace(self._station.display, notice=notice))

    def _run_connection(self, stop: threading.Event, on_tick: Callable[[], object]) -> None:
        """Connects, and returns when the connection is lost or `stop` is set."""
        lost, name = threading.Event(), self._identity.name
        client = Client(CallbackAPIVersion.VERSION2, reconnect_on_failure=False)
        client.username_pw_set(wire.username(name), self._identity.password)
        client.on_connect = self._on_connect
        client.on_subscribe = lambda *_: self._report()
        client.on_disconnect = lambda *_: lost.set()
        client.on_message = self._on_message
        client.connect(*self._broker, keepalive=_KEEP_ALIVE_SECONDS)
        self._client, self._session = client, secrets.token_hex(8)
        client.loop_start()
        try:
            while not stop.is_set() and not lost.wait(_RETRY_SECONDS):
                on_tick()
                if not self._connected():
                    self._say_cut_off()
        finally:
            self._heard_at = None
            client.disconnect()
            client.loop_stop()

    def _ask_to_be_paired(self) -> None:
        client = Client(CallbackAPIVersion.VERSION2, reconnect_on_failure=False)
        client.connect(*self._broker, keepalive=_KEEP_ALIVE_SECONDS)
        client.loop(_RETRY_SECONDS)
        client.publish(wire.PAIRING_TOPIC, msgspec.json.encode(self._identity))
        client.disconnect()

    def _on_connect(self, client: Client, _: Any, __: Any, reason: Any, ___: Any) -> None:
        self._refused = reason.is_failure
        if not self._refused:
            client.subscribe(wire.down_topic(self._identity.name))

    def _on_message(self, _: Client, __: Any, message: MQTTMessage) -> None:
        try:
            match wire.read_down(bytes(message.payload)):
                case wire.Beat(ticket):
                    self._ticket, self._heard_at = ticket, time.monotonic()
                    self._report()
                case wire.Show(id, display):
                    self._shown, self._heard_at = id, time.monotonic()
                    self._station.show(display)
                case wire.PowerOff() if self._power_off:
                    self._power_off()
        except Exception as error:
            _log.warning("A message from the main table was dropped (%s).", type(error).__name__)

    def _report(self) -> None:
        devices = self._station.devices()
        self._publish(wire.Status(self._session, self._shown, devices, bool(self._power_off)))

    def _publish(self, message: wire.Up) -> None:
        if self._client:
            self._client.publish(wire.up_topic(self._identity.name), msgspec.json.encode(message))

    def _connected(self) -> bool:
        heard_at = self._heard_at
        return heard_at is not None and time.monotonic() - heard_at < wire.FRESH_SECONDS

    def _say_cut_off(self) -> None:
        self._shown = ""
        title = self._say(text("Extra table “{name}”", name=self._identity.name))
        if self._refused:
            hint = text("Pair this table on the main table’s admin page. It shows the same code.")
            scene = Task(title, self._identity.check_code, self._say(hint), "link")
        else:
            hint = text("Check that it is on, and on the same network. Nothing is lost.")
            subject = self._say(text("Looking for the main table"))
            scene = Task(title, subject, self._say(hint), "wifi-off", "amber")
        if scene != self._station.display.scene:
            self._station.show(Display(scene, output=self._station.display.output))

    def _say(self, words: Text) -> str:
        return translator(self._station.display.output.language).say(words)
