"""The possible outcomes of sending a frame to the cards on a reader."""

from typing import NamedTuple, Protocol


class Reply(NamedTuple):
    """`collision` is the first bit, from 1, on which two cards disagreed."""

    data: bytes
    collision: int | None = None


class Garbled(Exception):
    """Something is on the reader, but what it said cannot be trusted."""


class ChipStalled(Exception):
    """The chip reported neither an answer nor the end of its timer."""


class Transceiver(Protocol):
    def exchange(self, frame: bytes, last_bits: int = 0, align: int = 0) -> Reply | None: ...

    def with_crc(self, frame: bytes) -> bytes: ...
