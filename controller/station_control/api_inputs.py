"""Lets the API and the virtual table's page tap, press and look at the main station."""

import threading
from collections.abc import Callable
from concurrent.futures import Future

from controller.contract import text
from controller.contract.board import POINT_BY_ID
from controller.problems import Conflict, Malformed, NotFound
from controller.station.display import ButtonName, Input, Pressed, Tapped
from controller.station.station import Station
from controller.station_control.controller import StationController
from controller.station_control.menu import Verdict
from hardware.simulated import SimulatedRig
from hardware.uid import BadUid, parse_uid


class ApiInputs:
    """Inputs go through the virtual or emulated devices, or on a Pi straight to the station.

    The methods wait for the station's thread, so a reply shows the outcome.
    """

    def __init__(self, station: Station, controller: StationController) -> None:
        self._station = station
        self._controller = controller
        self._this_thread = threading.local()

    def from_station(self, event: Input) -> None:
        """Takes every input of the main station, and returns at once.

        A simulated device reports on the thread that worked it, which is how a call to `tap` or
        `press` gets its own input back.
        """
        getattr(self._this_thread, "submit", self._controller.submit)(event)

    def tap(self, written_uid: str, place: str | None = None) -> None:
        """Returns once judged. An unknown tag raises `NotFound`, and a refusal `Conflict`."""
        try:
            uid = parse_uid(written_uid)
        except BadUid as error:
            raise Malformed(error.message, "bad_uid") from None
        if place is not None and place not in POINT_BY_ID:
            raise Malformed(text("The board has no point called “{place}”.", place=place[:40]))
        verdict = self._send(Tapped(uid, place), lambda rig: rig.tap(uid, place))
        if verdict is None:
            raise Conflict(text("The reader is not answering."), "device_down")
        if verdict.words and verdict.tone == "unknown":
            raise NotFound(verdict.words, "unknown_tag")
        if verdict.words and verdict.tone == "refused":
            raise Conflict(verdict.words)

    def press(self, button: ButtonName) -> None:
        """A program's press acts on the menu as it is now, however soon after the last one."""
        if self._send(Pressed(button), lambda rig: rig.press(button)) is None:
            raise Conflict(text("The buttons are not answering."), "device_down")

    def touch(self, x: float, y: float) -> None:
        """A person's click on the screen's picture, at these fractions of its width and height."""
        if event := self._station.screen.input_at(x, y):
            self._controller.submit(event).result()

    def lights(self) -> list[str]:
        """`#rrggbb` for each LED, in strip order."""
        self._controller.redraw().result()
        return ["#{:02x}{:02x}{:02x}".format(*colour) for colour in self._station.frame]

    def sounds(self) -> list[tuple[str, float]]:
        """The latest cues and their volumes, oldest first."""
        self._controller.redraw().result()
        return list(self._station.sounds)

    def screen_png(self) -> bytes:
        self._controller.redraw().result()
        return self._station.screen.png()

    def _send(self, event: Input, work_device: Callable[[SimulatedRig], bool]) -> Verdict | None:
        """Returns None if the simulated device is down."""
        if (rig := self._station.rig.simulated) is None:
            return self._controller.submit(event).result()
        answers: list[Future[Verdict]] = []

        def submit(heard: Input) -> None:
            without_key = Pressed(heard.button) if isinstance(heard, Pressed) else heard
            answers.append(self._controller.submit(without_key))

        self._this_thread.submit = submit
        try:
            work_device(rig)
        finally:
            del self._this_thread.submit
        return answers[-1].result() if answers else None
