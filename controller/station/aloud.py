"""What the table's voice reads, if anything. It comes from the public view alone."""

import msgspec
from msgspec import Struct

from controller.station.display import Display, OutputSettings, Playing


class Reading(Struct, frozen=True):
    """The lines that are on show. A voice reads each once, when it appears."""

    lines: tuple[str, ...]
    language: str
    volume: float


class _Lines(Struct):
    aloud: tuple[str, ...] = ()


def voice_volume(output: OutputSettings) -> float:
    """0 while the table is not to speak."""
    if output.muted or not output.read_aloud:
        return 0.0
    return output.volume / 2 if output.calm else output.volume


def reading_of(display: Display) -> Reading | None:
    volume = voice_volume(display.output)
    if not volume or not isinstance(display.scene, Playing):
        return None
    lines = msgspec.json.decode(display.scene.view, type=_Lines).aloud
    return Reading(lines, display.output.language.replace("_", "-"), volume)
