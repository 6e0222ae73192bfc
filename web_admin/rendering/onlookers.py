"""Most moves in a game with many seats concern few of them. The rest share one drawing."""

from collections import deque
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from controller.contract.parts import Onlooker
from controller.contract.views import View
from web_admin.rendering.regions import DrawnPage, Part

Draw = Callable[[View[Any], Part], DrawnPage]

# One for each language in a room, with some to spare.
_DRAWINGS_KEPT = 8


class Onlookers:
    """What they share is drawn from the public view, so it can hold nobody's secrets."""

    def __init__(self) -> None:
        self._shared: deque[tuple[object, DrawnPage]] = deque(maxlen=_DRAWINGS_KEPT)

    def page(
        self,
        before: DrawnPage,
        view: View[Any],
        onlooker: Onlooker[Any],
        around: object,
        draw: Draw,
    ) -> DrawnPage:
        """`around` is all that the page depends on besides the view."""
        values = (around, view.me, view.seats, view.room, view.coach, onlooker.secrets)
        own = before.own[1] if before.own and before.own[0] == values else draw(view, "own")
        public = replace(view, game=onlooker.public, choices=(), secret_prompt=None)
        shared = self._drawn_once(public, around, draw)
        page = DrawnPage(own | shared, [own, shared])
        page.own = (values, own)
        return page

    def _drawn_once(self, public: View[Any], around: object, draw: Draw) -> DrawnPage:
        values = (replace(public, me=None), around)
        for drawn_from, page in self._shared:
            if drawn_from == values:
                return page
        page = draw(public, "shared")
        self._shared.appendleft((values, page))
        return page
