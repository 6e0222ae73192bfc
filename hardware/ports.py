"""What the table needs from each kind of device. Each has a real driver and a virtual one.

No method raises because a device is missing or broken: the driver keeps retrying by itself,
and `health` says what is wrong.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol

from sentences import Text, verbatim

Rgb = tuple[int, int, int]
ButtonName = Literal["previous", "next", "ok"]

DARK: Rgb = (0, 0, 0)


class Health(NamedTuple):
    """`message` says what was found or, when not `ok`, the cause and its cure."""

    ok: bool
    message: Text = verbatim("")

    @property
    def detail(self) -> str:
        """The message in English, for the log."""
        return str(self.message)

    @classmethod
    def up(cls, message: Text) -> "Health":
        return cls(True, message)

    @classmethod
    def down(cls, message: Text) -> "Health":
        return cls(False, message)


class Reader(Protocol):
    name: str
    place: str | None

    def start(self, on_tap: Callable[[str], None], /) -> None:
        """Calls `on_tap` once a tap, from any thread, with the whole UID in upper-case hex."""

    def health(self) -> Health: ...

    def close(self) -> None: ...


class Lights(Protocol):
    def show(self, frame: Sequence[Rgb]) -> None:
        """One colour an LED, in strip order, before brightness, gamma and the current cap.

        It returns at once: a frame that cannot be sent yet gives way to the next.
        """

    def health(self) -> Health: ...

    def close(self) -> None:
        """Leaves the LEDs dark."""


class Buttons(Protocol):
    def start(self, on_press: Callable[[ButtonName], None], /) -> None:
        """Calls `on_press` once a press, from any thread, however the contacts bounce."""

    def health(self) -> Health: ...

    def close(self) -> None: ...


class Speaker(Protocol):
    def play(self, cue: str, volume: float) -> None:
        """Starts a cue at a volume from 0 to 1, and returns at once."""

    def health(self) -> Health: ...

    def close(self) -> None: ...
