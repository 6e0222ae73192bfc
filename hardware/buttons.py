"""The driver for the three buttons."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import get_args

from hardware.config import ButtonsConfig
from hardware.driver import Driver
from hardware.gpio import Gpio
from hardware.ports import ButtonName, Health
from hardware.problems import BUTTONS
from sentences import text

# Contacts bounce for a few milliseconds. No finger lets go and presses again this quickly.
SETTLED_SECONDS = 0.03
STUCK_SECONDS = 15.0
# The LED wire runs close by, and puts spikes far shorter than this on the buttons' wires.
_SPIKE_SECONDS = 0.001


class _Button:
    """Counts a press only if the contacts had been open for a while, which filters out bounce."""

    def __init__(self, gpio: Gpio, number: int, on_press: Callable[[], None]) -> None:
        from gpiozero import InputDevice

        self.number = number
        self._on_press = on_press
        self._factory = gpio.factory()
        self._device = InputDevice(number, pull_up=True, pin_factory=self._factory)
        self._opened_at: float | None = None
        self._held_since: float | None = None

    def listen(self) -> None:
        self._device.pin.bounce = _SPIKE_SECONDS
        self._device.pin.edges = "both"
        self._device.pin.when_changed = self._changed

    def is_stuck(self) -> bool:
        if not self._device.is_active:
            self._held_since = None
            return False
        now = self._factory.ticks()
        if self._held_since is None:
            self._held_since = now
        return bool(now - self._held_since >= STUCK_SECONDS)

    def close(self) -> None:
        self._device.close()

    def _changed(self, at: float, high: int) -> None:
        """`at` is the kernel's time for the edge, so a late callback makes no difference."""
        if high:
            self._opened_at, self._held_since = at, None
        elif self._opened_at is None or at - self._opened_at >= SETTLED_SECONDS:
            self._on_press()


class GpioButtons(Driver):
    def __init__(self, config: ButtonsConfig, gpio: Gpio) -> None:
        super().__init__(BUTTONS)
        self._pins = {name: getattr(config, name) for name in get_args(ButtonName)}
        self._gpio = gpio
        self._buttons: list[_Button] = []
        self._opened = ExitStack()
        self._on_press: Callable[[ButtonName], None] | None = None

    def start(self, on_press: Callable[[ButtonName], None], /) -> None:
        self._on_press = on_press
        self._thread.start()

    def _poll(self) -> Health:
        if not self._buttons:
            self._open()
        stuck = [button for button in self._buttons if button.is_stuck()]
        if stuck:
            return Health.down(
                text(
                    "The button on GPIO {pin} is stuck down. Free it, or check that its wires "
                    "are on the contacts that close when it is pressed.",
                    pin=stuck[0].number,
                )
            )
        return Health.up(text("Listening on GPIO {previous}, {next} and {ok}.", **self._pins))

    def _open(self) -> None:
        for name, number in self._pins.items():
            button = _Button(self._gpio, number, partial(self._pressed, name))
            self._opened.callback(button.close)
            self._buttons.append(button)
            button.listen()

    def _pressed(self, name: ButtonName) -> None:
        self._notify(self._on_press, name)

    def _release(self) -> None:
        self._buttons = []
        self._opened.close()
