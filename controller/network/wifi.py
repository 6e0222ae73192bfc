"""Decides what a Pi's radio does: be the table's own Wi-Fi, or join another.

All talk with NetworkManager happens on this module's thread. Other threads only read attributes
and leave requests.
"""

import logging
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from pathlib import Path

from controller.contract import Text, text
from controller.network.address import lan_addresses
from controller.network.hotspot import HOTSPOT_ADDRESS, kept_hotspot, new_hotspot
from controller.network.nmcli import HOTSPOT_PROFILE, Network, Nmcli, Radio
from controller.problems import Conflict, Malformed, Problem, Unavailable
from controller.station.display import Hotspot

_log = logging.getLogger(__name__)
_TICK_SECONDS = 1.0
# Time for the answer to reach the browser whose connection is about to drop.
ANSWER_SECONDS = 2
FAIR_WAIT_SECONDS = 45
# A router that restarts in mid-match should find the table still waiting for it.
LONG_WAIT_SECONDS = 180
# How long the hotspot must have gone unused before it closes.
CABLE_QUIET_SECONDS = 60
SEARCH_QUIET_SECONDS = 300
MATCH_QUIET_SECONDS = 1800
_FAILURE_SHOWN_SECONDS = 300
_RADIO_START_SECONDS = 10
_MOST_SSID_BYTES = 32
_RAW_KEY = re.compile(r"[0-9a-fA-F]{64}")


