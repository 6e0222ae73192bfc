"""A reader's radio field: the cards in it, their collisions, and noise."""

from collections import deque
from functools import reduce
from operator import or_
from typing import Literal, NamedTuple

from hardware.emulated.card import Bits, EmulatedCard

# `flipped` changes a bit and leaves the parity right, so only the BCC or the CRC can tell.
Mishap = Literal["lost", "parity", "flipped", "pulled-away"]

# In decibels, and made up: real figures depend on the board and the tag.
_LEAST_HEARD = 18
_DROWNED_BY = 6


class Heard(NamedTuple):
    """`collision` is the first bit, from 1, on which cards disagreed."""

    bits: Bits
    collision: int | None = None
    bad_parity: bool = False


class Field:
    """Each reply suffers the next fault in `mishaps`. None there leaves the reply intact."""

    def __init__(self) -> None:
        self.mishaps: deque[Mishap | None] = deque()
        self._cards: dict[str, tuple[EmulatedCard, int]] = {}

    def place(self, uid: str, fainter_by: int = 0) -> None:
        """A far or small tag answers some decibels fainter than a card that lies on the reader."""
        self._cards[uid] = (EmulatedCard(uid), fainter_by)

    def lift(self, uid: str) -> None:
        self._cards.pop(uid, None)

    def switch_off(self) -> None:
        for card, _ in list(self._cards.values()):
            card.lose_power()

    def carry(self, frame: Bits, gain: int) -> Heard | None:
        cards = list(self._cards.values())
        answers = [(reply, gain - loss) for card, loss in cards if (reply := card.hear(frame))]
        least = max([_LEAST_HEARD, *(strength - _DROWNED_BY for _, strength in answers)])
        replies = [reply for reply, strength in answers if strength >= least]
        if not replies:
            return None
        heard = _together(replies)
        match self.mishaps.popleft() if self.mishaps else None:
            case "pulled-away":
                self._cards.clear()
                return None
            case "lost":
                return None
            case "parity":
                return heard._replace(bad_parity=True)
            case "flipped":
                return heard._replace(bits=Bits(heard.bits.value ^ 0x100, heard.bits.length))
        return heard


def _together(replies: list[Bits]) -> Heard:
    first = replies[0]
    differing = reduce(or_, (reply.value ^ first.value for reply in replies))
    if not differing:
        return Heard(first)
    mixed = Bits(reduce(or_, (r.value for r in replies)), max(r.length for r in replies))
    return Heard(mixed, (differing & -differing).bit_length(), bad_parity=True)
