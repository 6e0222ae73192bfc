"""An ISO 14443-3 type A card, as far as waking, anticollision, selection and halting."""

from enum import Enum, auto
from functools import reduce
from operator import xor
from typing import NamedTuple

_REQA = 0x26
_WUPA = 0x52
_LEVELS = (0x93, 0x95, 0x97)
_CASCADE_TAG = b"\x88"


class Bits(NamedTuple):
    """A frame on the air. The first bit sent is the lowest of `value`."""

    value: int
    length: int

    @classmethod
    def of(cls, data: bytes, last_bits: int = 0) -> "Bits":
        length = 8 * len(data) - (8 - last_bits if last_bits and data else 0)
        return cls(int.from_bytes(data, "little") & ((1 << length) - 1), length)

    def as_bytes(self) -> bytes:
        return self.value.to_bytes(-(-self.length // 8), "little")


def crc_a(data: bytes, preset: int = 0x6363) -> bytes:
    crc = preset
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (0x8408 if crc & 1 else 0)
    return crc.to_bytes(2, "little")


def _framed(data: bytes) -> Bits:
    return Bits.of(data + crc_a(data))


class _State(Enum):
    IDLE = auto()
    READY = auto()
    ACTIVE = auto()
    HALT = auto()


class EmulatedCard:
    def __init__(self, uid: str) -> None:
        rest = bytes.fromhex(uid)
        parts = []
        while len(rest) > 4:
            parts.append(_CASCADE_TAG + rest[:3])
            rest = rest[3:]
        self._parts = [part + bytes([reduce(xor, part)]) for part in (*parts, rest)]
        self.lose_power()

    def lose_power(self) -> None:
        self._state = self._asleep = _State.IDLE
        self._level = 0

    def hear(self, frame: Bits) -> Bits | None:
        """Answers a frame. After one that it does not expect, the card sleeps and sends nothing."""
        if self._state is _State.READY:
            return self._single_out(frame)
        if self._state is _State.ACTIVE:
            if frame == _framed(b"\x50\x00"):
                self._asleep = _State.HALT
            self._state = self._asleep
            return None
        calls = (_WUPA,) if self._state is _State.HALT else (_WUPA, _REQA)
        if frame.length != 7 or frame.value not in calls:
            return None
        self._state, self._level = _State.READY, 0
        return Bits(0x04 | (len(self._parts) - 1) << 6, 16)

    def _single_out(self, frame: Bits) -> Bits | None:
        part, level = self._parts[self._level], _LEVELS[self._level]
        if frame == _framed(bytes([level, 0x70]) + part):
            return self._selected()
        known = frame.length - 16
        header = level | (frame.length // 8 << 4 | frame.length % 8) << 8
        if not 0 <= known < 40 or frame.value & 0xFFFF != header:
            self._state = self._asleep
            return None
        mine = Bits.of(part).value
        if mine & ((1 << known) - 1) != frame.value >> 16:
            return None
        return Bits(mine >> known, 40 - known)

    def _selected(self) -> Bits:
        if self._level + 1 < len(self._parts):
            self._level += 1
            return _framed(b"\x04")
        self._state = _State.ACTIVE
        return _framed(b"\x08" if len(self._parts) == 1 else b"\x00")
