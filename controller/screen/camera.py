"""The screen as a PNG, whether or not there is a window."""

from io import BytesIO

import pygame

from controller.catalogue import Catalogue
from controller.screen.box import SCREEN
from controller.screen.menu import Target
from controller.screen.painter import Painter
from controller.screen.showing import Showing
from controller.screen.wire import Screenshot


class Camera:
    """Encoding costs far more than drawing, so a picture is kept until it would change."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._painter = Painter(pygame.Surface((SCREEN.w, SCREEN.h)), catalogue, settled=True)
        self._shown: Showing | None = None
        self._good_until = 0.0
        self._png = b""
        self._targets: list[Target] = []

    def picture(self, number: int, showing: Showing, now: float) -> Screenshot:
        if showing != self._shown or now >= self._good_until:
            self._good_until, self._targets = self._painter.paint(showing, now)
            self._shown = showing
            file = BytesIO()
            pygame.image.save(self._painter.canvas.surface, file, "png")
            self._png = file.getvalue()
        return Screenshot(number, self._png, tuple(self._targets))
