"""Corrects the waiting and the error reports of the mfrc522 library's chip class."""

from collections.abc import Sequence

from hardware.clock import DriverClock
from hardware.config import RC522_GAINS
from hardware.rc522.frames import ChipStalled, Garbled, Reply
from hardware.rc522.library import MFRC522
from hardware.rc522.wiring import START_UP_SECONDS, Spi

_NO_CHIP = (0x00, 0xFF)
_ANTENNA_ON = 0x03
_FLUSH_FIFO = 0x80
_START_SEND = 0x80
_ALL_IRQS = 0x7F
_TIMER_IRQ = 0x01
_RECEIVED_IRQ = 0x20
_CRC_IRQ = 0x04
_COLLISION_ERROR = 0x08
_FRAME_ERRORS = 0x13
_COLLISION_UNKNOWN = 0x20
_GAIN_BITS = 0x70

# The library's timer ticks every 0.5 ms. A card starts to answer within 0.1 ms.
_TIMER_TICKS = 2
_LOOK_AGAIN_SECONDS = 0.002
# Counted, not timed: a thread that was kept waiting must not blame the chip.
_LOOKS = 10
# A card needs this long in a new field before it can listen.
_CARD_WAKES_SECONDS = 0.005
# And this long with no field before it forgets that it was halted.
_CARD_FORGETS_SECONDS = 0.006


class Chip(MFRC522):  # type: ignore[misc]
    MI_COLLISION = 3

    def __init__(self, spi: Spi, clock: DriverClock, gain: int) -> None:
        # The library's own constructor drives GPIO 22 and adds a log handler on every retry.
        self.spi = spi
        self._clock = clock
        self._gain = RC522_GAINS[gain] << 4

    def MFRC522_Reset(self) -> None:
        super().MFRC522_Reset()
        self._clock.sleep(START_UP_SECONDS)

    def MFRC522_Init(self) -> None:
        super().MFRC522_Init()
        self.Write_MFRC522(self.TReloadRegL, _TIMER_TICKS)
        others = self.Read_MFRC522(self.RFCfgReg) & ~_GAIN_BITS
        self.Write_MFRC522(self.RFCfgReg, others | self._gain)
        self._clock.sleep(_CARD_WAKES_SECONDS)

    def restart_cards(self) -> None:
        """Cuts the cards' power for a moment. They wake in the pause between two polls."""
        self.AntennaOff()
        self._clock.sleep(_CARD_FORGETS_SECONDS)
        self.AntennaOn()

    def MFRC522_ToCard(self, command: int, sendData: Sequence[int]) -> tuple[int, list[int], int]:
        """Replaces the library's, which spins 2,000 times and confuses silence with a collision."""
        self.Write_MFRC522(self.CommandReg, self.PCD_IDLE)
        self.Write_MFRC522(self.CommIrqReg, _ALL_IRQS)
        self.Write_MFRC522(self.FIFOLevelReg, _FLUSH_FIFO)
        self.spi.xfer2([self.FIFODataReg << 1, *sendData])
        self.Write_MFRC522(self.CommandReg, command)
        self.SetBitMask(self.BitFramingReg, _START_SEND)
        if not self._answered():
            return self.MI_NOTAGERR, [], 0
        errors = self.Read_MFRC522(self.ErrorReg)
        length = min(self.Read_MFRC522(self.FIFOLevelReg), self.MAX_LEN)
        data = [self.Read_MFRC522(self.FIFODataReg) for _ in range(length)]
        # A collision spoils the parity too, so it is looked for first.
        if errors & _COLLISION_ERROR:
            return self.MI_COLLISION, data, 8 * length
        return self.MI_ERR if errors & _FRAME_ERRORS else self.MI_OK, data, 8 * length

    def version(self) -> int | None:
        """None if no chip answers. NXP's chips give 0x91 or 0x92, and clones give other values."""
        version: int = self.Read_MFRC522(self.VersionReg)
        return None if version in _NO_CHIP else version

    def is_ready(self) -> bool:
        """A dip in power restores the defaults, which leaves the chip deaf with no error."""
        return bool(
            self.Read_MFRC522(self.TReloadRegL) == _TIMER_TICKS
            and self.Read_MFRC522(self.TxControlReg) & _ANTENNA_ON == _ANTENNA_ON
        )

    def exchange(self, frame: bytes, last_bits: int = 0, align: int = 0) -> Reply | None:
        """Sends a frame whose last byte has `last_bits` (0: all). None is silence."""
        self.Write_MFRC522(self.BitFramingReg, align << 4 | last_bits)
        status, data, _ = self.MFRC522_ToCard(self.PCD_TRANSCEIVE, frame)
        if status == self.MI_NOTAGERR:
            return None
        if status == self.MI_ERR:
            raise Garbled
        return Reply(bytes(data), self._collision() if status == self.MI_COLLISION else None)

    def with_crc(self, frame: bytes) -> bytes:
        # The library neither stops the last command nor clears the last result's flag.
        self.Write_MFRC522(self.CommandReg, self.PCD_IDLE)
        self.Write_MFRC522(self.DivIrqReg, _CRC_IRQ)
        return frame + bytes(self.CalulateCRC(frame))

    def _answered(self) -> bool:
        for _ in range(_LOOKS):
            self._clock.sleep(_LOOK_AGAIN_SECONDS)
            irqs = self.Read_MFRC522(self.CommIrqReg)
            if irqs & (_RECEIVED_IRQ | _TIMER_IRQ):
                return bool(irqs & _RECEIVED_IRQ)
        raise ChipStalled

    def _collision(self) -> int:
        register: int = self.Read_MFRC522(self.CollReg)
        if register & _COLLISION_UNKNOWN:
            raise Garbled
        return register & 0x1F or 32