class Wifi:
    """`hotspot` is `own` while the table's own Wi-Fi is open. `joining` is set during a join.

    `failure` says why the last join failed, and `trouble` why the radio cannot be used.
    """

    def __init__(
        self,
        data: Path,
        nmcli: Nmcli,
        addresses: Callable[[], list[str]] = lan_addresses,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        kept = kept_hotspot(data)
        self.own = kept or new_hotspot(data)
        self.hotspot: Hotspot | None = None
        self.networks: tuple[Network, ...] = ()
        self.joining: Network | None = None
        self.failure: Text | None = None
        self.trouble: Text | None = None
        self._nmcli = nmcli
        self._addresses = addresses
        self._now = now
        self._own_is_new = kept is None
        self._match_open = False
        self._request: tuple[float, Callable[[], None]] | None = None
        self._requesting = threading.Lock()
        self._stopping = threading.Event()
        self._online_at = self._searched_at = now()
        self._played_at = self._visited_at = self._failed_at = self._adopted_at = -inf

    def start(self) -> None:
        threading.Thread(target=self._run, name="wifi", daemon=True).start()

    def stop(self) -> None:
        """Leaves the network as it is, so that phones stay on it while the daemon restarts."""
        self._stopping.set()

    @property
    def busy(self) -> bool:
        return self._request is not None

    @property
    def other_addresses(self) -> list[str]:
        return [address for address in self._addresses() if address != HOTSPOT_ADDRESS]

    @property
    def fresh_failure(self) -> Text | None:
        return self.failure if self._since(self._failed_at) < _FAILURE_SHOWN_SECONDS else None

    def note_play(self, *, phones_online: bool, match_open: bool) -> None:
        """`match_open` is whether a match that has phones in it is unfinished."""
        self._match_open = match_open
        if phones_online:
            self._played_at = self._now()

    def note_visit(self, *, by_staff: bool) -> None:
        """Notes a request. Only a pupil's keeps the hotspot open once a cable is plugged in."""
        self._visited_at = self._now()
        if not by_staff:
            self._played_at = self._now()

    def listen(self) -> None:
        """Brings `networks` up to date, if that changes nothing about the radio."""
        if not self.hotspot:
            with suppress(Conflict):
                self._ask(lambda: None if self._nmcli.radio().is_off else self._list())

    def scan(self) -> None:
        """One radio cannot search while it is an access point, so this closes it for a moment."""
        if self.hotspot:
            self._refuse_in_match()
        self._ask(self._search if self.hotspot else self._list)

    def join(self, name: str, password: str) -> None:
        """A name that the last scan did not hear is tried as a hidden network."""
        heard = next((network for network in self.networks if network.name == name), None)
        network = heard or Network(name.encode(), "wpa-psk" if password else "open", hidden=True)
        _check(network, password)
        self._refuse_in_match()
        self._ask(lambda: self._join(network, password if network.needs_password else ""), network)

    def tick(self) -> None:
        try:
            if self._request is None:
                self._keep_reachable()
            elif self._now() >= self._request[0]:
                try:
                    self._request[1]()
                finally:
                    self._request = self.joining = None
        except Problem as problem:
            self.trouble = problem.reason

    def _run(self) -> None:
        while not self._stopping.wait(_TICK_SECONDS):
            try:
                self.tick()
            except Exception:
                _log.exception("Looking after the Wi-Fi failed.")

    def _ask(self, job: Callable[[], None], joining: Network | None = None) -> None:
        with self._requesting:
            if self.busy:
                raise Conflict(text("The Wi-Fi is busy. Try again in a moment."), "wifi_busy")
            if joining:
                self.joining, self.failure = joining, None
            self._request = (self._now() + (ANSWER_SECONDS if joining or self.hotspot else 0), job)

    def _keep_reachable(self) -> None:
        addresses = self._addresses()
        if HOTSPOT_ADDRESS not in addresses:
            self.hotspot = None
        elif not self.hotspot and self._since(self._adopted_at) >= FAIR_WAIT_SECONDS:
            self._adopt()
        if self.hotspot:
            self._give_way(cable=len(addresses) > 1)
        if addresses:
            self._online_at = self._now()
        elif self._since(self._online_at) >= FAIR_WAIT_SECONDS:
            self._open_after_waiting()

    def _adopt(self) -> None:
        """Takes over the hotspot that the daemon left open when it restarted."""
        self._adopted_at = self._now()
        radio = self._nmcli.radio()
        if radio.profile in self._nmcli.profiles_named(HOTSPOT_PROFILE):
            self.hotspot, self._played_at = self.own, self._now()
            if self._own_is_new:
                self._open(radio)

    def _open_after_waiting(self) -> None:
        patient = self._since(self._online_at) < LONG_WAIT_SECONDS
        if (patient and self._mid_match()) or self._since(self._searched_at) < FAIR_WAIT_SECONDS:
            return
        self._searched_at = self._now()
        if not (patient and self._radio().is_connecting):
            self._search()

    def _give_way(self, *, cable: bool) -> None:
        if self._mid_match() or self._since(self._played_at) < CABLE_QUIET_SECONDS:
            return
        quiet = self._since(max(self._played_at, self._visited_at, self._searched_at))
        if cable and self._since(self._searched_at) >= FAIR_WAIT_SECONDS:
            self._searched_at = self._now()
            self._close()
        elif quiet >= SEARCH_QUIET_SECONDS:
            self._searched_at = self._now()
            if self._nmcli.saved():
                self._search()

    def _search(self) -> None:
        """Ends on a saved network if one is in range and lets the table in, else on the hotspot."""
        self._close()
        with suppress(Unavailable):
            self._list()
        radio, heard = self._radio(), {network.ssid for network in self.networks}
        for saved in self._nmcli.saved():
            if saved.hidden or saved.ssid in heard:
                with suppress(Unavailable):
                    self._nmcli.bring_up(radio, saved.uuid)
                    return
        if not self.other_addresses:
            self._open(radio)

    def _list(self) -> None:
        heard = self._nmcli.scan(self._radio())
        self.networks = tuple(network for network in heard if network.name != self.own.name)
        self.trouble = None

    def _join(self, network: Network, password: str) -> None:
        before, had_hotspot = None, self.hotspot
        try:
            before = self._radio()
            self._close()
            self._nmcli.join(before, network, password)
        except Unavailable as problem:
            self._failed_at = self._now()
            self.failure = text(
                "Could not join “{name}”. {cause}", name=network.name, cause=problem.reason
            )
            if before and before.profile and not had_hotspot:
                with suppress(Unavailable):
                    self._nmcli.bring_up(before, before.profile)
            if before and (had_hotspot or not self.other_addresses):
                self._open(before)
        else:
            _log.info("Joined a Wi-Fi network.")
            self._online_at = self._now()
            self._list()

    def _radio(self) -> Radio:
        """Returns the radio, switched on. Raspberry Pi OS keeps it off until Wi-Fi is set up."""
        if (radio := self._nmcli.radio()).is_off:
            self._nmcli.switch_on()
            for _ in range(_RADIO_START_SECONDS):
                if not (radio := self._nmcli.radio()).is_off or self._stopping.wait(1):
                    return radio
            raise Unavailable(text("The Wi-Fi is switched off. Set its country in raspi-config."))
        return radio

    def _open(self, radio: Radio) -> None:
        self._nmcli.open_hotspot(radio, self.own)
        self.hotspot, self.trouble, self._searched_at = self.own, None, self._now()
        _log.info("Opened the table's own Wi-Fi.")

    def _close(self) -> None:
        if self.hotspot:
            self._nmcli.close_hotspot()
            self.hotspot = None
            _log.info("Closed the table's own Wi-Fi.")

    def _refuse_in_match(self) -> None:
        if self._mid_match():
            reason = text("That would cut off pupils in a match. Let it end, or close its room.")
            raise Conflict(reason, "match_running")

    def _mid_match(self) -> bool:
        """Whether a match is unfinished and its phones, which may be asleep, were here recently."""
        return self._match_open and self._since(self._played_at) < MATCH_QUIET_SECONDS

    def _since(self, moment: float) -> float:
        return self._now() - moment


def _check(network: Network, password: str) -> None:
    length = len(password.encode())
    if not 0 < len(network.ssid) <= _MOST_SSID_BYTES or b"\0" in network.ssid:
        reason = text("A network’s name has 1 to 32 characters, or fewer if some are not English.")
    elif network.security == "unsupported":
        reason = text(
            "The table cannot join “{name}”, which needs a user name or uses WEP. Use a cable, or "
            "a network with one shared password.",
            name=network.name,
        )
    elif network.security == "sae" and not password:
        reason = text("“{name}” needs a password.", name=network.name)
    elif network.security == "wpa-psk" and not (8 <= length <= 63 or _RAW_KEY.fullmatch(password)):
        reason = text("A Wi-Fi password has 8 to 63 characters.")
    else:
        return
    raise Malformed(reason, "bad_network")
