"""The RC522 driver. It polls for cards, checks the chip, and resets one that has failed."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hardware.clock import DriverClock
from hardware.config import ReaderConfig
from hardware.driver import RETRY_SECONDS, DeviceFault, Driver
from hardware.pi import SPI_BUSES
from hardware.ports import Health
from hardware.rc522.cards import Sighting, look
from hardware.rc522.frames import ChipStalled
from hardware.rc522.presence import RestingCards
from hardware.rc522.wiring import ResetLine, Spi
from sentences import Text, text

if TYPE_CHECKING:
    from hardware.rc522.chip import Chip

# A 200 ms tap gets three polls, so it survives two that go wrong.
POLL_SECONDS = 0.05
# Some chips go deaf after hours with every register in order, and only a reset cures them.
REFRESH_AFTER_EMPTY_POLLS = 600
UNREADABLE_AFTER_POLLS = 40


class Rc522Reader(Driver):
    def __init__(
        self,
        config: ReaderConfig,
        open_spi: Callable[[], Spi],
        reset: ResetLine,
        clock: DriverClock,
    ) -> None:
        super().__init__(config.name)
        self.place = config.place
        self._config = config
        self._open_spi = open_spi
        self._reset = reset
        self._clock = clock
        self._chip: Chip | None = None
        self._version = 0
        self._presence = RestingCards()
        self._empty_polls = 0
        self._unclear_polls = 0
        self._on_tap: Callable[[str], None] | None = None

    @property
    def resting(self) -> frozenset[str]:
        """The cards that have been reported and not yet lifted."""
        return self._presence.resting

    def start(self, on_tap: Callable[[str], None], /) -> None:
        self._on_tap = on_tap
        self._thread.start()

    def _poll(self) -> Health:
        chip = self._ready_chip()
        sighting = self._read_cards(chip)
        self._empty_polls = 0 if sighting.uids else self._empty_polls + 1
        self._unclear_polls = 0 if sighting.clear else self._unclear_polls + 1
        for uid in self._presence.arrivals(sighting):
            self._notify(self._on_tap, uid)
        if sighting.uids or not sighting.clear:
            chip.restart_cards()
        if self._unclear_polls >= UNREADABLE_AFTER_POLLS:
            return Health.down(
                text("It cannot read what is on it. Take every card off, and keep metal away.")
            )
        return Health.up(
            text(
                "RC522 (version {version}) on SPI{bus}, chip select {select}.",
                version=f"0x{self._version:02X}",
                bus=self._config.bus,
                select=self._config.chip_select,
            )
        )

    def _read_cards(self, chip: "Chip") -> Sighting:
        try:
            return look(chip)
        except ChipStalled:
            self._restart(chip)
        try:
            return look(chip)
        except ChipStalled:
            self._reset.pulse()
            raise DeviceFault(self._unsteady()) from None

    def _ready_chip(self) -> "Chip":
        if self._chip is None:
            from hardware.rc522.chip import Chip

            self._chip = Chip(self._open_spi(), self._clock, self._config.gain)
            self._restart(self._chip)
        elif self._empty_polls >= REFRESH_AFTER_EMPTY_POLLS or not self._chip.is_ready():
            self._restart(self._chip)
        return self._chip

    def _restart(self, chip: "Chip") -> None:
        """Tries a soft reset, and then the reset line."""
        self._empty_polls = 0
        self._reset.hold_high()
        fault = self._initialise(chip)
        if fault and self._reset.pulse():
            fault = self._initialise(chip)
        if fault:
            raise DeviceFault(fault)

    def _initialise(self, chip: "Chip") -> Text | None:
        version = chip.version()
        if version is None:
            return text(
                "No reader answers on SPI{bus} with SDA on GPIO {pin}. "
                "Check its seven wires, and that it has 3.3 V.",
                bus=self._config.bus,
                pin=SPI_BUSES[self._config.bus].chip_selects[self._config.chip_select],
            )
        self._version = version
        chip.MFRC522_Init()
        return None if chip.is_ready() else self._unsteady()

    def _unsteady(self) -> Text:
        return text(
            "The reader on SPI{bus} answers but does not work. "
            "Check for a loose wire, and keep its wires under 50 cm.",
            bus=self._config.bus,
        )

    def _wait(self) -> None:
        self._closing.wait(POLL_SECONDS if self._chip else RETRY_SECONDS)

    def _release(self) -> None:
        chip, self._chip = self._chip, None
        if chip is not None:
            try:
                chip.AntennaOff()
            finally:
                chip.spi.close()
