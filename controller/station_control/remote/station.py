"""The daemon's link to one extra table: it sends displays, and checks what comes back."""

import secrets
import time
from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from controller.contract import text
from controller.contract.board import POINT_BY_ID
from controller.languages import translator
from controller.station import wire
from controller.station.display import DeviceStatus, Display, Input, Tapped
from controller.station_control.menu import Verdict
from hardware.uid import BadUid, parse_uid

_MOST_INPUTS_A_SECOND = 50


class RemoteStation:
    def __init__(
        self,
        name: str,
        publish: Callable[[wire.Down], None],
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.name = name
        self._publish = publish
        self._now = now
        self._latest: wire.Show | None = None
        self._status: wire.Status | None = None
        self._heard_at = 0.0
        self._tickets: deque[tuple[str, float]] = deque(maxlen=16)
        self._last_number = 0
        self._input_times: deque[float] = deque(maxlen=_MOST_INPUTS_A_SECOND)

    @property
    def online(self) -> bool:
        return self._status is not None and self._now() - self._heard_at < wire.FRESH_SECONDS

    def show(self, display: Display) -> None:
        self._latest = wire.Show(secrets.token_hex(6), display)
        if self.online:
            self._publish(self._latest)

    def devices(self) -> tuple[DeviceStatus, ...]:
        if self._status and self.online:
            return self._status.devices
        language = self._latest.display.output.language if self._latest else "en"
        words = text("The extra table “{name}” is not connected.", name=self.name)
        return (DeviceStatus(self.name, "screen", False, translator(language).say(words)),)

    def power_off(self) -> Verdict:
        if not (self._status and self._status.can_power_off):
            return Verdict(
                "refused", text("Only a Raspberry Pi table can be switched off from here.")
            )
        self._publish(wire.PowerOff())
        return Verdict()

    def beat(self) -> None:
        ticket = secrets.token_hex(8)
        self._tickets.append((ticket, self._now()))
        self._publish(wire.Beat(ticket))

    def cut_off(self) -> None:
        """Marks the station as offline. No input that it sent before now will count."""
        self._status = None
        self._tickets.clear()

    def hear(self, status: wire.Status) -> bool:
        """Notes a status. Returns whether the station has missed its latest display."""
        if self._status is None or status.session != self._status.session:
            self.cut_off()
            self._last_number = 0
            self.beat()
        self._status, self._heard_at = status, self._now()
        return self._latest is None or status.shown != self._latest.id

    def admit(self, sent: wire.Sent) -> Input:
        """Returns the input, or raises `BadMessage` if it is late, repeated or malformed."""
        now = self._now()
        issued = dict(self._tickets.copy()).get(sent.ticket)
        current = self._status is not None and sent.session == self._status.session
        if not current or issued is None or now - issued > wire.FRESH_SECONDS:
            raise wire.BadMessage("too late")
        if sent.number <= self._last_number:
            raise wire.BadMessage("a repeat")
        if len(self._input_times) == _MOST_INPUTS_A_SECOND and now - self._input_times[0] < 1:
            raise wire.BadMessage("too many")
        self._last_number = sent.number
        self._input_times.append(now)
        return _checked(sent.input) if isinstance(sent.input, Tapped) else sent.input


def _checked(tap: Tapped) -> Tapped:
    try:
        uid = parse_uid(tap.uid)
    except BadUid:
        raise wire.BadMessage("malformed") from None
    if tap.place is not None and tap.place not in POINT_BY_ID:
        raise wire.BadMessage("malformed")
    return replace(tap, uid=uid)
