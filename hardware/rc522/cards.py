"""Reads whole UIDs from the cards in the field, following ISO 14443-3 type A."""

from contextlib import suppress
from functools import reduce
from operator import xor
from typing import NamedTuple

from hardware.rc522.frames import Garbled, Reply, Transceiver

MOST_CARDS = 8

_WAKE_ALL = b"\x52"
_WAKE_UNREAD = b"\x26"
_HALT = b"\x50\x00\x57\xcd"
_CASCADE_LEVELS = (0x93, 0x95, 0x97)
_CASCADE_TAG = 0x88
_SELECT = 0x70
_UID_GOES_ON = 0x04
_PART_BYTES = 5
_PART_UID_BITS = 32


class Sighting(NamedTuple):
    """Unless the sighting is `clear`, there may be cards besides these."""

    uids: tuple[str, ...] = ()
    clear: bool = True


def look(radio: Transceiver) -> Sighting:
    """Reads a card, halts it and asks again, so that a near card cannot drown a far one.

    A UID counts only once its card has answered to every part of it. The cards stay halted until
    they lose power, which they must before the next look.
    """
    uids: list[str] = []
    try:
        while radio.exchange(_WAKE_UNREAD if uids else _WAKE_ALL, last_bits=7) is not None:
            if len(uids) == MOST_CARDS:
                return Sighting(tuple(uids), clear=False)
            uid = _whole_uid(radio).hex().upper()
            _put_to_sleep(radio)
            if uid in uids:  # This card does not halt, and would answer for ever.
                break
            uids.append(uid)
    except Garbled:
        return Sighting(tuple(uids), clear=False)
    return Sighting(tuple(uids))


def _put_to_sleep(radio: Transceiver) -> None:
    with suppress(Garbled):
        radio.exchange(_HALT)


def _whole_uid(radio: Transceiver) -> bytes:
    uid = b""
    for level in _CASCADE_LEVELS:
        part = _part(radio, level)
        if reduce(xor, part):
            raise Garbled
        if not _select(radio, level, part) & _UID_GOES_ON:
            return uid + part[:4]
        if part[0] != _CASCADE_TAG:
            raise Garbled
        uid += part[1:4]
    raise Garbled


def _part(radio: Transceiver, level: int) -> bytes:
    """Reads four bytes and their check byte, narrowing bit by bit until one card answers."""
    known = bits = 0
    while bits <= _PART_UID_BITS:
        whole, spare = divmod(bits, 8)
        frame = bytes([level, (2 + whole) << 4 | spare]) + known.to_bytes(-(-bits // 8), "little")
        reply = radio.exchange(frame, last_bits=spare, align=spare)
        if reply is None:
            raise Garbled
        heard = known | int.from_bytes(reply.data, "little") >> spare << bits
        if reply.collision is None:
            if len(reply.data) != _PART_BYTES - whole:
                raise Garbled
            return heard.to_bytes(_PART_BYTES, "little")
        # Up to and including the collision, what was heard fits some card. Libraries disagree on
        # where the chip counts from in the rest of a part, so this takes the earliest reading.
        bits = max(bits + 1, reply.collision)
        known = heard & ((1 << bits) - 1)
    raise Garbled


def _select(radio: Transceiver, level: int, part: bytes) -> int:
    answer = _one_voice(radio.exchange(radio.with_crc(bytes([level, _SELECT]) + part)))
    if not answer or answer != radio.with_crc(answer[:1]):
        raise Garbled
    return answer[0]


def _one_voice(reply: Reply | None) -> bytes:
    if reply is None or reply.collision:
        raise Garbled
    return reply.data
