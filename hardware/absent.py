"""The placeholder for a device that the settings turn off or describe wrongly."""

from collections.abc import Callable, Sequence

from hardware.ports import Health, Rgb


class Absent:
    """Stands in for a reader, the lights or the buttons. It only reports its health."""

    def __init__(self, health: Health, name: str = "", place: str | None = None) -> None:
        self.name = name
        self.place = place
        self._health = health

    def start(self, _listener: Callable[..., None], /) -> None:
        pass

    def show(self, frame: Sequence[Rgb]) -> None:
        pass

    def health(self) -> Health:
        return self._health

    def close(self) -> None:
        pass
