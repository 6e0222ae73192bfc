"""Which tune the room's speakers play, if any. It depends on nothing but what is public."""

from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from controller.contract.views import LOBBY, Countdown, View
from controller.station.display import Classroom, Display, OutputSettings, Playing


class Music(NamedTuple):
    """`tune` is a key of `sounds.music.TUNES`."""

    tune: str
    volume: float


class _Moment(Struct):
    """The part of a view that the music follows."""

    phase: str = ""
    timer: Countdown | None = None


def music_for(view: View[Any] | _Moment, output: OutputSettings) -> Music | None:
    if view.phase == LOBBY:
        return _heard("lobby", output)
    counting = view.timer and view.timer.kind == "step" and view.timer.rate > 0
    return _heard("countdown", output) if counting else None


def music_of(display: Display) -> Music | None:
    match display.scene:
        case Playing(view=view):
            return music_for(msgspec.json.decode(view, type=_Moment), display.output)
        case Classroom() as lesson:
            return lobby_music(lesson, display.output)
    return None


def lobby_music(lesson: Classroom, output: OutputSettings) -> Music | None:
    """It plays while a class gathers."""
    return None if lesson.rooms or lesson.part else _heard("lobby", output)


def _heard(tune: str, output: OutputSettings) -> Music | None:
    wanted = output.music and output.volume and not (output.muted or output.calm)
    return Music(tune, output.volume) if wanted else None
