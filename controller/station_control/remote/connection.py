"""The daemon's connection to its broker. It reconnects, and queues nothing while it is down."""

import logging
import secrets
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

import msgspec
from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion

from controller.contract import text
from controller.problems import Unavailable
from controller.station import wire
from controller.station_control.remote import broker

_log = logging.getLogger(__name__)
_ANSWER_SECONDS = 5


class BrokerConnection:
    """The callbacks run on the connection's own thread."""

    def __init__(
        self,
        access: broker.BrokerAccess,
        on_message: Callable[[str, bytes], None],
        on_lost: Callable[[], None],
    ) -> None:
        self._deliver = on_message
        self._answers: SimpleQueue[Any] = SimpleQueue()
        self._commanding = threading.Lock()
        self._client = client = Client(CallbackAPIVersion.VERSION2)
        client.username_pw_set(broker.DAEMON_USER, access.password)
        client.reconnect_delay_set(1, 2)
        client.on_connect = self._on_connect
        client.on_disconnect = lambda *_: on_lost()
        client.on_message = self._on_message
        client.connect_async(access.host, access.port, keepalive=10)

    @property
    def up(self) -> bool:
        return self._client.is_connected()

    def start(self) -> None:
        self._client.loop_start()

    def stop(self) -> None:
        self._client.disconnect()
        self._client.loop_stop()

    def publish(self, topic: str, message: object) -> None:
        self._client.publish(topic, msgspec.json.encode(message))

    def command(self, commands: list[broker.Command]) -> bool:
        """Changes who may use the broker. Gives whether the last command succeeded."""
        mark = secrets.token_hex(8)
        marked = [*commands[:-1], {**commands[-1], "correlationData": mark}]
        with self._commanding, suppress(Empty):
            self.publish(broker.CONTROL_TOPIC, {"commands": marked})
            while self.up:
                last = self._answers.get(timeout=_ANSWER_SECONDS)["responses"][-1]
                if last.get("correlationData") == mark:
                    return "error" not in last
        raise Unavailable(text("The broker is not answering. Check that Mosquitto is running."))

    def _on_connect(self, client: Client, *_: Any) -> None:
        if isinstance(connection := client.socket(), socket.socket):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        topics = (wire.up_topic("+"), wire.PAIRING_TOPIC, broker.ANSWER_TOPIC)
        client.subscribe([(topic, 0) for topic in topics])

    def _on_message(self, _: Client, __: Any, message: MQTTMessage) -> None:
        try:
            if message.topic == broker.ANSWER_TOPIC:
                self._answers.put(msgspec.json.decode(message.payload))
            else:
                self._deliver(message.topic, bytes(message.payload))
        except Exception:
            _log.exception("A station's message could not be handled.")
