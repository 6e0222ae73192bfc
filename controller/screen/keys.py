"""Which keys stand for the three buttons."""

from math import inf

import pygame

from controller.station.display import ButtonName

_BUTTONS: dict[int, ButtonName] = {
    pygame.K_LEFT: "previous", pygame.K_UP: "previous", pygame.K_PAGEUP: "previous",
    pygame.K_RIGHT: "next", pygame.K_DOWN: "next", pygame.K_PAGEDOWN: "next",
    pygame.K_RETURN: "ok", pygame.K_KP_ENTER: "ok", pygame.K_SPACE: "ok",
}  # fmt: skip
# By their place on the keyboard, since a reader presses the same keys in every country.
_UID_KEYS = {
    *(getattr(pygame, f"KSCAN_{name}") for name in "0123456789ABCDEF"),
    *(getattr(pygame, f"KSCAN_KP_{digit}") for digit in range(10)),
}
_AFTER_UID_SECONDS = 1.0


class Keys:
    """Ignores the spaces and the Enter that a USB reader types with a UID."""

    def __init__(self) -> None:
        self._typed_at = -inf

    def button(self, event: pygame.Event, now: float) -> ButtonName | None:
        if event.scancode in _UID_KEYS:
            self._typed_at = now
        return None if now - self._typed_at < _AFTER_UID_SECONDS else _BUTTONS.get(event.key)
