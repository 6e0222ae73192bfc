"""What the daemon and its screen process say to each other, over the child's pipes."""

from collections.abc import Iterator
from typing import IO, Any, Literal

import msgspec
from msgspec import Struct

from controller.screen.box import Box
from controller.screen.showing import Showing
from controller.station.display import Input

WindowMode = Literal["auto", "on", "off"]
_LENGTH_BYTES = 4


class ScreenSettings(Struct, frozen=True):
    window: WindowMode
    sound: bool
    fullscreen: bool
    audio_device: str
    picks_card: bool


class ShowDisplay(Struct, frozen=True, tag=True):
    showing: Showing


class PlaySound(Struct, frozen=True, tag=True):
    """`at` lets the child skip a cue that arrives too late."""

    cue: str
    volume: float
    at: float


class Choose(Struct, frozen=True, tag=True):
    """A new value of the `audio_device` setting."""

    output: str


class Photograph(Struct, frozen=True, tag=True):
    number: int


class Screenshot(Struct, frozen=True, tag=True):
    """Answers every `Photograph` up to this number."""

    number: int
    png: bytes
    targets: tuple[tuple[Box, Input], ...] = ()


class OutputDevice(Struct, frozen=True):
    """The window. `detail` is its size, or SDL's own account of why it did not open."""

    state: Literal["starting", "open", "absent", "lost", "waiting", "failed", "closed"] = "starting"
    detail: str = ""
    driver: str = ""
    renderer: str = ""


class SpeakerStatus(Struct, frozen=True):
    """`playing` is blank for the system's default.

    `wanted` is a better output that is unplugged or, given a `reason`, would not open. `will_do`
    says that the output in use is good enough.
    `outputs` pairs each value that the setting takes with its label.
    """

    state: Literal["starting", "open", "failed"] = "starting"
    playing: str = ""
    wanted: str = ""
    reason: str = ""
    will_do: bool = False
    outputs: tuple[tuple[str, str], ...] = ()


class ScreenStatus(Struct, frozen=True, tag=True):
    """Sent on each change, and regularly as a sign of life."""

    window: OutputDevice = OutputDevice()
    audio: SpeakerStatus = SpeakerStatus()


Order = ShowDisplay | PlaySound | Choose | Photograph
Report = ScreenStatus | Screenshot | Input


def send(pipe: IO[bytes], message: Order | Report) -> None:
    data = msgspec.json.encode(message)
    pipe.write(len(data).to_bytes(_LENGTH_BYTES) + data)
    pipe.flush()


def receive(pipe: IO[bytes], kind: Any) -> Iterator[Any]:
    """Yields messages until the pipe closes, and skips any that cannot be read."""
    decoder = msgspec.json.Decoder(kind)
    while length := pipe.read(_LENGTH_BYTES):
        try:
            message = decoder.decode(pipe.read(int.from_bytes(length)))
        except msgspec.DecodeError:
            continue
        yield message
