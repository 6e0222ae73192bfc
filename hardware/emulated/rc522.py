"""Emulates an RC522's registers, in place of `spidev.SpiDev`."""

import errno
import os
from typing import Literal

from hardware.clock import DriverClock
from hardware.emulated.card import Bits, crc_a
from hardware.emulated.field import Field, Heard

# `deaf` keeps every register in order and lasts until any reset. `latched` lasts until RST.
Fault = Literal["bus-low", "bus-high", "io-error", "deaf", "stalled", "latched"]

_COMMAND, _COM_IRQ, _DIV_IRQ, _ERROR = 0x01, 0x04, 0x05, 0x06
_FIFO_DATA, _FIFO_LEVEL, _CONTROL, _BIT_FRAMING, _COLL = 0x09, 0x0A, 0x0C, 0x0D, 0x0E
_MODE, _TX_CONTROL, _TX_ASK, _CRC_HIGH, _CRC_LOW = 0x11, 0x14, 0x15, 0x21, 0x22
_T_MODE, _T_PRESCALER, _T_RELOAD_HIGH, _T_RELOAD_LOW, _VERSION = 0x2A, 0x2B, 0x2C, 0x2D, 0x37
_RF_CONFIG = 0x26
_CALC_CRC, _TRANSCEIVE, _SOFT_RESET = 0x03, 0x0C, 0x0F

_DEFAULTS = {
    _COMMAND: 0x20, _COM_IRQ: 0x14, _CONTROL: 0x10, _COLL: 0xA0, _MODE: 0x3F, _TX_CONTROL: 0x80,
    _RF_CONFIG: 0x48,
}  # fmt: skip
_CRC_PRESETS = (0x0000, 0x6363, 0xA671, 0xFFFF)
_GAIN_DECIBELS = (18, 23, 18, 23, 33, 38, 43, 48)
_FIFO_BYTES = 64
_CARRIER_HERTZ = 13.56e6
_AIR_BIT_SECONDS = 9 / 8 * 128 / _CARRIER_HERTZ
_TURN_ROUND_SECONDS = 90e-6


