"""The clock that drivers use, which emulators replace."""

from typing import Protocol


class DriverClock(Protocol):
    """The `time` module fits this protocol."""

    def monotonic(self) -> float: ...

    def sleep(self, seconds: float, /) -> None: ...
