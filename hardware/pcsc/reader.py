"""The PC/SC readers that one setting names, or all those that no setting names."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from hardware.config import ReaderConfig
from hardware.driver import RETRY_SECONDS, DeviceFault, Driver
from hardware.pcsc.service import PcscRefused, Service, Slot
from hardware.pcsc.usb import NFC_DRIVER, USB_DEVICES, reader_drivers
from hardware.ports import Health
from hardware.uid import UID_BYTES
from sentences import Text, text

POLL_SECONDS = 0.05
UNREADABLE_AFTER_POLLS = 20
# A reader that has just come back takes a moment to notice the card that still rests on it.
_WAKING_POLLS = 20
# pcscd logs each refusal.
_REFUSED_SECONDS = 10.0
_SAM = re.compile(r"\bSAM\b")


class _Watch:
    """The state of one slot. It survives a reconnection, so a resting card counts once."""

    def __init__(self) -> None:
        self.last: Slot | None = None
        self.resting = b""
        self.settled = False
        self.misses = 0
        self.not_for_tags = False
        self.trouble: Text | None = None


class PcscReader(Driver):
    """`expected` says whether there is, or has been, any sign of a reader.

    `named` are all the PC/SC readers in the settings.
    """

    def __init__(
        self,
        config: ReaderConfig,
        named: Sequence[ReaderConfig] = (),
        usb: Path = USB_DEVICES,
    ) -> None:
        super().__init__(config.name)
        self.place = config.place
        self.expected = False
        self.service_fault: Text | None = None
        self._config = config
        self._named = named
        self._usb = usb
        self._service: Service | None = None
        self._watches: dict[str, _Watch] = {}
        self._found: list[str] = []
        self._pause = RETRY_SECONDS
        self._on_tap: Callable[[str], None] | None = None

    def start(self, on_tap: Callable[[str], None], /) -> None:
        self._on_tap = on_tap
        self._thread.start()

    def _poll(self) -> Health:
        self._pause = RETRY_SECONDS
        try:
            service = self._service = self._service or Service()
            slots = [slot for slot in service.slots() if self._is_mine(slot.name)]
            for slot in slots:
                self._look(service, slot)
        except DeviceFault as fault:
            self._pause = _REFUSED_SECONDS if isinstance(fault, PcscRefused) else RETRY_SECONDS
            self.expected = bool(self._found or reader_drivers(self._usb))
            self.service_fault = fault.message
            raise
        self.service_fault = None
        self._pause = POLL_SECONDS if slots else RETRY_SECONDS
        return self._health_of([slot.name for slot in slots])

    def _is_mine(self, slot: str) -> bool:
        """Of the settings that match a reader's name, the longest match owns that reader."""
        fitting = [
            config
            for config in (*self._named, self._config)
            if config.device.strip().casefold() in slot.casefold()
        ]
        best = max(fitting, key=lambda config: len(config.device.strip()), default=None)
        return best is self._config and not _SAM.search(slot)

    def _look(self, service: Service, slot: Slot) -> None:
        watch = self._watches.setdefault(slot.name, _Watch())
        just_back = watch.last is None and watch.misses < _WAKING_POLLS
        if just_back and watch.resting and slot.atr is None:
            watch.misses += 1
            return
        if slot != watch.last:
            if watch.last is not None or slot.atr is None:
                watch.resting = b""
            # A contact card that was there all along is a SAM or a security key: leave it alone.
            watch.not_for_tags = watch.last is None and slot.holds_contact_card
            watch.settled = not slot.atr or watch.not_for_tags
            watch.last, watch.misses, watch.trouble = slot, 0, None
        if not watch.settled:
            self._read(service, slot, watch)

    def _read(self, service: Service, slot: Slot, watch: _Watch) -> None:
        uid = service.uid(slot.name)
        if uid and len(uid) in UID_BYTES:
            watch.settled, watch.trouble = True, None
            if uid != watch.resting:
                watch.resting = uid
                self._notify(self._on_tap, uid.hex().upper())
        elif slot.holds_contact_card:
            watch.settled = watch.not_for_tags = True
        elif uid is not None:
            watch.settled = True
            watch.trouble = text(
                "The card on the USB reader has no UID that the table can use. "
                "Take it off, and use tags such as NTAG213."
            )
        else:
            watch.misses += 1
            if watch.misses >= UNREADABLE_AFTER_POLLS:
                watch.trouble = text(
                    "The card on the USB reader does not answer. Tap it again, and close any "
                    "other program that uses the reader."
                )

    def _health_of(self, slots: list[str]) -> Health:
        for name in self._watches.keys() - slots:
            self._watches[name].last = None
        readers = [name for name in slots if not self._watches[name].not_for_tags]
        gone = [name for name in self._found if name not in slots]
        # A reader that is plugged in takes the place of any that is missing.
        if not gone or not set(readers) <= set(self._found):
            self._found, gone = readers, []
        held = not readers and NFC_DRIVER in reader_drivers(self._usb)
        self.expected = bool(self._found) or held
        if held:
            return Health.down(
                text(
                    "Linux’s own NFC driver holds the USB reader. Run “{command}”.",
                    command=f"sudo modprobe -r {NFC_DRIVER} && sudo systemctl restart pcscd",
                )
            )
        if gone:
            return Health.down(
                text("The USB reader “{name}” is unplugged. Plug it back in.", name=gone[0])
            )
        if not readers:
            return Health.down(self._missing())
        if trouble := next(filter(None, (self._watches[name].trouble for name in readers)), None):
            return Health.down(trouble)
        return Health.up(text("USB reader “{name}”.", name="”, “".join(readers)))

    def _missing(self) -> Text:
        if not self._config.device.strip():
            return text("No USB reader is plugged in. Plug one in, and it starts by itself.")
        return text(
            "No USB reader “{device}” is plugged in. Plug it in, and it starts by itself.",
            device=self._config.device,
        )

    def _report(self, health: Health) -> None:
        """Logs nothing while no reader is expected."""
        if self.expected or self._config in self._named:
            super()._report(health)
        else:
            self._health = health

    def _wait(self) -> None:
        self._closing.wait(self._pause)

    def _release(self) -> None:
        service, self._service = self._service, None
        for watch in self._watches.values():
            watch.last = None
        if service is not None:
            service.close()