class Rc522:
    def __init__(
        self, clock: DriverClock, version: int = 0x92, start_up_seconds: float = 0.0
    ) -> None:
        self.field = Field()
        self.fault: Fault | None = None
        self.transfers = 0
        self.max_speed_hz = 1_000_000
        self._clock = clock
        self._version = version
        self._start_up_seconds = start_up_seconds
        self._bus_seconds = 0.0
        self._held_in_reset = False
        self.brown_out()

    def open(self, bus: int, device: int) -> None:
        pass

    def close(self) -> None:
        pass

    def xfer2(self, sent: list[int], /) -> list[int]:
        """The first byte is a register, shifted left, with bit 7 set for a read."""
        self.transfers += 1
        self._bus_seconds += 8 * len(sent) / self.max_speed_hz
        if self.fault == "io-error":
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        if self.fault == "bus-high":
            return [0xFF] * len(sent)
        off = self._held_in_reset or self._now() < self._awake_at
        if off or self.fault in ("bus-low", "latched"):
            return [0] * len(sent)
        self._catch_up()
        if sent[0] & 0x80:
            return [0, *(self._read(address >> 1 & 0x3F) for address in sent[:-1])]
        for value in sent[1:]:
            self._write(sent[0] >> 1 & 0x3F, value & 0xFF)
        return [0] * len(sent)

    def set_reset_pin(self, high: bool) -> None:
        if high and self._held_in_reset:
            if self.fault == "latched":
                self.fault = None
            self.brown_out()
        self._held_in_reset = not high

    def brown_out(self) -> None:
        """Every register goes back to its default, which turns the antenna off."""
        self._registers = [_DEFAULTS.get(register, 0) for register in range(0x40)]
        self._fifo = bytearray()
        self._awaited: tuple[float, Heard | None] | None = None
        self._awake_at = self._now() + self._start_up_seconds
        self.field.switch_off()
        if self.fault in ("deaf", "stalled"):
            self.fault = None

    def _now(self) -> float:
        return self._clock.monotonic() + self._bus_seconds

    def _read(self, register: int) -> int:
        if register == _FIFO_DATA:
            return self._fifo.pop(0) if self._fifo else 0
        if register == _FIFO_LEVEL:
            return len(self._fifo)
        return self._version if register == _VERSION else self._registers[register]

    def _write(self, register: int, value: int) -> None:
        if register in (_COM_IRQ, _DIV_IRQ):
            marked, before = value & 0x7F, self._registers[register]
            self._registers[register] = before | marked if value & 0x80 else before & ~marked
        elif register == _FIFO_DATA:
            if len(self._fifo) < _FIFO_BYTES:
                self._fifo.append(value)
        elif register == _FIFO_LEVEL:
            if value & 0x80:
                self._fifo.clear()
        else:
            self._registers[register] = value
            self._act_on(register, value)

    def _act_on(self, register: int, value: int) -> None:
        command = self._registers[_COMMAND] & 0x0F
        if register == _COMMAND:
            self._awaited = None
            if command == _SOFT_RESET:
                self.brown_out()
            elif command == _CALC_CRC:
                self._calculate_crc()
        elif register == _BIT_FRAMING and value & 0x80 and command == _TRANSCEIVE:
            self._send()
        elif register == _TX_CONTROL and not value & 0x03:
            self.field.switch_off()

    def _calculate_crc(self) -> None:
        crc = crc_a(bytes(self._fifo), _CRC_PRESETS[self._registers[_MODE] & 0x03])
        self._registers[_CRC_LOW], self._registers[_CRC_HIGH] = crc
        self._registers[_DIV_IRQ] |= 0x04
        self._fifo.clear()

    def _send(self) -> None:
        frame = Bits.of(bytes(self._fifo), self._registers[_BIT_FRAMING] & 0x07)
        self._fifo.clear()
        self._registers[_ERROR] = 0
        if self.fault == "stalled":
            return
        on_air = self._registers[_TX_CONTROL] & 0x03 and self._registers[_TX_ASK] & 0x40
        gain = _GAIN_DECIBELS[self._registers[_RF_CONFIG] >> 4 & 0x07]
        heard = self.field.carry(frame, gain) if on_air and self.fault != "deaf" else None
        sent_at = self._now() + frame.length * _AIR_BIT_SECONDS
        if heard:
            reply_seconds = _TURN_ROUND_SECONDS + heard.bits.length * _AIR_BIT_SECONDS
            self._awaited = (sent_at + reply_seconds, heard)
        elif self._registers[_T_MODE] & 0x80:
            self._awaited = (sent_at + self._timer_seconds(), None)

    def _timer_seconds(self) -> float:
        prescaler = (self._registers[_T_MODE] & 0x0F) << 8 | self._registers[_T_PRESCALER]
        reload = self._registers[_T_RELOAD_HIGH] << 8 | self._registers[_T_RELOAD_LOW]
        return (2 * prescaler + 1) * (reload + 1) / _CARRIER_HERTZ

    def _catch_up(self) -> None:
        if self._awaited is None or self._now() < self._awaited[0]:
            return
        (_, heard), self._awaited = self._awaited, None
        self._registers[_COM_IRQ] |= 0x60 if heard else 0x41
        if heard:
            self._receive(heard)

    def _receive(self, heard: Heard) -> None:
        align = self._registers[_BIT_FRAMING] >> 4 & 0x07
        stored = Bits(heard.bits.value << align, heard.bits.length + align)
        self._fifo += stored.as_bytes()
        self._registers[_CONTROL] = 0x10 | stored.length % 8
        self._registers[_ERROR] = (0x08 if heard.collision else 0) | (0x02 * heard.bad_parity)
        located = heard.collision is not None and heard.collision <= 32
        self._registers[_COLL] = 0x80 | ((heard.collision or 0) % 32 if located else 0x20)
