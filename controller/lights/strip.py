"""Adds the flash limit to the compositor, and lays its colours out along the LED strip."""

from collections.abc import Sequence

from controller.catalogue import Catalogue
from controller.lights.compositor import Compositor
from controller.lights.flash_limit import FlashLimiter
from controller.lights.layers import DARK, led
from controller.station.display import Task
from controller.theme.palette import Rgb


class StripCompositor(Compositor):
    """The compositor that a station is handed."""

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue)
        self._limiter = FlashLimiter()

    def moving(self, now: float) -> bool:
        return super().moving(now) or self._limiter.behind

    def paint(
        self, led_map: Sequence[str], leds: int, now: float
    ) -> tuple[dict[str, Rgb], list[Rgb]]:
        points = self._limiter.steadied(self.frame(now), now, self.calm)
        strip = [points.get(point, DARK) for point in led_map] + [DARK] * (leds - len(led_map))
        if isinstance(task := self._scene, Task):
            strip = [led(task.colour) if n in task.leds else c for n, c in enumerate(strip)]
        return points, strip
