"""The clock of the emulated chips."""


class SkippingClock:
    """Advances only in `sleep`, which returns at once, so that emulation is quick and exact."""

    def __init__(self) -> None:
        self._now = 0.0

    def monotonic(self) -> float:
        return self._now

    def sleep(self, seconds: float, /) -> None:
        self._now += seconds
