"""Which cards are resting on a reader, so that each counts as one tap."""

from hardware.rc522.cards import Sighting
from hardware.uid import is_random

# A resting card misses a poll now and then. Misses are counted, not timed, so that neither a busy
# Pi nor a reader that was down for a while turns a resting card into a new tap.
LIFTED_AFTER_MISSES = 6


class RestingCards:
    def __init__(self) -> None:
        self._misses: dict[str, int] = {}

    @property
    def resting(self) -> frozenset[str]:
        return frozenset(self._misses)

    def arrivals(self, sighting: Sighting) -> list[str]:
        uids = dict.fromkeys(map(self._as_first_seen, sighting.uids), 0)
        arrived = [uid for uid in uids if uid not in self._misses]
        if sighting.clear:
            self._misses = {
                uid: misses + 1
                for uid, misses in self._misses.items()
                if misses + 1 < LIFTED_AFTER_MISSES
            }
        self._misses.update(uids)
        return arrived

    def _as_first_seen(self, uid: str) -> str:
        """Treats a resting phone as one tap, although it gives a new UID at every poll."""
        return next(filter(is_random, self._misses), uid) if is_random(uid) else uid
