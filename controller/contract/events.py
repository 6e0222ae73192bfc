"""What a move gives back: events when it is accepted, a refusal when it is not."""

from typing import Any

from controller.contract.frozen import Frozen
from sentences import Text


class Cue(Frozen, frozen=True, omit_defaults=True):
    """A named light and sound effect. The name is a common cue's, or one that the game declares.

    `level` is the loudness from 0 to 1; `worth`, `at` (a board point) and `seat` steer the lights.
    """

    name: str
    level: float = 1.0
    worth: int = 0
    at: str = ""
    seat: int = 0


class Event(Frozen, frozen=True, omit_defaults=True):
    """Something that happened, and who may know.

    `audience` is None for everybody, or the seats that are told; `()` tells only the report.
    `fact` is one of the game's `fact_type`. It reaches the report and never a view.
    """

    text: Text
    audience: tuple[int, ...] | None = None
    cue: Cue | None = None
    fact: Any = None


class Refused(Exception):
    """A move that changes nothing, with a sentence that a ten-year-old can act on.

    `cue` replaces the usual refusal light and sound when the move came from a reader. Pages
    show a `secret` reason under the cover only.
    """

    def __init__(self, reason: Text, cue: Cue | None = None, *, secret: bool = False) -> None:
        super().__init__(reason)
        self.reason = reason
        self.cue = cue
        self.secret = secret
