"""Which cues are new since the last display, and how loudly each may sound."""

from typing import Any

from controller.contract import Cue
from controller.contract.views import Countdown, View
from controller.cues import CueStyle
from controller.station.display import Notice, OutputSettings

_NOTICE_CUES = {"good": "accepted", "refused": "refused", "unknown": "unknown"}
_TICKS = 5
_SHORTEST_TICKING_SECONDS = 15


class Cueing:
    """Nothing plays on first sight of a room, so a station that connects late stays quiet."""

    def __init__(self) -> None:
        self._match: tuple[str, int] | None = None
        self._event = 0
        self._notice: int | None = None
        self._second = 0

    def of_view(self, view: View[Any] | None) -> list[Cue]:
        if view is None:
            self._match = None
            return []
        match, seen = (view.room.code, view.room.match), self._event
        known = self._match is not None and self._match[0] == view.room.code
        if match != self._match:
            seen = 0
        self._match, self._event = match, view.events[-1].number if view.events else 0
        return [news.cue for news in view.events if known and news.cue and news.number > seen]

    def of_notice(self, notice: Notice | None) -> list[Cue]:
        seen, self._notice = self._notice, notice.number if notice else 0
        if notice is None or seen in (None, notice.number):
            return []
        if notice.cue:
            return [notice.cue]
        return [Cue(_NOTICE_CUES[notice.tone])] if notice.tone in _NOTICE_CUES else []

    def of_countdown(self, countdown: Countdown | None) -> list[Cue]:
        """A tick for each of the last seconds of a long countdown that runs in real time."""
        if countdown is None or countdown.kind == "bell" or countdown.rate != 1:
            return []
        before, self._second = self._second, int(countdown.seconds_left)
        long_enough = countdown.seconds >= _SHORTEST_TICKING_SECONDS
        ticks = long_enough and self._second < _TICKS and self._second == before - 1
        return [Cue("tick", level=0.6)] if ticks else []


def sound_for(cue: Cue, style: CueStyle, output: OutputSettings) -> tuple[str, float] | None:
    """The sound's name and volume. Calm mode is quieter, and has nothing sudden in it."""
    if output.muted or (output.calm and cue.name == "tick"):
        return None
    name = style.calm if output.calm and style.calm else cue.name
    return name, round(output.volume * cue.level * (0.5 if output.calm else 1.0), 3)
